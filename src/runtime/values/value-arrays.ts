/**
 * Small arrays that V8 takes for arrays of anything from the start. It would take a literal for an array of ints
 * or of floats for as long as it could, and at the first other value discard all the code that had assumed so.
 * A literal of constants alone will not do, as V8 shares it and copies it at the first store.
 */
import type { Value } from './value.js';

const FILLER: Value = null;

export function noValues(): Value[] {
  const values = [FILLER];
  values.pop();
  return values;
}

export function oneValue(a: Value): Value[] {
  const values = [FILLER];
  values[0] = a;
  return values;
}

export function twoValues(a: Value, b: Value): Value[] {
  const values = [FILLER, FILLER];
  values[0] = a;
  values[1] = b;
  return values;
}

export function threeValues(a: Value, b: Value, c: Value): Value[] {
  const values = [FILLER, FILLER, FILLER];
  values[0] = a;
  values[1] = b;
  values[2] = c;
  return values;
}

/** Up to this length, a loop is done before the engine's `concat` has started. */
const SHORT_ARRAY = 32;

export function joinArrays(first: readonly Value[], second: readonly Value[]): Value[] {
  const { length } = first;
  if (length + second.length > SHORT_ARRAY) return first.concat(second);
  const values = new Array<Value>(length + second.length);
  for (let index = 0; index < length; index++) values[index] = first[index];
  for (let index = 0; index < second.length; index++) values[length + index] = second[index];
  return values;
}
