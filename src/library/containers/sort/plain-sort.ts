/**
 * A stable sort for items whose order is total, and whose comparison no program can see: numbers, short strs, and
 * tuples of those. Any stable sort then gives CPython's result. Given more than a few items, this one sorts by one
 * number taken from each, and then sorts each run of ties by the next.
 */
import { Float } from '../../../runtime/numbers/float.js';
import { isSmallInt } from '../../../runtime/numbers/int.js';
import { Tuple } from '../../../runtime/values/tuple.js';
import type { Value } from '../../../runtime/values/value.js';
import type { Thread } from '../../../runtime/thread.js';
import { KeySorter } from './key-sort.js';

/** How many units of a str fit a float exactly, if each is below `limit`. One more value stands for the end. */
interface Packing {
  readonly units: number;
  readonly limit: number;
}

const ASCII: Packing = { units: 7, limit: 0x80 };
const UTF16: Packing = { units: 3, limit: 0x1_0000 };
/** In place of a column, for items that are not tuples. */
const WHOLE = -1;
const MAX_COLUMNS = 8;
/** From this many on, the engine's own sort pays for its typed array. */
const MANY_INTS = 200;
/** From this many on, it would keep the limits waiting. */
const TOO_MANY_INTS = 2_000_000;
/** Up to this many, items are sorted by insertion sooner than the arrays for their keys are made. */
const FEW_ITEMS = 16;
const FEW_INTS = 24;

/** Gives false, and changes nothing, if the items are of any other kind. `companions` move as the items do. */
export function sortPlain(thread: Thread, items: Value[], companions?: Value[]): boolean {
  const first = items[0];
  const width = first instanceof Tuple ? first.length : 0;
  if (width === 0 ? !isPlainColumn(items, WHOLE) : !arePlainRows(items, width)) return false;
  if (isInOrder(items, width)) return true;
  if (items.length <= (typeof first === 'number' ? FEW_INTS : FEW_ITEMS))
    insertEach(items, width, companions);
  else if (
    !companions &&
    items.length >= MANY_INTS &&
    items.length < TOO_MANY_INTS &&
    items.every(isSmallInt)
  )
    sortSmallInts(items);
  else new PlainSorter(thread, items, width, companions).sort(0, items.length, width === 0 ? WHOLE : 0, 0);
  return true;
}

/** Both are short strs, or both numbers. */
function precedes(a: Value, b: Value): boolean {
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  if (typeof a !== 'string') return numberOf(a) < numberOf(b);
  // Most strs differ at the start, and V8 calls out to compare two.
  const difference = a === '' || b === '' ? 0 : a.charCodeAt(0) - (b as string).charCodeAt(0);
  return difference === 0 ? a < (b as string) : difference < 0;
}

function rowPrecedes(a: Value, b: Value, width: number): boolean {
  if (width === 0) return precedes(a, b);
  for (let column = 0; column < width; column++) {
    if (precedes(partOf(a, column), partOf(b, column))) return true;
    if (precedes(partOf(b, column), partOf(a, column))) return false;
  }
  return false;
}

/** A program often sorts a list again that is still in order. */
function isInOrder(items: readonly Value[], width: number): boolean {
  for (let index = 1; index < items.length; index++)
    if (rowPrecedes(items[index], items[index - 1], width)) return false;
  return true;
}

function insertEach(items: Value[], width: number, companions: Value[] | undefined): void {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0 && rowPrecedes(item, items[place - 1], width); place--) items[place] = items[place - 1];
    items[place] = item;
    if (companions) moveBack(companions, next, place);
  }
}

function moveBack(items: Value[], from: number, to: number): void {
  const item = items[from];
  for (let index = from; index > to; index--) items[index] = items[index - 1];
  items[to] = item;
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

/** It is 0 from the end of the text on, and NaN if a unit does not fit. */
function textKey(text: string, offset: number, { units, limit }: Packing): number {
  let key = 0;
  for (let at = offset; at < offset + units; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : -1;
    if (unit >= limit) return NaN;
    key = key * (limit + 1) + unit + 1;
  }
  return key;
}

class PlainSorter {
  private readonly sorter: KeySorter<Value>;

  constructor(
    thread: Thread,
    private readonly items: Value[],
    private readonly width: number,
    companions: Value[] | undefined,
  ) {
    this.sorter = new KeySorter(thread, items, companions);
  }

  /** The items of `start..stop` are tied before this column, and in a column of strs before this offset. */
  sort(start: number, stop: number, column: number, offset: number): void {
    const { items, sorter } = this;
    const { keys } = sorter;
    const isText = typeof partOf(items[start], column) === 'string';
    const units = isText ? this.takeTextKeys(start, stop, column, offset, ASCII) : 0;
    if (!isText)
      for (let index = start; index < stop; index++) keys[index] = numberOf(partOf(items[index], column));
    sorter.sort(start, stop);
    const isLastColumn = column + 1 >= this.width;
    if (isLastColumn && !isText) return;
    for (let from = start, to = start; from < stop; from = to) {
      while (to < stop && keys[to] === keys[from]) to++;
      if (to - from === 1) continue;
      const goesOn = isText && (partOf(items[from], column) as string).length >= offset + units;
      if (goesOn) this.sort(from, to, column, offset + units);
      else if (!isLastColumn) this.sort(from, to, column + 1, 0);
    }
  }

  /** Gives the number of units in each key. */
  private takeTextKeys(
    start: number,
    stop: number,
    column: number,
    offset: number,
    packing: Packing,
  ): number {
    const { items } = this;
    const { keys } = this.sorter;
    for (let index = start; index < stop; index++) {
      const key = textKey(partOf(items[index], column) as string, offset, packing);
      if (Number.isNaN(key)) return this.takeTextKeys(start, stop, column, offset, UTF16);
      keys[index] = key;
    }
    return packing.units;
  }
}
