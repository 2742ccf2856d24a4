/**
 * The decimal digits of a finite float that is not negative, rounded half to even on its exact binary value.
 * The engine's own conversions are exact too, but they round a tie up and stop at 100 digits.
 */
import { timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { decompose } from '../../runtime/numbers/float.js';
import { intToDecimal } from '../../runtime/numbers/int.js';

const POWERS_OF_TEN = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];
const MAX_QUICK_SCALED = 2 ** 30;
const MAX_NATIVE_DIGITS = 100;
/** From here on, `toFixed` writes an exponent. */
const MAX_NATIVE_FIXED = 1e21;
/** No float has a digit other than zero past this many, counted from the point or from its first digit. */
export const MAX_EXACT_DIGITS = 1074;

/** As `"%.{decimals}f"`. */
export function fixedDigits(magnitude: number, decimals: number): string {
  const quick = decimals < POWERS_OF_TEN.length ? quickFixed(magnitude, decimals) : undefined;
  if (quick !== undefined) return quick;
  if (magnitude < MAX_NATIVE_FIXED && decimals <= MAX_NATIVE_DIGITS && !mayTie(magnitude, decimals)) {
    return magnitude.toFixed(decimals);
  }
  const exact = Math.min(decimals, MAX_EXACT_DIGITS);
  const digits = String(scaleToInteger(magnitude, exact)).padStart(exact + 1, '0');
  if (decimals === 0) return digits;
  return `${digits.slice(0, -exact)}.${digits.slice(-exact).padEnd(decimals, '0')}`;
}

/** For a small value, whose scaled product is so far from a tie that its rounding error cannot matter. */
function quickFixed(magnitude: number, decimals: number): string | undefined {
  const unit = POWERS_OF_TEN[decimals];
  const scaled = magnitude * unit;
  const rounded = Math.round(scaled);
  if (scaled >= MAX_QUICK_SCALED || Math.abs(scaled - rounded) > 0.499) return undefined;
  const whole = Math.floor(rounded / unit);
  return decimals === 0
    ? intToDecimal(whole)
    : `${intToDecimal(whole)}.${intToDecimal(rounded - whole * unit + unit).slice(1)}`;
}

/** Exactly `count` digits, at least one, and the power of ten of the first. Zero has the exponent 0. */
export function significantDigits(magnitude: number, count: number): { digits: string; exponent: number } {
  const native = magnitude.toExponential(Math.min(count - 1, MAX_NATIVE_DIGITS));
  const mark = native.indexOf('e');
  const exponent = Number(native.slice(mark + 1));
  if (count <= MAX_NATIVE_DIGITS && !mayTie(magnitude, count - 1 - exponent)) {
    return { digits: native[0] + native.slice(2, mark), exponent };
  }
  const digits = String(scaleToInteger(magnitude, Math.min(count, MAX_EXACT_DIGITS) - 1 - exponent));
  return { digits: digits.padEnd(count, '0'), exponent };
}

/** `magnitude * 10 ** decimals`, rounded half to even. */
export function scaleToInteger(magnitude: number, decimals: number): bigint {
  const { mantissa, exponent } = decompose(magnitude);
  const numerator = (mantissa << BigInt(Math.max(exponent, 0))) * 10n ** BigInt(Math.max(decimals, 0));
  const denominator = (10n ** BigInt(Math.max(-decimals, 0))) << BigInt(Math.max(-exponent, 0));
  return divideToNearest(numerator, denominator);
}

/** The quotient of two integers that are not negative, rounded half to even. */
export function divideToNearest(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const excess = 2n * (numerator - quotient * denominator) - denominator;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** A value halfway between two multiples of `10 ** -decimals` is an odd multiple of `2 ** -(decimals + 1)`. */
function mayTie(magnitude: number, decimals: number): boolean {
  const scaled = timesPowerOfTwo(magnitude, decimals);
  return scaled - Math.floor(scaled) === 0.5;
}
