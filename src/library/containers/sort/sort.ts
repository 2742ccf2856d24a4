import { equals, holds } from '../../../runtime/operations/compare.js';
import { isTruthy } from '../../../runtime/operations/convert.js';
import { Instance } from '../../../runtime/classes/instance.js';
import type { Thread } from '../../../runtime/thread.js';
import { Tuple } from '../../../runtime/values/tuple.js';
import { typeOf } from '../../../runtime/values/type.js';
import type { Value } from '../../../runtime/values/value.js';
import { callWithOne } from '../../../runtime/calls/function.js';
import { mergeSort } from './merge-sort.js';
import { sortPlain } from './plain-sort.js';
import type { Less } from './merge.js';

/** The keys of fewer than this need no look at the heap. */
const FEW_ITEMS = 65_536;
/** V8 makes no longer array at once. */
const MAX_KEYED_ITEMS = 30_000_000;
const BYTES_PER_KEY = 32;

/** Sorts in place, by what `key` gives unless that is `None`. Equal items keep their order, in reverse too. */
export function sortValues(thread: Thread, items: Value[], key: Value = null, reverse = false): void {
  const keys = key === null ? undefined : keysOf(thread, items, key);
  if (items.length < 2) return;
  thread.charge(items.length * (32 - Math.clz32(items.length)));
  if (!reverse) return sortRising(thread, items, keys);
  try {
    sortRising(thread, items.reverse(), keys?.reverse());
  } finally {
    items.reverse();
  }
}

function keysOf(thread: Thread, items: readonly Value[], key: Value): Value[] {
  thread.reserve(items.length);
  return items.map((item) => {
    thread.step();
    return callWithOne(thread, key, item);
  });
}

function sortRising(thread: Thread, items: Value[], keys: Value[] | undefined): void {
  if (canAffordKeys(thread, items.length) && sortPlain(thread, keys ?? items, keys && items)) return;
  const less = orderOf(thread, keys ?? items);
  if (!keys) return mergeSort(items, less);
  thread.reserve(items.length, BYTES_PER_KEY);
  const pairs = items.map((item, index) => ({ item, key: keys[index] }));
  try {
    mergeSort(pairs, (a, b) => less(a.key, b.key));
  } finally {
    pairs.forEach(({ item }, index) => (items[index] = item));
  }
}

function orderOf(thread: Thread, keys: Value[]): Less<Value> {
  if (shareOneClass(keys)) return (a, b) => isLessInstance(thread, a as Instance, b as Instance);
  return (a, b) => isLess(thread, a, b);
}

function canAffordKeys(thread: Thread, count: number): boolean {
  return (
    count < FEW_ITEMS ||
    (count <= MAX_KEYED_ITEMS && thread.host.hasRoomFor?.(count * BYTES_PER_KEY) !== false)
  );
}

function shareOneClass(items: Value[]): boolean {
  const type = typeOf(items[0]);
  return items.every((item) => item instanceof Instance && item.type === type);
}

/** CPython asks `__lt__` directly here, and if that declines, starts the usual comparison from its beginning. */
function isLessInstance(thread: Thread, left: Instance, right: Instance): boolean {
  thread.step();
  const answer = left.compare(thread, '<', right);
  return answer === undefined ? isLess(thread, left, right) : isTruthy(thread, answer);
}

/** The truth of `left < right`, which counts as a step. */
export function isLess(thread: Thread, left: Value, right: Value): boolean {
  thread.step();
  if (typeof left === 'number' && typeof right === 'number') return left < right;
  if (typeof left === 'string' && typeof right === 'string') return left < right;
  if (!(left instanceof Tuple && right instanceof Tuple)) return holds(thread, '<', left, right);
  const shared = Math.min(left.length, right.length);
  thread.charge(shared);
  for (let index = 0; index < shared; index++) {
    const a = left.at(index);
    const b = right.at(index);
    if (!equals(thread, a, b)) return isLess(thread, a, b);
  }
  return left.length < right.length;
}
