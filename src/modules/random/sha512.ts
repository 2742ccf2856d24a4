/** SHA-512 of FIPS 180-4, which turns a text into a seed. The platform's own is not synchronous everywhere. */
import type { Thread } from '../../runtime/thread.js';

const ROUNDS = 80;
const BLOCK_BYTES = 128;
const LENGTH_BYTES = 16;

export function sha512(thread: Thread, message: ArrayLike<number>): Uint8Array {
  const primes = firstPrimes(ROUNDS);
  const constants = BigUint64Array.from(primes, (prime) => scaledRoot(prime, 3n));
  const state = BigUint64Array.from(primes.slice(0, 8), (prime) => scaledRoot(prime, 2n));
  const padded = pad(message);
  for (let offset = 0; offset < padded.byteLength; offset += BLOCK_BYTES) {
    thread.charge(ROUNDS * BLOCK_BYTES);
    compress(state, expand(padded, offset), constants);
  }
  const digest = new DataView(new ArrayBuffer(state.byteLength));
  state.forEach((word, index) => digest.setBigUint64(8 * index, word));
  return new Uint8Array(digest.buffer);
}

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

/** The root times 2^64, rounded down, by Newton's method from above. */
function scaledRoot(value: number, degree: bigint): bigint {
  const target = BigInt(value) << (64n * degree);
  let root = BigInt(Math.ceil(value ** (1 / Number(degree)))) << 64n;
  while (root ** degree > target) root = ((degree - 1n) * root + target / root ** (degree - 1n)) / degree;
  return root;
}

function pad(message: ArrayLike<number>): DataView {
  const bytes = new Uint8Array(Math.ceil((message.length + 1 + LENGTH_BYTES) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const view = new DataView(bytes.buffer);
  view.setBigUint64(bytes.length - 8, BigInt(8 * message.length));
  return view;
}

/** It leaves bits above the 64th, which storing the result drops. */
function rotate(word: bigint, count: bigint): bigint {
  return (word >> count) | (word << (64n - count));
}

/** A word for each round, from one block. */
function expand(padded: DataView, offset: number): BigUint64Array {
  const words = new BigUint64Array(ROUNDS);
  for (let index = 0; index < 16; index++) words[index] = padded.getBigUint64(offset + 8 * index);
  for (let index = 16; index < ROUNDS; index++) {
    const early = words[index - 15];
    const late = words[index - 2];
    const mixedEarly = rotate(early, 1n) ^ rotate(early, 8n) ^ (early >> 7n);
    const mixedLate = rotate(late, 19n) ^ rotate(late, 61n) ^ (late >> 6n);
    words[index] = words[index - 16] + mixedEarly + words[index - 7] + mixedLate;
  }
  return words;
}

function compress(state: BigUint64Array, words: BigUint64Array, constants: BigUint64Array): void {
  const working = state.slice();
  words.forEach((word, round) => {
    const [a, b, c, , e, f, g, h] = working;
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const carried = h + (rotate(e, 14n) ^ rotate(e, 18n) ^ rotate(e, 41n)) + choice + constants[round] + word;
    working.copyWithin(1, 0);
    working[4] += carried;
    working[0] = carried + (rotate(a, 28n) ^ rotate(a, 34n) ^ rotate(a, 39n)) + majority;
  });
  working.forEach((word, index) => (state[index] += word));
}
