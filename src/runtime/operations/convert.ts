/** Python's implicit conversions: to a truth value, a length, an integer and a float. */
import { overflowError, typeError } from '../errors.js';
import { intToFloat } from '../numbers/int.js';
import type { Thread } from '../thread.js';
import { typeName } from '../values/type.js';
import { isObject, type Int, type Value } from '../values/value.js';

export function isTruthy(thread: Thread, value: Value): boolean {
  if (!isObject(value)) return Boolean(value);
  return value.truth?.(thread) ?? value.size?.(thread) !== 0;
}

/** `len(value)` */
export function lengthOf(thread: Thread, value: Value): Int {
  if (typeof value === 'string') return value.length;
  const size = isObject(value) ? value.size?.(thread) : undefined;
  if (size === undefined) throw typeError(`object of type '${typeName(value)}' has no len()`);
  return size;
}

/** The integer of an int, a bool or an object with `__index__`. */
export function asIndex(thread: Thread, value: Value): Int | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  if (typeof value === 'boolean') return Number(value);
  return isObject(value) ? value.asIndex?.(thread) : undefined;
}

export function toIndex(thread: Thread, value: Value): Int {
  const index = asIndex(thread, value);
  if (index === undefined) throw typeError(`'${typeName(value)}' object cannot be interpreted as an integer`);
  return index;
}

/** Whether CPython could hold it in a `Py_ssize_t`. */
export function fitsMachineWord(value: Int): boolean {
  return typeof value === 'number' || BigInt.asIntN(64, value) === value;
}

/** A count, width or position. One past 2^53 is rounded, which is harmless, as nothing is that large. */
export function toSize(thread: Thread, value: Value): number {
  const index = toIndex(thread, value);
  if (!fitsMachineWord(index)) throw overflowError('Python int too large to convert to C ssize_t');
  return Number(index);
}

/** The float of a number, or of an object with `__float__` or `__index__`. */
export function asFloat(thread: Thread, value: Value): number | undefined {
  const float = isObject(value) ? value.asFloat?.(thread) : undefined;
  if (float !== undefined) return float;
  const index = asIndex(thread, value);
  return index === undefined ? undefined : intToFloat(index);
}

export function toFloat(thread: Thread, value: Value): number {
  const float = asFloat(thread, value);
  if (float === undefined) throw typeError(`must be real number, not ${typeName(value)}`);
  return float;
}
