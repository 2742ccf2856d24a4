/**
 * The engine's one copy of a string. Two such strings are compared by address, and neither keeps alive a longer
 * string that it was cut from.
 */
export function intern(text: string): string {
  return Object.keys({ [text]: true })[0];
}
