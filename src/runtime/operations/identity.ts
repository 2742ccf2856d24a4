import { Text } from '../values/text.js';
import { Tuple } from '../values/tuple.js';
import type { Value } from '../values/value.js';
import { chargeComparison } from '../numbers/int.js';
import type { Thread } from '../thread.js';
import { equals } from './compare.js';

/** `a is b`. An int or a str has no identity apart from its value, and there is one empty tuple. */
export function isIdentical(thread: Thread, a: Value, b: Value): boolean {
  chargeComparison(thread, a, b);
  if (a === b) return true;
  if (b === null) return false;
  if (a instanceof Text) return b instanceof Text && equals(thread, a, b);
  return a instanceof Tuple && b instanceof Tuple && a.length === 0 && b.length === 0;
}
