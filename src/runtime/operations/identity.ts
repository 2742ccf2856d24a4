import { Text } from '../values/text.js';
import { Tuple } from '../values/tuple.js';
import type { Value } from '../values/value.js';

/** `a is b`. An int or a str has no identity apart from its value, and there is one empty tuple. */
export function isIdentical(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (b === null) return false;
  if (a instanceof Text) return b instanceof Text && a.length === b.length && a.text === b.text;
  return a instanceof Tuple && b instanceof Tuple && a.length === 0 && b.length === 0;
}
