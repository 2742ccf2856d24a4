/** The functions of `math` that combine many numbers. */
import { fitsMachineWord, toFloat } from '../../runtime/operations/convert.js';
import { overflowError, valueError } from '../../runtime/errors.js';
import { exponentOf, timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { Float } from '../../runtime/numbers/float.js';
import { addInts, isInt, multiplyInts } from '../../runtime/numbers/int.js';
import { forEach, iterate, toArray } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value, ValueIterator } from '../../runtime/values/value.js';
import { add, squareRoot, wide, wideProduct, wideSum } from '../../runtime/numbers/wide.js';
import { exactly, exactSum, nearestFloat } from '../../library/numbers/exact.js';
import { isInteger } from '../../library/numbers/int.js';
import { fusedMultiplyAdd } from './representation.js';

export function fsum(this: Thread, iterable: Value): Float {
  const parts: number[] = [];
  let count = 0;
  let nonFinite: Set<number> | undefined;
  forEach(this, iterable, (item) => {
    const term = toFloat(this, item);
    if (Number.isFinite(term)) {
      count = addExactly(parts, count, term);
    } else {
      (nonFinite ??= new Set()).add(term);
      count = 0;
    }
  });
  if (!nonFinite) return new Float(roundedSum(parts.slice(0, count)));
  if (nonFinite.has(Infinity) && nonFinite.has(-Infinity)) throw valueError('-inf + inf in fsum');
  return new Float([...nonFinite].reduce((a, b) => a + b));
}

/**
 * Shewchuk's method: the first `count` parts are floats of rising size that share no bits, and their exact sum is the
 * total. Gives the new count.
 */
function addExactly(parts: number[], count: number, term: number): number {
  let carried = term;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const { high, low } = wideSum(carried, parts[index]);
    if (low !== 0) parts[kept++] = low;
    carried = high;
  }
  if (!Number.isFinite(carried)) throw overflowError('intermediate overflow in fsum');
  parts[kept] = carried;
  return kept + 1;
}

function roundedSum(parts: readonly number[]): number {
  if (parts.length <= 2) return parts.reduce((a, b) => a + b, 0);
  return nearestFloat(parts.map(exactly).reduce(exactSum));
}

export function prod(this: Thread, iterable: Value, start: Value = 1): Value {
  let product = start;
  forEach(this, iterable, (item) => {
    product = binary(this, '*', product, item);
  });
  return product;
}

/** Two iterables, read in step. */
class Pairs {
  left: Value = null;
  right: Value = null;
  isDone = false;
  private readonly lefts: ValueIterator;
  private readonly rights: ValueIterator;

  constructor(
    private readonly thread: Thread,
    lefts: Value,
    rights: Value,
  ) {
    this.lefts = iterate(thread, lefts);
    this.rights = iterate(thread, rights);
    this.advance();
  }

  advance(): void {
    this.thread.step();
    const left = this.lefts.next();
    const right = this.rights.next();
    if (left === undefined && right === undefined) this.isDone = true;
    else if (left === undefined || right === undefined) throw valueError('Inputs are not the same length');
    else [this.left, this.right] = [left, right];
  }
}

/** Like `sum`, it has a stage for machine integers, one for floats, and one for anything. */
export function sumprod(this: Thread, lefts: Value, rights: Value): Value {
  const pairs = new Pairs(this, lefts, rights);
  let total: Value = takeIntProducts(this, pairs);
  const floats = takeFloatProducts(pairs);
  if (floats !== undefined) total = binary(this, '+', total, new Float(floats));
  for (; !pairs.isDone; pairs.advance())
    total = binary(this, '+', total, binary(this, '*', pairs.left, pairs.right));
  return total;
}

function takeIntProducts(thread: Thread, pairs: Pairs): Int {
  let total: Int = 0;
  for (; !pairs.isDone; pairs.advance()) {
    const { left, right } = pairs;
    if (!isInt(left) || !isInt(right)) break;
    const product = multiplyInts(thread, left, right);
    const next = addInts(total, product);
    if (![left, right, product, next].every(fitsMachineWord)) break;
    total = next;
  }
  return total;
}

/** Ogita, Rump and Oishi's dot product, in three times the precision of a float. */
function takeFloatProducts(pairs: Pairs): number | undefined {
  let total: number | undefined;
  let lost = 0;
  let lostAgain = 0;
  for (; !pairs.isDone && (pairs.left instanceof Float || pairs.right instanceof Float); pairs.advance()) {
    const x = floatOrNaN(pairs.left);
    const y = floatOrNaN(pairs.right);
    const product = wideProduct(x, y);
    const sum = wideSum(total ?? 0, product.high);
    if (!Number.isFinite(sum.high)) break;
    const first = wideSum(
      lost,
      Number.isFinite(product.low) ? product.low : fusedMultiplyAdd(x, y, -product.high),
    );
    const second = wideSum(first.high, sum.low);
    total = sum.high;
    lost = second.high;
    lostAgain = lostAgain + first.low + second.low;
  }
  if (total === undefined) return undefined;
  const last = wideSum(lost, total);
  return lostAgain + last.low + last.high;
}

function floatOrNaN(value: Value): number {
  return value instanceof Float ? value.value : isInteger(value) ? Number(value) : NaN;
}

export function hypot(this: Thread, ...coordinates: Value[]): Float {
  return new Float(norm(coordinates.map((coordinate) => toFloat(this, coordinate))));
}

export function dist(this: Thread, from: Value, to: Value): Float {
  const starts = toArray(this, from);
  const ends = toArray(this, to);
  if (starts.length !== ends.length) throw valueError('both points must have the same number of dimensions');
  return new Float(norm(starts.map((start, axis) => toFloat(this, start) - toFloat(this, ends[axis]))));
}

/** The length of a vector. It is first scaled to about 1, so that no square overflows or vanishes. */
function norm(vector: readonly number[]): number {
  if (vector.includes(Infinity) || vector.includes(-Infinity)) return Infinity;
  const longest = vector.reduce((max, coordinate) => Math.max(max, Math.abs(coordinate)), 0);
  if (!(longest > 0)) return longest;
  const exponent = exponentOf(longest);
  let squares = wide(0);
  for (const coordinate of vector) {
    const scaled = timesPowerOfTwo(coordinate, -exponent);
    squares = add(squares, wideProduct(scaled, scaled));
  }
  return timesPowerOfTwo(squareRoot(squares).high, exponent);
}
