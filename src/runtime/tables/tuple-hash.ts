/**
 * CPython's xxHash of a tuple. The convention for results is that of hash.ts. V8 keeps a bigint in a register so long
 * as each step is cut to 64 bits, and no loop carries it.
 */
import type { Thread } from '../thread.js';
import { isObject, type Value } from '../values/value.js';
import { hash, hashPrimitive, joinHash, splitBits, splitHash } from './hash.js';

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_5 = 0x27d4eb2f165667c5n;
const LENGTH_MASK = PRIME_5 ^ 3_527_539n;

/** A slice hashes as the tuple of its parts would, but without the length. */
export function hashItems(thread: Thread, items: readonly Value[], withLength = true): number {
  thread.charge(items.length);
  let low = splitBits(thread, PRIME_5);
  let high = thread.hashHigh;
  for (let index = 0; index < items.length; index++) {
    const lane = laneOf(thread, items[index]);
    low = splitBits(thread, absorb(joinHash(low, high), lane, thread.hashHigh));
    high = thread.hashHigh;
  }
  return withLength
    ? finish(thread, joinHash(low, high), items.length)
    : splitHash(thread, joinHash(low, high));
}

export function hashPair(thread: Thread, first: Value, second: Value): number {
  const firstLow = laneOf(thread, first);
  const firstHigh = thread.hashHigh;
  const secondLow = laneOf(thread, second);
  return finish(thread, absorb(absorb(PRIME_5, firstLow, firstHigh), secondLow, thread.hashHigh), 2);
}

/** V8 would follow a call of `hash` back here, and inline one within the other until its budget is spent. */
function laneOf(thread: Thread, item: Value): number {
  return typeof item === 'number' || !isObject(item) ? hashPrimitive(thread, item) : hash(thread, item);
}

function absorb(state: bigint, low: number, high: number): bigint {
  const sum = BigInt.asUintN(64, state + joinHash(low, high) * PRIME_2);
  return BigInt.asUintN(64, ((sum << 31n) | (sum >> 33n)) * PRIME_1);
}

function finish(thread: Thread, state: bigint, length: number): number {
  return splitHash(thread, BigInt.asUintN(64, state + (BigInt(length) ^ LENGTH_MASK)));
}
