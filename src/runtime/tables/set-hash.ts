import { joinHash, splitHash } from './hash.js';
import type { SetTable } from './set-table.js';
import type { Thread } from '../thread.js';

/** CPython's hash of a frozenset with these keys. The convention for results is that of hash.ts. */
export function hashKeys(thread: Thread, set: SetTable): number {
  let total = 0n;
  set.some(thread, (_key, low, high) => {
    const hash = joinHash(low, high);
    total = BigInt.asUintN(64, total ^ ((hash ^ 89_869_747n ^ (hash << 16n)) * 3_644_798_167n));
  });
  const sized = total ^ (BigInt(set.count + 1) * 1_927_868_237n);
  return splitHash(thread, (sized ^ (sized >> 11n) ^ (sized >> 25n)) * 69_069n + 907_133_923n);
}
