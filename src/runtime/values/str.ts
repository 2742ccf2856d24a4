/** The operators on str. Its methods are in the library. */
import { asIndex } from '../operations/convert.js';
import { overflowError, typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { firstOccurrence } from './occurrences.js';
import { positionOf, Slice, unitsAt, type Stride } from './slice.js';
import { fromCodes, isStr, makeStr, plainStr, SHORT_LENGTH, Text, textOf, type Str } from './text.js';
import type { Thread } from '../thread.js';
import { typeName } from './type.js';
import type { Value } from './value.js';

export function concatStrs(thread: Thread, left: Str, right: Str): Str {
  const length = left.length + right.length;
  if (typeof left === 'string' && typeof right === 'string' && length <= SHORT_LENGTH) return left + right;
  // V8 joins without copying, so only the shorter side counts as work.
  thread.checkSize(length);
  thread.charge(Math.min(left.length, right.length));
  if (left instanceof Text && right instanceof Text) refuseToFuse(left, right);
  return Text.join(thread, left, right);
}

/** A lone high surrogate and a lone low one stay two characters in Python, but would become one here. */
function refuseToFuse(left: Text, right: Text): void {
  if (
    right.length <= SHORT_LENGTH &&
    /^[\uDC00-\uDFFF]/.test(right.text) &&
    /[\uD800-\uDBFF]$/.test(left.text)
  ) {
    throw unsupported('joining two lone surrogates into a pair');
  }
}

/** A length that CPython could not even count is an `OverflowError` there, and any other too large a `MemoryError`. */
export function reserveRepeated(
  thread: Thread,
  length: number,
  count: number,
  subject: 'string is' | 'bytes are',
): void {
  if (length > 1 && length * count >= 2 ** 63) throw overflowError(`repeated ${subject} too long`);
  thread.reserveText(length * count);
}

export function repeatStr(thread: Thread, str: Str, count: number): Str {
  if (str.length === 0) return '';
  reserveRepeated(thread, str.length, count, 'string is');
  return typeof str === 'string' ? plainStr(str.repeat(count)) : makeStr(str.text.repeat(count));
}

/** The bounds must be in range and in order. */
export function sliceStr(thread: Thread, str: Str, start: number, stop: number): Str {
  if (typeof str === 'string') return str.slice(start, stop);
  thread.charge(stop - start);
  return str.slice(start, stop);
}

function strAt(thread: Thread, str: Str, stride: Stride): Str {
  const { start, step, count } = stride;
  if (step === 1) return sliceStr(thread, str, start, start + count);
  if (typeof str === 'string') return unitsAt(thread, str, stride);
  thread.reserveText(count);
  const picked = makeStr(fromCodes(count, (index) => str.codeAt(start + index * step)));
  if (picked.length < count) throw unsupported('joining two lone surrogates into a pair');
  return picked;
}

export function strItem(thread: Thread, str: Str, key: Value): Str {
  if (key instanceof Slice) return strAt(thread, str, key.within(thread, str.length));
  const index = asIndex(thread, key);
  if (index === undefined) throw typeError(`string indices must be integers, not '${typeName(key)}'`);
  const position = positionOf(index, str.length, 'string index');
  return typeof str === 'string' ? str[position] : str.at(position);
}

export function strContains(thread: Thread, str: Str, part: Value): boolean {
  if (!isStr(part)) throw typeError(`'in <string>' requires string as left operand, not ${typeName(part)}`);
  if (typeof str === 'string') return str.includes(textOf(part));
  return firstOccurrence(thread, str.text, textOf(part), 0) >= 0;
}
