/** Merges two neighbouring sorted runs, asking the questions that CPython asks, in its order. */

export type Less<Item> = (left: Item, right: Item) => boolean;

/** Galloping goes on while it moves at least this many items at a time. */
const WORTHWHILE_GALLOP = 7;

/** The part of a run that is still to be merged: `size` items from `head`, in the direction of the merge. */
interface Cursor<Item> {
  readonly items: Item[];
  head: number;
  size: number;
}

export class Merger<Item> {
  /** Galloping starts once one run has won this many times in a row. It adapts from merge to merge. */
  private patience = WORTHWHILE_GALLOP;
  private direction = 1;
  private target = 0;

  constructor(
    private readonly items: Item[],
    private readonly less: Less<Item>,
  ) {}

  /** Merges `start..middle` with `middle..stop`. If a comparison throws, no item is lost. */
  merge(start: number, middle: number, stop: number): void {
    const { items } = this;
    const from = start + this.rank(items[middle], true, items, start, middle - start, false);
    if (from === middle) return;
    const earlySize = middle - from;
    const lateSize = this.rank(items[middle - 1], false, items, middle, stop - middle, true);
    if (lateSize === 0) return;
    // The shorter run is set aside, and the merge starts at its end of the stretch.
    if (earlySize <= lateSize) {
      this.direction = 1;
      this.target = from;
      const aside = { items: items.slice(from, middle), head: 0, size: earlySize };
      this.interleave(aside, { items, head: middle, size: lateSize });
    } else {
      this.direction = -1;
      this.target = middle + lateSize - 1;
      const aside = { items: items.slice(middle, middle + lateSize), head: lateSize - 1, size: lateSize };
      this.interleave(aside, { items, head: middle - 1, size: earlySize });
    }
  }

  /** The trimming in `merge` has settled that `inPlace` has the first item, and `aside` the last. */
  private interleave(aside: Cursor<Item>, inPlace: Cursor<Item>): void {
    const early = this.direction > 0 ? aside : inPlace;
    const late = this.direction > 0 ? inPlace : aside;
    const isOpen = (): boolean => aside.size > 1 && inPlace.size > 0;
    try {
      this.move(inPlace, 1);
      let streak = 0;
      for (let previous: Cursor<Item> | undefined; isOpen();) {
        const winner = this.less(late.items[late.head], early.items[early.head]) ? inPlace : aside;
        this.move(winner, 1);
        streak = winner === previous ? streak + 1 : 1;
        previous = winner;
        if (streak < this.patience || !isOpen()) continue;
        this.gallop(early, late, isOpen);
        streak = 0;
      }
      this.move(inPlace, inPlace.size);
    } finally {
      this.move(aside, aside.size);
    }
  }

  private gallop(early: Cursor<Item>, late: Cursor<Item>, isOpen: () => boolean): void {
    for (;;) {
      const fromEarly = this.leap(early, late, true, isOpen);
      if (!isOpen()) return;
      const fromLate = this.leap(late, early, false, isOpen);
      if (!isOpen()) return;
      if (fromEarly < WORTHWHILE_GALLOP && fromLate < WORTHWHILE_GALLOP) break;
      if (this.patience > 1) this.patience--;
    }
    this.patience++;
  }

  /** Moves all of `run` that is due before the head of `other`, and then that head. Returns how many. */
  private leap(run: Cursor<Item>, other: Cursor<Item>, runIsEarly: boolean, isOpen: () => boolean): number {
    const backward = this.direction < 0;
    const start = backward ? run.head - run.size + 1 : run.head;
    const rank = this.rank(other.items[other.head], runIsEarly, run.items, start, run.size, backward);
    const count = backward ? run.size - rank : rank;
    this.move(run, count);
    if (isOpen()) this.move(other, 1);
    return count;
  }

  private move(run: Cursor<Item>, count: number): void {
    const { items, direction } = this;
    for (let moved = 0; moved < count; moved++) {
      items[this.target] = run.items[run.head];
      this.target += direction;
      run.head += direction;
    }
    run.size -= count;
  }

  /** How many of `size` sorted items go before `key`. It looks ever further from one end, and then bisects. */
  private rank(
    key: Item,
    afterEquals: boolean,
    items: readonly Item[],
    start: number,
    size: number,
    fromEnd: boolean,
  ): number {
    const { less } = this;
    const precedes = (index: number): boolean =>
      afterEquals ? !less(key, items[start + index]) : less(items[start + index], key);
    let near = 0;
    let far = 0;
    while (far < size && precedes(fromEnd ? size - 1 - far : far) !== fromEnd) {
      near = far + 1;
      far = Math.min(2 * far + 1, size);
    }
    let low = fromEnd ? size - far : near;
    let high = fromEnd ? size - near : far;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (precedes(middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
