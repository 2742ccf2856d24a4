/**
 * The engine's one copy of a string. Two such strings are compared by address, and neither keeps alive a longer
 * string that it was cut from.
 */
export function intern(text: string): string {
  // With a prototype, the object would get a hidden class of its own for this one key.
  return Object.keys({ __proto__: null, [text]: true })[0];
}
