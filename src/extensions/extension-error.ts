/** Extensions that cannot be turned on: one is unknown or malformed, or two of them clash. */
export class ExtensionError extends Error {
  override readonly name = 'ExtensionError';
}
