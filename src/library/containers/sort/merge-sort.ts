/**
 * CPython's stable sort: natural runs, lengthened by binary insertion, and merged in powersort's order.
 * When the order is inconsistent, or comparing has effects, the result depends on each comparison made.
 */
import { Merger, type Less } from './merge.js';

const MAX_INSERTION_SIZE = 64;

interface Run {
  readonly start: number;
  stop: number;
  /** The depth, in a balanced tree of merges, of the boundary after this run. */
  depth: number;
}

export function mergeSort<Item>(items: Item[], less: Less<Item>): void {
  const size = items.length;
  const shortest = shortestRun(size);
  const merger = new Merger(items, less);
  const runs: Run[] = [];
  const mergeAt = (index: number): void => {
    const late = runs.splice(index + 1, 1)[0];
    merger.merge(runs[index].start, late.start, late.stop);
    runs[index].stop = late.stop;
  };
  for (let start = 0; start < size;) {
    const sortedTo = naturalRun(items, less, start);
    const stop = Math.max(sortedTo, Math.min(start + shortest, size));
    insertEach(items, less, start, sortedTo, stop);
    if (start > 0) {
      const depth = boundaryDepth(runs[runs.length - 1].start, start, stop, size);
      while (runs.length > 1 && runs[runs.length - 2].depth > depth) mergeAt(runs.length - 2);
      runs[runs.length - 1].depth = depth;
    }
    runs.push({ start, stop, depth: 0 });
    start = stop;
  }
  for (let last = runs.length - 1; last > 0; last--) {
    mergeAt(last > 1 && lengthOf(runs[last - 2]) < lengthOf(runs[last]) ? last - 2 : last - 1);
  }
}

function lengthOf(run: Run): number {
  return run.stop - run.start;
}

/** A length that splits the items into a power of two runs, or just under. */
function shortestRun(size: number): number {
  let parts = 1;
  while (size >= MAX_INSERTION_SIZE * parts) parts *= 2;
  return Math.ceil(size / parts);
}

/** The first binary digit in which the midpoints of two runs differ, as fractions of the whole. */
function boundaryDepth(start: number, middle: number, stop: number, size: number): number {
  let depth = 1;
  while (
    Math.floor(((start + middle) * 2 ** (depth - 1)) / size) ===
    Math.floor(((middle + stop) * 2 ** (depth - 1)) / size)
  )
    depth++;
  return depth;
}

/** Where the run from `start` ends. A descending one is turned around. */
function naturalRun<Item>(items: Item[], less: Less<Item>, start: number): number {
  const rise = endOfRise(items, less, start + 1);
  if (rise === items.length || (rise > start + 1 && less(items[start], items[rise - 1]))) return rise;
  // Equal items are reversed twice, so that they keep their order.
  reverse(items, start, rise);
  let equalFrom = rise;
  let stop = rise + 1;
  for (; stop < items.length; stop++) {
    if (less(items[stop], items[stop - 1])) {
      reverse(items, equalFrom, stop);
      equalFrom = stop;
    } else if (less(items[stop - 1], items[stop])) {
      break;
    }
  }
  reverse(items, equalFrom, stop);
  reverse(items, start, stop);
  return endOfRise(items, less, stop);
}

function endOfRise<Item>(items: Item[], less: Less<Item>, from: number): number {
  let index = from;
  while (index < items.length && !less(items[index], items[index - 1])) index++;
  return index;
}

function reverse<Item>(items: Item[], start: number, stop: number): void {
  for (let low = start, high = stop - 1; low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
}

/** Extends the sorted stretch `start..sortedTo` as far as `stop`. */
function insertEach<Item>(
  items: Item[],
  less: Less<Item>,
  start: number,
  sortedTo: number,
  stop: number,
): void {
  for (let next = sortedTo; next < stop; next++) {
    const item = items[next];
    let place = start;
    for (let limit = next; place < limit;) {
      const middle = (place + limit) >>> 1;
      if (less(item, items[middle])) limit = middle;
      else place = middle + 1;
    }
    for (let index = next; index > place; index--) items[index] = items[index - 1];
    items[place] = item;
  }
}
