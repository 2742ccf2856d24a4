import { hash, hashPrimitive, joinHash, splitHash } from './hash.js';
import type { Thread } from './thread.js';
import { isObject, type Value } from './value.js';

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_5 = 0x27d4eb2f165667c5n;
const LENGTH_MASK = PRIME_5 ^ 3_527_539n;

/** An array or a tuple. */
interface Items {
  readonly length: number;
  at(index: number): Value | undefined;
}

/**
 * CPython's xxHash of a tuple; the convention for results is that of hash.ts. A slice hashes as the tuple of its
 * parts would, but without the length. V8 keeps a bigint in a register so long as each step is cut to 64 bits.
 */
export function hashItems(thread: Thread, items: Items, withLength = true): number {
  let state = PRIME_5;
  thread.charge(items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items.at(index) as Value;
    // V8 would follow a call of `hash` back here, and inline one within the other until its budget is spent.
    const lane = isObject(item) ? hash(thread, item) : hashPrimitive(thread, item);
    const sum = BigInt.asUintN(64, state + joinHash(lane, thread.hashHigh) * PRIME_2);
    state = BigInt.asUintN(64, ((sum << 31n) | (sum >> 33n)) * PRIME_1);
  }
  return splitHash(thread, withLength ? BigInt.asUintN(64, state + (BigInt(items.length) ^ LENGTH_MASK)) : state);
}
