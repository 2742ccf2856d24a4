/** Exact integer arithmetic. Every result is in its one form; see `Int`. */
import { overflowError, valueError, zeroDivisionError } from '../errors.js';
import { timesPowerOfTwo } from './float-bits.js';
import type { Thread } from '../thread.js';
import type { Int, Value } from '../values/value.js';

export const MAX_SAFE = Number.MAX_SAFE_INTEGER;
export const TWO_TO_32 = 2 ** 32;

/** Beyond this, one operation takes long enough for the limits to need a look. */
const HUGE_BITS = 8192;
const HUGE = 1n << BigInt(HUGE_BITS);
const NEGATIVE_HUGE = -HUGE;
const WORD_BITS = 64;
const SAFE_BITS = 53;
/** Past this many words in the shorter operand, V8's methods cost little more for each word of the longer. */
const SCHOOLBOOK_WORDS = 256;

/** CPython's default for `sys.get_int_max_str_digits()`. */
export const MAX_DECIMAL_DIGITS = 4300;

/** The least int with too many digits, made on first use. */
let decimalBound: bigint | undefined;

const FEW_DIGITS = 256;
const GROUP = 1000;
/** The three digits of each number below `GROUP`, made on first use. */
const groups = new Array<string | undefined>(GROUP);

export function isInt(value: Value | undefined): value is Int {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** Whether it is an int of 32 bits. */
export function isSmallInt(value: Value): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function makeInt(value: bigint): Int {
  const rounded = Number(value);
  return isSafe(rounded) ? rounded : value;
}

/** Whether the result of an operation on safe integers is exact. V8 drops the first test for a 32-bit sum. */
export function isSafe(value: number): boolean {
  return (value | 0) === value || (value <= MAX_SAFE && value >= -MAX_SAFE);
}

/** `int(value)` for a float. */
export function truncate(value: number): Int {
  if (isSafe(value)) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) throw valueError('cannot convert float NaN to integer');
  if (!Number.isFinite(value)) throw overflowError('cannot convert float infinity to integer');
  return BigInt(value);
}

export function intToFloat(value: Int): number {
  const result = Number(value);
  if (!Number.isFinite(result)) throw overflowError('int too large to convert to float');
  return result;
}

export function intToDecimal(value: Int): string {
  if (typeof value === 'number')
    return value === (value | 0) && value >= 0 ? smallDecimal(value | 0) : String(value);
  if (
    !isHuge(value) ||
    (value < (decimalBound ??= 10n ** BigInt(MAX_DECIMAL_DIGITS)) && value > -decimalBound)
  )
    return String(value);
  throw valueError(
    `Exceeds the limit (${MAX_DECIMAL_DIGITS} digits) for integer string conversion; ` +
      'use sys.set_int_max_str_digits() to increase the limit',
  );
}

/** As `intToDecimal`, within the limits. The work grows faster than the number of digits. */
export function decimalOf(thread: Thread, value: Int): string {
  const digits = intToDecimal(value);
  if (digits.length > FEW_DIGITS) thread.charge(digits.length * Math.log2(digits.length));
  return digits;
}

/** V8 caches the text of each number that it converts, and its collector has to copy all that the cache holds. */
function smallDecimal(value: number): string {
  if (value < GROUP) return `${value}`;
  const last = value % GROUP;
  return smallDecimal((value / GROUP) | 0) + (groups[last] ??= `${GROUP + last}`.slice(1));
}

export function bitLength(value: Int): number {
  const magnitude = value < 0 ? -value : value;
  if (isHuge(magnitude)) {
    const dropped = (roughWords(magnitude) / 2) * WORD_BITS - 1;
    return dropped + bitLength((magnitude as bigint) >> BigInt(dropped));
  }
  const rounded = Number(magnitude);
  if (rounded < TWO_TO_32) return 32 - Math.clz32(rounded);
  if (rounded <= MAX_SAFE) return 64 - Math.clz32(rounded / TWO_TO_32);
  // Rounding can carry into a further bit, so the top bits are counted apart.
  const below = Math.floor(Math.log2(Math.min(rounded, Number.MAX_VALUE))) - 1;
  return below + bitLength((magnitude as bigint) >> BigInt(below));
}

export function isHuge(value: Int): boolean {
  return typeof value === 'bigint' && (value > HUGE || value < NEGATIVE_HUGE);
}

/** The size of an int, rounded up to a power of two. Unlike its exact size, this is cheap to find. */
function roughWords(value: Int): number {
  if (typeof value === 'number') return 1;
  let words = isHuge(value) ? HUGE_BITS / WORD_BITS : 1;
  while (BigInt.asIntN(words * WORD_BITS, value) !== value) words *= 2;
  return words;
}

/** Counts a pass over an int, such as a copy or a sum. */
export function chargeInt(thread: Thread, value: Int): void {
  if (isHuge(value)) thread.charge(roughWords(value));
}

/** Counts a comparison of two values. Only that of two huge ints takes long, as they may differ only at the end. */
export function chargeComparison(thread: Thread, a: Value, b: Value): void {
  if (typeof a !== 'bigint' || typeof b !== 'bigint' || !isHuge(a) || !isHuge(b)) return;
  thread.charge(roughWords(a) + roughWords(b));
}

/** Counts a multiplication or a division. */
export function chargeProduct(thread: Thread, a: Int, b: Int): void {
  if (!isHuge(a) && !isHuge(b)) return;
  const sizes = [roughWords(a), roughWords(b)];
  thread.charge(Math.max(...sizes) * Math.min(...sizes, SCHOOLBOOK_WORDS));
}

export function negateInt(value: Int): Int {
  return typeof value === 'number' ? 0 - value : -value;
}

export function addInts(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a + b)) return a + b;
  return makeInt(BigInt(a) + BigInt(b));
}

export function subtractInts(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a - b)) return a - b;
  return makeInt(BigInt(a) - BigInt(b));
}

export function multiplyInts(thread: Thread, a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number') {
    // Adding 0 turns -0 into 0.
    return isSafe(a * b) ? a * b + 0 : BigInt(a) * BigInt(b);
  }
  if (isHuge(a) || isHuge(b)) {
    const mayBeTooLarge = (roughWords(a) + roughWords(b)) * WORD_BITS > thread.limits.valueSize;
    if (mayBeTooLarge) thread.checkSize(bitLength(a) + bitLength(b));
    chargeProduct(thread, a, b);
  }
  return makeInt(BigInt(a) * BigInt(b));
}

/** The remainder takes the sign of the divisor. */
export function moduloInts(a: Int, b: Int): Int {
  if (b === 0) throw zeroDivisionError();
  if (typeof a === 'number' && typeof b === 'number') {
    // On any but 32-bit integers, V8's `%` calls a slow C function, and then does so for all.
    if (a > 0 && b > 0 && (a | 0) === a && (b | 0) === b) return ((a | 0) % (b | 0)) | 0;
    const remainder = a % b;
    return remainder !== 0 && remainder < 0 !== b < 0 ? remainder + b : remainder + 0;
  }
  const divisor = BigInt(b);
  const remainder = BigInt(a) % divisor;
  return makeInt(remainder !== 0n && remainder < 0n !== divisor < 0n ? remainder + divisor : remainder);
}

export function floorDivideInts(a: Int, b: Int): Int {
  if (b === 0) throw zeroDivisionError();
  // The quotient of safe integers is never close enough to a whole number to be rounded onto it.
  if (typeof a === 'number' && typeof b === 'number') return Math.floor(a / b) + 0;
  const [dividend, divisor] = [BigInt(a), BigInt(b)];
  const quotient = dividend / divisor;
  return makeInt(
    dividend < 0n !== divisor < 0n && quotient * divisor !== dividend ? quotient - 1n : quotient,
  );
}

/** `a / b`, rounded once. */
export function divideInts(a: Int, b: Int): number {
  if (b === 0) throw zeroDivisionError();
  if (typeof a === 'number' && typeof b === 'number') return a / b;
  const magnitude = ratioToFloat(BigInt(a < 0 ? -a : a), BigInt(b < 0 ? -b : b));
  if (magnitude === Infinity) throw overflowError('integer division result too large for a float');
  return a < 0 !== b < 0 ? -magnitude : magnitude;
}

/** The float nearest to a ratio that is not negative, ties to even; `Infinity` if it is too large. */
export function ratioToFloat(numerator: bigint, denominator: bigint): number {
  const magnitude = bitLength(numerator) - bitLength(denominator);
  if (magnitude > 1025) return Infinity;
  // Keep at least two bits below the last one that the float has room for.
  const scale = Math.max(magnitude, -1021) - 55;
  const top = scale < 0 ? numerator << BigInt(-scale) : numerator;
  const bottom = scale > 0 ? denominator << BigInt(scale) : denominator;
  const quotient = top / bottom;
  const dropped = BigInt(Math.max(bitLength(quotient) - 53, 2));
  const kept = quotient >> dropped;
  const excess = quotient - (kept << dropped) - (1n << (dropped - 1n));
  const roundsUp = excess > 0n || (excess === 0n && (top % bottom !== 0n || kept % 2n === 1n));
  return timesPowerOfTwo(Number(roundsUp ? kept + 1n : kept), scale + Number(dropped));
}

/** The exponent must not be negative. */
export function raiseInt(thread: Thread, base: Int, exponent: Int): Int {
  if (exponent === 0 || base === 1) return 1;
  if (base === 0) return 0;
  if (base === -1) return moduloInts(exponent, 2) === 0 ? 1 : -1;
  chargeInt(thread, base);
  const baseBits = typeof base === 'number' ? Math.log2(Math.abs(base)) : bitLength(base);
  const bits = baseBits * Number(exponent);
  if (bits < 52) {
    let result = 1;
    for (let turn = 0; turn < exponent; turn++) result *= base as number;
    return result;
  }
  thread.reserveBits(bits);
  return makeInt(BigInt(base) ** BigInt(exponent));
}

export function shiftInt(thread: Thread, value: Int, count: Int, direction: '<<' | '>>'): Int {
  if (count < 0) throw valueError('negative shift count');
  if (value === 0) return 0;
  if (typeof value === 'number' && count < SAFE_BITS) {
    const shifted = direction === '<<' ? value * 2 ** Number(count) : Math.floor(value / 2 ** Number(count));
    if (isSafe(shifted)) return shifted;
  }
  if (direction === '>>') return makeInt(BigInt(value) >> BigInt(count));
  thread.reserveBits(bitLength(value) + Number(count));
  return makeInt(BigInt(value) << BigInt(count));
}

export function combineBits(operator: '&' | '|' | '^', a: Int, b: Int): Int {
  if (isSmallInt(a) && isSmallInt(b)) return combineHalves(operator, a, b);
  if (typeof a === 'number' && typeof b === 'number') {
    const upper = combineHalves(operator, Math.floor(a / TWO_TO_32), Math.floor(b / TWO_TO_32));
    const whole = upper * TWO_TO_32 + (combineHalves(operator, a, b) >>> 0);
    if (isSafe(whole)) return whole;
  }
  const [x, y] = [BigInt(a), BigInt(b)];
  return makeInt(operator === '&' ? x & y : operator === '|' ? x | y : x ^ y);
}

/** Of the lower 32 bits of each, with a sign. */
function combineHalves(operator: '&' | '|' | '^', a: number, b: number): number {
  return operator === '&' ? a & b : operator === '|' ? a | b : a ^ b;
}
