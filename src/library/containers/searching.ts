/** What the `index` and `count` methods of the sequences share. */
import { equals } from '../../runtime/operations/compare.js';
import { asIndex } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';

/** A bound of a search, counted from the start. Unlike a slice's, it may not be `None`. */
export function searchBound(thread: Thread, bound: Value, length: number): number {
  const index = asIndex(thread, bound);
  if (index === undefined) throw typeError('slice indices must be integers or have an __index__ method');
  return index < 0 ? Math.max(0, Number(index) + length) : Number(index);
}

export function countEqual(this: Thread, iterable: Value, item: Value): number {
  let count = 0;
  forEach(this, iterable, (candidate) => {
    if (equals(this, candidate, item)) count++;
  });
  return count;
}

/** The position of the first equal item from `start` and before `stop`, or -1. */
export function firstEqual(thread: Thread, iterable: Value, item: Value, start = 0, stop = Infinity): number {
  let position = -1;
  const stopped = forEach(
    thread,
    iterable,
    (candidate) => ++position >= stop || (position >= start && equals(thread, candidate, item)),
  );
  return stopped && position < stop ? position : -1;
}
