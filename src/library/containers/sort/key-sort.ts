import type { Thread } from '../../../runtime/thread.js';

/** A stretch of at most this many is sorted by insertion. */
const SHORT_RUN = 12;
/** Merging this many takes long enough for the limits to need a look. */
const LONG_RUN = 65_536;

/** A stable merge sort of items by a number that stands beside each. */
export class KeySorter<Item> {
  /** The caller sets those of a stretch before it sorts it. They move with their items. */
  readonly keys: number[];
  /** Where each key was at the start. The items move once, at the end, as V8 has to note each such move. */
  private readonly origins: number[];
  private readonly spareKeys: number[];
  private readonly spareOrigins: number[];

  /** `companions` move as the items do. */
  constructor(
    private readonly thread: Thread,
    private readonly items: Item[],
    private readonly companions?: Item[],
  ) {
    const { length } = items;
    const spare = length > SHORT_RUN ? length >> 1 : 0;
    this.keys = floats(length);
    this.origins = new Array<number>(length);
    this.spareKeys = floats(spare);
    this.spareOrigins = new Array<number>(spare);
  }

  sort(start: number, stop: number): void {
    const { origins } = this;
    for (let index = start; index < stop; index++) origins[index] = index - start;
    this.sortKeys(start, stop);
    this.rearrange(this.items, start, stop);
    if (this.companions) this.rearrange(this.companions, start, stop);
  }

  private rearrange(items: Item[], start: number, stop: number): void {
    const { origins } = this;
    const before = items.slice(start, stop);
    for (let index = start; index < stop; index++) items[index] = before[origins[index]];
  }

  private sortKeys(start: number, stop: number): void {
    if (stop - start <= SHORT_RUN) return this.insertEach(start, stop);
    if (stop - start >= LONG_RUN) this.thread.poll();
    const middle = (start + stop) >>> 1;
    this.sortKeys(start, middle);
    this.sortKeys(middle, stop);
    if (this.keys[middle] < this.keys[middle - 1]) this.merge(start, middle, stop);
  }

  private insertEach(start: number, stop: number): void {
    const { keys, origins } = this;
    for (let next = start + 1; next < stop; next++) {
      const key = keys[next];
      const origin = origins[next];
      let place = next;
      for (; place > start && key < keys[place - 1]; place--) {
        keys[place] = keys[place - 1];
        origins[place] = origins[place - 1];
      }
      keys[place] = key;
      origins[place] = origin;
    }
  }

  private merge(start: number, middle: number, stop: number): void {
    const { keys, origins, spareKeys, spareOrigins } = this;
    const count = middle - start;
    for (let index = 0; index < count; index++) {
      spareKeys[index] = keys[start + index];
      spareOrigins[index] = origins[start + index];
    }
    for (let early = 0, late = middle, target = start; early < count; target++) {
      if (late < stop && keys[late] < spareKeys[early]) {
        keys[target] = keys[late];
        origins[target] = origins[late++];
      } else {
        keys[target] = spareKeys[early];
        origins[target] = spareOrigins[early++];
      }
    }
  }
}

/** An array that V8 keeps unboxed floats in. Unlike a typed array, a small one is cheap to make. */
function floats(length: number): number[] {
  const array = new Array<number>(length + 1);
  array[length] = 0.5;
  return array;
}
