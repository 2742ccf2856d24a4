/**
 * A stable sort for items whose order is total, and whose comparison no program can see: numbers, short strs, and
 * tuples of those. Any stable sort then gives CPython's result, so this one compares no items. It sorts by one
 * number taken from each, and then sorts each run of ties by the next.
 */
import { Float } from '../../../runtime/float.js';
import { Tuple } from '../../../runtime/tuple.js';
import type { Value } from '../../../runtime/value.js';
import { KeySorter } from './key-sort.js';

/** Three UTF-16 units fit a float exactly, each with one more value to stand for the end. */
const UNITS_PER_KEY = 3;
const UNIT_VALUES = 0x1_0001;
/** In place of a column, for items that are not tuples. */
const WHOLE = -1;
const MAX_COLUMNS = 8;
/** From this many on, the engine's own sort pays for its typed array. */
const MANY_INTS = 200;

/** Gives false, and changes nothing, if the items are of any other kind. */
export function sortPlain(items: Value[]): boolean {
  const first = items[0];
  const width = first instanceof Tuple ? first.length : 0;
  if (width === 0 ? !isPlainColumn(items, WHOLE) : !arePlainRows(items, width)) return false;
  if (items.length >= MANY_INTS && areSmallInts(items)) sortSmallInts(items);
  else new PlainSorter(items, width).sort(0, items.length, width === 0 ? WHOLE : 0, 0);
  return true;
}

function areSmallInts(items: Value[]): items is number[] {
  return items.every((item) => typeof item === 'number' && (item | 0) === item);
}

/** Equal ints cannot be told apart, so this need not be stable. */
function sortSmallInts(items: number[]): void {
  const sorted = new Int32Array(items).sort();
  for (let index = 0; index < items.length; index++) items[index] = sorted[index];
}

function arePlainRows(items: readonly Value[], width: number): boolean {
  if (width > MAX_COLUMNS) return false;
  for (const item of items) if (!(item instanceof Tuple) || item.length !== width) return false;
  for (let column = 0; column < width; column++) if (!isPlainColumn(items, column)) return false;
  return true;
}

function isPlainColumn(items: readonly Value[], column: number): boolean {
  const isText = typeof partOf(items[0], column) === 'string';
  for (let index = 0; index < items.length; index++) {
    const part = partOf(items[index], column);
    if (isText ? typeof part !== 'string' : Number.isNaN(numberOf(part))) return false;
  }
  return true;
}

function partOf(item: Value, column: number): Value {
  return column === WHOLE ? item : (item as Tuple).at(column);
}

function numberOf(value: Value): number {
  return typeof value === 'number' ? value : value instanceof Float ? value.value : NaN;
}

/** It is 0 from the end of the text on. */
function textKey(text: string, offset: number): number {
  let key = 0;
  for (let at = offset; at < offset + UNITS_PER_KEY; at++)
    key = key * UNIT_VALUES + (at < text.length ? text.charCodeAt(at) + 1 : 0);
  return key;
}

class PlainSorter {
  private readonly sorter: KeySorter<Value>;

  constructor(
    private readonly items: Value[],
    private readonly width: number,
  ) {
    this.sorter = new KeySorter(items);
  }

  /** The items of `start..stop` are tied before this column, and in a column of strs before this offset. */
  sort(start: number, stop: number, column: number, offset: number): void {
    const { items, sorter } = this;
    const { keys } = sorter;
    const isText = typeof partOf(items[start], column) === 'string';
    for (let index = start; index < stop; index++) {
      const part = partOf(items[index], column);
      keys[index] = isText ? textKey(part as string, offset) : numberOf(part);
    }
    sorter.sort(start, stop);
    const isLastColumn = column + 1 >= this.width;
    if (isLastColumn && !isText) return;
    for (let from = start, to = start; from < stop; from = to) {
      while (to < stop && keys[to] === keys[from]) to++;
      if (to - from === 1) continue;
      const goesOn = isText && (partOf(items[from], column) as string).length >= offset + UNITS_PER_KEY;
      if (goesOn) this.sort(from, to, column, offset + UNITS_PER_KEY);
      else if (!isLastColumn) this.sort(from, to, column + 1, 0);
    }
  }
}
