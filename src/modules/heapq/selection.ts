/** What is built on a heap: `nsmallest`, `nlargest` and `merge`. */
import { call } from '../../runtime/calls/call.js';
import { endingAt } from '../../runtime/classes/instance.js';
import { equals, holds } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf, toIndex } from '../../runtime/operations/convert.js';
import { getItem } from '../../runtime/operations/items.js';
import { forEach, iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { List } from '../../runtime/values/list.js';
import { Slice } from '../../runtime/values/slice.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import { callBuiltin } from '../general.js';
import { LibraryGenerator } from '../library-generator.js';
import { MAX_HEAP, MIN_HEAP } from './heap.js';

/** An item behind its key and its rank, which breaks ties. */
function entryOf(thread: Thread, keyOf: Value, item: Value, rank: number): Tuple {
  return new Tuple([keyOf === null ? item : call(thread, keyOf, [item]), rank, item]);
}

/** `nlargest`, or `nsmallest`. */
export function extremes(
  thread: Thread,
  largest: boolean,
  n: Value,
  iterable: Value,
  key: Value = null,
): Value {
  if (equals(thread, n, 1)) {
    const absent = new List([]);
    const best = callBuiltin(thread, largest ? 'max' : 'min', [iterable], { key, default: absent });
    return best === absent ? absent : new List([best]);
  }
  const size = endingAt(exceptionTypes.TypeError, thread, () => lengthOf(thread, iterable));
  if (size !== undefined && holds(thread, '>=', n, size)) {
    const sorted = callBuiltin(thread, 'sorted', [iterable], { key, reverse: largest });
    return getItem(thread, sorted, new Slice(null, n));
  }
  const source = iterate(thread, iterable);
  const kept = keepBest(thread, largest, Number(toIndex(thread, n)), source, key);
  const { items } = callBuiltin(thread, 'sorted', [kept], { reverse: largest }) as List;
  return new List(items.map((entry) => (entry as Tuple).at(2)));
}

/** A heap of the best entries, with the worst of them on top. */
function keepBest(
  thread: Thread,
  largest: boolean,
  count: number,
  source: ValueIterator,
  keyOf: Value,
): List {
  const order = largest ? MIN_HEAP : MAX_HEAP;
  const heap = new List([]);
  let seen = 0;
  const nextRank = (): number => (largest ? --seen : ++seen);
  if (count <= 0) return heap;
  forEach(thread, source, (item) => {
    heap.append(thread, entryOf(thread, keyOf, item, nextRank()));
    return heap.items.length === count;
  });
  if (heap.items.length === 0) return heap;
  order.heapify(thread, heap);
  forEach(thread, source, (item) => {
    const key = keyOf === null ? item : call(thread, keyOf, [item]);
    if (order.precedes(thread, (heap.items[0] as Tuple).at(0), key))
      order.replace(thread, heap, new Tuple([key, nextRank(), item]));
  });
  return heap;
}

export function merge(this: Thread, key: Value = null, reverse: Value = false, iterables: Value[]): Value {
  const items = merged(this, iterables, key, reverse);
  return new LibraryGenerator(this, 'merge', () => items.next().value);
}

function* merged(
  thread: Thread,
  iterables: Value[],
  keyOf: Value,
  reverse: Value,
): Generator<Value, undefined> {
  const order = isTruthy(thread, reverse) ? MAX_HEAP : MIN_HEAP;
  const heap = new List([]);
  const sources = new Map<Value, ValueIterator>();
  for (const iterable of iterables) {
    thread.step();
    const rank = order.isMax ? -1 - sources.size : sources.size;
    const source = iterate(thread, iterable);
    sources.set(rank, source);
    const first = source.next();
    if (first !== undefined) heap.append(thread, entryOf(thread, keyOf, first, rank));
  }
  order.heapify(thread, heap);
  while (heap.items.length > 0) {
    const [, rank, item] = (heap.items[0] as Tuple).items;
    yield item;
    const next = sources.get(rank)?.next();
    // The last source has nothing to be compared with, so its keys are not asked for.
    const key = heap.items.length > 1 ? keyOf : null;
    if (next === undefined) order.pop(thread, heap);
    else order.replace(thread, heap, entryOf(thread, key, next, rank as number));
  }
}
