import { equals, holds } from '../../../runtime/compare.js';
import { isTruthy } from '../../../runtime/convert.js';
import { Float } from '../../../runtime/float.js';
import { Instance } from '../../../runtime/instance.js';
import type { Thread } from '../../../runtime/thread.js';
import { Tuple } from '../../../runtime/tuple.js';
import { typeOf } from '../../../runtime/type.js';
import type { Value } from '../../../runtime/value.js';
import { mergeSort } from './merge-sort.js';

/** With fewer descents than this, merging the runs beats copying to a typed array and back. */
const MANY_DESCENTS = 32;

/** Sorts in place. Plain ints, floats and strs are compared without asking, as no program can tell. */
export function sortValues(thread: Thread, items: Value[]): void {
  if (items.length < 2) return;
  thread.charge(items.length * Math.log2(items.length));
  if (items.every((item) => typeof item === 'number')) sortSmallInts(items);
  else if (items.every((item) => typeof item === 'string')) items.sort();
  else if (items.every((item) => item instanceof Float)) mergeSort(items, (a, b) => a.value < b.value);
  else if (shareOneClass(items)) mergeSort(items, (a, b) => isLessInstance(thread, a, b));
  else mergeSort(items, (a, b) => isLess(thread, a, b));
}

function shareOneClass(items: Value[]): items is Instance[] {
  const type = typeOf(items[0]);
  return items.every((item) => item instanceof Instance && item.type === type);
}

/** CPython asks `__lt__` directly here, and if that declines, starts the usual comparison from its beginning. */
function isLessInstance(thread: Thread, left: Instance, right: Instance): boolean {
  thread.step();
  const answer = left.compare(thread, '<', right);
  return answer === undefined ? isLess(thread, left, right) : isTruthy(thread, answer);
}

function sortSmallInts(items: number[]): void {
  let descents = 0;
  for (let index = 1; index < items.length; index++) if (items[index] < items[index - 1]) descents++;
  if (descents === 0) return;
  if (descents < MANY_DESCENTS) return mergeSort(items, (a, b) => a < b);
  const sorted = items.every((item) => (item | 0) === item) ? new Int32Array(items) : new Float64Array(items);
  sorted.sort();
  for (let index = 0; index < items.length; index++) items[index] = sorted[index];
}

/** The truth of `left < right`, which counts as a step. */
export function isLess(thread: Thread, left: Value, right: Value): boolean {
  thread.step();
  if (typeof left === 'number' && typeof right === 'number') return left < right;
  if (typeof left === 'string' && typeof right === 'string') return left < right;
  if (!(left instanceof Tuple && right instanceof Tuple)) return holds(thread, '<', left, right);
  const shared = Math.min(left.items.length, right.items.length);
  thread.charge(shared);
  for (let index = 0; index < shared; index++) {
    const a = left.items[index];
    const b = right.items[index];
    if (!equals(thread, a, b)) return isLess(thread, a, b);
  }
  return left.items.length < right.items.length;
}
