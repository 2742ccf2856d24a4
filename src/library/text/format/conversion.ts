import { Float } from '../../../runtime/numbers/float.js';
import { repr, str } from '../../../runtime/operations/repr.js';
import type { Thread } from '../../../runtime/thread.js';
import type { Value } from '../../../runtime/values/value.js';
import { escapeNonAscii } from '../code-points.js';

/** The letters that stand for `str`, `repr` and `ascii`, after `%` and after `!`. */
export type Conversion = 's' | 'r' | 'a';

export function isConversion(letter: string): letter is Conversion {
  return letter === 's' || letter === 'r' || letter === 'a';
}

/** Whether the value's text in this type of presentation surely has no surrogate. */
export function showsPlainly(value: Value, type: string): boolean {
  return type !== 'c' && (typeof value !== 'object' || value instanceof Float);
}

export function convert(thread: Thread, conversion: Conversion, value: Value): string {
  if (conversion === 's') return str(thread, value);
  return conversion === 'r' ? repr(thread, value) : escapeNonAscii(thread, repr(thread, value));
}
