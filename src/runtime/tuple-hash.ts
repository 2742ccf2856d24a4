/** CPython's xxHash of a tuple, in 32-bit halves. The convention for results is that of hash.ts. */
import { hash, hashPrimitive } from './hash.js';
import type { Thread } from './thread.js';
import { isObject, type Value } from './value.js';

const PRIME_1_HIGH = 0x9e3779b1 | 0;
const PRIME_1_LOW = 0x85ebca87 | 0;
const PRIME_2_HIGH = 0xc2b2ae3d | 0;
const PRIME_2_LOW = 0x27d4eb4f;
const PRIME_5_HIGH = 0x27d4eb2f;
const PRIME_5_LOW = 0x165667c5;
const LENGTH_MASK_LOW = PRIME_5_LOW ^ 3_527_539;

/** A slice hashes as the tuple of its parts would, but without the length. */
export function hashItems(thread: Thread, items: readonly Value[], withLength = true): number {
  let high = PRIME_5_HIGH;
  let low = PRIME_5_LOW;
  thread.charge(items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    // V8 would follow a call of `hash` back here, and inline one within the other until its budget is spent.
    const lane = isObject(item) ? hash(thread, item) : hashPrimitive(thread, item);
    const sumLow = (low + Math.imul(lane, PRIME_2_LOW)) | 0;
    const sumHigh =
      (high + productHigh(thread.hashHigh, lane, PRIME_2_HIGH, PRIME_2_LOW) + carry(sumLow, low)) | 0;
    const rotatedLow = (sumLow << 31) | (sumHigh >>> 1);
    const rotatedHigh = (sumHigh << 31) | (sumLow >>> 1);
    high = productHigh(rotatedHigh, rotatedLow, PRIME_1_HIGH, PRIME_1_LOW);
    low = Math.imul(rotatedLow, PRIME_1_LOW);
  }
  const finalLow = withLength ? (low + (items.length ^ LENGTH_MASK_LOW)) | 0 : low;
  thread.hashHigh = withLength ? (high + PRIME_5_HIGH + carry(finalLow, low)) | 0 : high;
  return finalLow;
}

/** 1 if an unsigned 32-bit sum wrapped around. */
function carry(sum: number, addend: number): number {
  return sum >>> 0 < addend >>> 0 ? 1 : 0;
}

/** Bits 32 to 63 of the product of two 64-bit numbers. */
export function productHigh(aHigh: number, aLow: number, bHigh: number, bLow: number): number {
  // The float product is within 2^11 of the true one, and the lower half is known exactly.
  const overflow = ((aLow >>> 0) * (bLow >>> 0) - (Math.imul(aLow, bLow) >>> 0)) * 2 ** -32 + 0.5;
  return ((overflow | 0) + Math.imul(aHigh, bLow) + Math.imul(aLow, bHigh)) | 0;
}
