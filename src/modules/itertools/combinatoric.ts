/** Products, combinations and permutations. Each is an odometer of positions in its pools. */
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { toSize } from '../../runtime/operations/convert.js';
import { toArray } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { isInteger } from '../../library/numbers/int.js';
import type { Advance } from './tool.js';

/** Beyond this, the bytes of CPython's positions could not be counted in a machine word. */
const MAX_POOLS = 2 ** 60;

/** `turn` moves the positions on, and gives false once they have run out. There is a pool for each place. */
function odometer(thread: Thread, pools: Value[][], positions: number[], turn: () => boolean): Advance {
  const { length } = pools;
  let isFirst = true;
  let isDone = pools.some((pool, place) => positions[place] >= pool.length);
  return () => {
    isDone ||= !isFirst && !turn();
    if (isDone) return undefined;
    isFirst = false;
    if (length === 2) return Tuple.pair(pools[0][positions[0]], pools[1][positions[1]]);
    thread.charge(length);
    const items = new Array<Value>(length);
    for (let place = 0; place < length; place++) items[place] = pools[place][positions[place]];
    return new Tuple(items);
  };
}

function tabulate<Item>(thread: Thread, length: number, itemAt: (place: number) => Item): Item[] {
  if (length < 0) throw valueError('r must be non-negative');
  thread.reserve(length);
  const items: Item[] = [];
  for (let place = 0; place < length; place++) items.push(itemAt(place));
  return items;
}

export function product(this: Thread, repeat: Value = 1, iterables: Value[]): Advance {
  const times = toSize(this, repeat);
  if (times < 0) throw valueError('repeat argument cannot be negative');
  if (times * iterables.length >= MAX_POOLS) throw overflowError('repeat argument too large');
  const given = times === 0 ? [] : iterables.map((iterable) => toArray(this, iterable));
  const pools = tabulate(this, times * given.length, (place) => given[place % given.length]);
  const positions = pools.map(() => 0);
  return odometer(this, pools, positions, () => {
    for (let place = pools.length - 1; place >= 0; place--) {
      if (++positions[place] < pools[place].length) return true;
      positions[place] = 0;
    }
    return false;
  });
}

/** Each position is at least `gap` after the one before it: 1 for plain combinations, and 0 with replacement. */
export function combinationsWithGap(gap: 0 | 1) {
  return function (this: Thread, iterable: Value, r: Value): Advance {
    const length = toSize(this, r);
    const pool = toArray(this, iterable);
    const pools = tabulate(this, length, () => pool);
    const positions = pools.map((_, place) => place * gap);
    return odometer(this, pools, positions, () => {
      let place = length - 1;
      while (place >= 0 && positions[place] === pool.length - 1 - (length - 1 - place) * gap) place--;
      if (place < 0) return false;
      positions[place]++;
      while (++place < length) positions[place] = positions[place - 1] + gap;
      return true;
    });
  };
}

export function permutations(this: Thread, iterable: Value, r: Value = null): Advance {
  const pool = toArray(this, iterable);
  if (r !== null && !isInteger(r)) throw typeError('Expected int as r');
  const length = r === null ? pool.length : toSize(this, r);
  const pools = tabulate(this, length, () => pool);
  const positions = pools.map((_, place) => place);
  const isTaken = new Uint8Array(pool.length).fill(1, 0, length);
  /** Gives the place the first free position from `least` on, if there is one. */
  const take = (place: number, least: number): boolean => {
    let position = least;
    while (position < pool.length && isTaken[position] === 1) position++;
    if (position === pool.length) return false;
    positions[place] = position;
    isTaken[position] = 1;
    return true;
  };
  return odometer(this, pools, positions, () => {
    for (let place = length - 1; place >= 0; place--) {
      this.charge(length);
      isTaken[positions[place]] = 0;
      if (!take(place, positions[place] + 1)) continue;
      for (let least = 0; ++place < length; least = positions[place] + 1) take(place, least);
      return true;
    }
    return false;
  });
}
