import { fromCodes } from './text.js';

/**
 * The engine's one copy of a string. Two such strings are compared by address, and neither keeps alive a longer
 * string that it was cut from.
 */
export function intern(text: string): string {
  // With a prototype, the object would get a hidden class of its own for this one key.
  return Object.keys({ __proto__: null, [narrowed(text)]: true })[0];
}

/**
 * A copy that takes one byte for each character if it can. One `Σ` makes a whole source take two, and so all that is
 * cut from it, and V8 is slow to join strings of the two kinds.
 */
function narrowed(text: string): string {
  return fromCodes(text.length, (offset) => text.charCodeAt(offset));
}
