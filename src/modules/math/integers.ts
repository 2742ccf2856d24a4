/** The functions of `math` on integers. */
import { fitsMachineWord, toIndex } from '../../runtime/operations/convert.js';
import { overflowError, valueError } from '../../runtime/errors.js';
import {
  addInts,
  bitLength,
  chargeInt,
  chargeProduct,
  floorDivideInts,
  makeInt,
  moduloInts,
  multiplyInts,
  negateInt,
  subtractInts,
} from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';

const MAX_WORD = '9223372036854775807';
/** Up to this many factors are multiplied one by one. */
const SHORT_RUN = 16;

function magnitudeOf(thread: Thread, value: Value): Int {
  const integer = toIndex(thread, value);
  chargeInt(thread, integer);
  return integer < 0 ? negateInt(integer) : integer;
}

function commonDivisor(thread: Thread, first: Int, second: Int): Int {
  let a = first;
  let b = second;
  chargeProduct(thread, a, b);
  while (b !== 0) {
    thread.step();
    chargeInt(thread, a);
    const remainder = moduloInts(a, b);
    a = b;
    b = remainder;
  }
  return a;
}

export function gcd(this: Thread, ...values: Value[]): Int {
  return values.reduce<Int>((divisor, value) => commonDivisor(this, magnitudeOf(this, value), divisor), 0);
}

export function lcm(this: Thread, ...values: Value[]): Int {
  return values.reduce<Int>((multiple, value) => {
    const next = magnitudeOf(this, value);
    if (next === 0) return 0;
    return multiplyInts(this, multiple, floorDivideInts(next, commonDivisor(this, multiple, next)));
  }, 1);
}

export function isqrt(this: Thread, value: Value): Int {
  const n = toIndex(this, value);
  if (n < 0) throw valueError('isqrt() argument must be nonnegative');
  return wholeRoot(this, n);
}

/** The root of the upper half of the bits is so close that one step of Newton's method is at most 1 too high. */
function wholeRoot(thread: Thread, n: Int): Int {
  if (typeof n === 'number') {
    const root = Math.floor(Math.sqrt(n));
    return root * root > n ? root - 1 : root;
  }
  const length = bitLength(n);
  const shift = BigInt((length >> 2) - 1);
  const estimate = BigInt(wholeRoot(thread, makeInt(n >> (2n * shift)))) << shift;
  thread.charge(length);
  const root = (estimate + n / estimate) >> 1n;
  return makeInt(root * root > n ? root - 1n : root);
}

/** `top * (top - 1) * ...`, with `count` factors. */
function fallingProduct(thread: Thread, top: Int, count: number): Int {
  // The factors' geometric mean is at least `top / e`.
  if (count > SHORT_RUN) thread.reserveBits(count * (bitLength(top) - 1 - Math.LOG2E));
  return multiplyRun(thread, top, count);
}

/** Splits the run in halves, because long integers multiply fastest when they are of like size. */
function multiplyRun(thread: Thread, top: Int, count: number): Int {
  if (count > SHORT_RUN) {
    const half = Math.floor(count / 2);
    const upper = multiplyRun(thread, top, half);
    return multiplyInts(thread, upper, multiplyRun(thread, subtractInts(top, half), count - half));
  }
  thread.step();
  let product: Int = 1;
  for (let taken = 0; taken < count; taken++) product = multiplyInts(thread, product, addInts(top, -taken));
  return product;
}

function factorCount(count: Int, complaint: string): number {
  if (!fitsMachineWord(count)) throw overflowError(`${complaint} not exceed ${MAX_WORD}`);
  return Number(count);
}

export function factorial(this: Thread, value: Value): Int {
  const n = toIndex(this, value);
  if (n < 0) throw valueError('factorial() not defined for negative values');
  return fallingProduct(this, n, factorCount(n, 'factorial() argument should'));
}

function selection(thread: Thread, total: Value, chosen: Value): { n: Int; k: Int } {
  const n = toIndex(thread, total);
  const k = toIndex(thread, chosen);
  if (n < 0 || k < 0) throw valueError(`${n < 0 ? 'n' : 'k'} must be a non-negative integer`);
  return { n, k };
}

export function perm(this: Thread, total: Value, chosen: Value = null): Int {
  if (chosen === null) return factorial.call(this, total);
  const { n, k } = selection(this, total, chosen);
  return k > n ? 0 : fallingProduct(this, n, factorCount(k, 'k must'));
}

export function comb(this: Thread, total: Value, chosen: Value): Int {
  const { n, k } = selection(this, total, chosen);
  if (k > n) return 0;
  const others = subtractInts(n, k);
  const count = factorCount(others < k ? others : k, 'min(n - k, k) must');
  return floorDivideInts(fallingProduct(this, n, count), fallingProduct(this, count, count));
}
