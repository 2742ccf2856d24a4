/** A power in fixed-point arithmetic: slow, and precise enough for any case. */
import { decompose } from './float.js';
import { bitLength, ratioToFloat } from './int.js';

const POINT = 256n;
const ONE = 1n << POINT;
/**
 * The bits that errors can reach, given an exponent of up to 2^63. Rounding them off lets a result that is
 * exactly halfway between two floats come out as such.
 */
const NOISE = 96n;

/** The base must be positive, and the result within a few powers of two of the range of a float. */
export function precisePower(base: number, exponent: number): number {
  const ln2 = logarithm(2n * ONE);
  const x = decompose(base);
  const y = decompose(exponent);
  const width = bitLength(x.mantissa);
  const lnBase = logarithm(x.mantissa << (POINT - BigInt(width))) + BigInt(x.exponent + width) * ln2;
  const lnResult = (lnBase * (exponent < 0 ? -y.mantissa : y.mantissa)) << BigInt(y.exponent);
  const twos = lnResult / ln2;
  const rounded = (exponential(lnResult % ln2) + (1n << (NOISE - 1n))) >> NOISE;
  const shift = twos + NOISE - POINT;
  return shift < 0n ? ratioToFloat(rounded, 1n << -shift) : ratioToFloat(rounded << shift, 1n);
}

/** Of a value from 1/2 to 2, as `2 * atanh((x - 1) / (x + 1))`. */
function logarithm(x: bigint): bigint {
  let power = ((x - ONE) << POINT) / (x + ONE);
  const square = (power * power) >> POINT;
  let sum = 0n;
  for (let odd = 1n; power !== 0n; odd += 2n) {
    sum += power / odd;
    power = (power * square) / ONE;
  }
  return 2n * sum;
}

/** Of a value from -1 to 1. */
function exponential(x: bigint): bigint {
  let sum = 0n;
  for (let term = ONE, count = 1n; term !== 0n; count++) {
    sum += term;
    term = ((term * x) >> POINT) / count;
  }
  return sum;
}
