import { splitHash } from './hash.js';
import type { SetTable } from './set-table.js';
import type { Thread } from './thread.js';
import { productHigh } from './tuple-hash.js';

const SPREAD_MASK = 89_869_747;
const SPREAD_FACTOR = 3_644_798_167 | 0;

/** CPython's hash of a frozenset with these keys. The convention for results is that of hash.ts. */
export function hashKeys(thread: Thread, set: SetTable): number {
  let totalLow = 0;
  let totalHigh = 0;
  set.some(thread, (_key, low, high) => {
    const spreadLow = low ^ SPREAD_MASK ^ (low << 16);
    const spreadHigh = high ^ ((high << 16) | (low >>> 16));
    totalLow ^= Math.imul(spreadLow, SPREAD_FACTOR);
    totalHigh ^= productHigh(spreadHigh, spreadLow, 0, SPREAD_FACTOR);
  });
  const total = (BigInt(totalHigh >>> 0) << 32n) | BigInt(totalLow >>> 0);
  const sized = total ^ (BigInt(set.count + 1) * 1_927_868_237n);
  return splitHash(thread, (sized ^ (sized >> 11n) ^ (sized >> 25n)) * 69_069n + 907_133_923n);
}
