/** The functions of `math` whose results follow exactly from how floats are represented. */
import { overflowError, valueError } from '../../runtime/errors.js';
import { bitsOfMagnitude, exponentOf, timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { exactly, exactProduct, exactSum, isNegative, nearestFloat } from '../../library/numbers/exact.js';

const FRACTION_BITS = 52;

export function copysign(magnitude: number, sign: number): number {
  return isNegative(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
}

/** A fraction from 0.5 up to 1, and the power of two that it is to be multiplied by. */
export function frexp(x: number): [fraction: number, exponent: number] {
  const exponent = x === 0 || !Number.isFinite(x) ? 0 : exponentOf(x) + 1;
  return [timesPowerOfTwo(x, -exponent), exponent];
}

export function modf(x: number): [fraction: number, whole: number] {
  return [Math.abs(x) === Infinity ? copysign(0, x) : x % 1, Math.trunc(x)];
}

export function ulp(x: number): number {
  if (!Number.isFinite(x)) return Math.abs(x);
  return Math.max(x === 0 ? 0 : timesPowerOfTwo(1, exponentOf(x) - FRACTION_BITS), Number.MIN_VALUE);
}

export function nextafter(x: number, toward: number, steps = 1n): number {
  if (steps === 0n) return x;
  if (Number.isNaN(x) || Number.isNaN(toward)) return NaN;
  const from = rankOf(x);
  const distance = rankOf(toward) - from;
  if (steps >= (distance < 0n ? -distance : distance)) return toward;
  const rank = distance < 0n ? from - steps : from + steps;
  const [magnitude] = new Float64Array(BigInt64Array.of(rank < 0n ? -rank : rank).buffer);
  return copysign(magnitude, rank === 0n ? x : Number(rank));
}

/** How many floats it is from zero. Those of one sign are in the same order as their bits. */
function rankOf(x: number): bigint {
  const bits = bitsOfMagnitude(x);
  return x < 0 ? -bits : bits;
}

/** IEEE 754's: the distance from the nearest multiple of `y`, or from the even one of two. */
export function remainder(x: number, y: number): number {
  const divisor = Math.abs(y);
  const below = Math.abs(x) % divisor;
  const above = divisor - below;
  const belowIsEven = Math.abs(x) % (2 * divisor) < divisor;
  const distance = below < above || (below === above && belowIsEven) ? below : -above;
  return isNegative(x) ? -distance : distance;
}

/** `x * y + z`, rounded once. */
export function fusedMultiplyAdd(x: number, y: number, z: number): number {
  if (x === 0 || y === 0 || !Number.isFinite(x) || !Number.isFinite(y)) return x * y + z;
  if (!Number.isFinite(z)) return z;
  return nearestFloat(exactSum(exactProduct(exactly(x), exactly(y)), exactly(z)));
}

export function fma(x: number, y: number, z: number): number {
  const result = fusedMultiplyAdd(x, y, z);
  const operands = [x, y, z];
  if (Number.isNaN(result) && !operands.some(Number.isNaN)) throw valueError('invalid operation in fma');
  if (!Number.isFinite(result) && operands.every(Number.isFinite)) throw overflowError('overflow in fma');
  return result;
}

export function isclose(a: number, b: number, relative = 1e-9, absolute = 0): boolean {
  if (relative < 0 || absolute < 0) throw valueError('tolerances must be non-negative');
  if (a === b || !Number.isFinite(a) || !Number.isFinite(b)) return a === b;
  const difference = Math.abs(a - b);
  return difference <= absolute || difference <= relative * Math.max(Math.abs(a), Math.abs(b));
}
