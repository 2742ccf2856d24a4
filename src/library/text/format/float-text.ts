/** A float's magnitude in the notations that `%` and `format` share. */
import { floatRepr } from '../../../runtime/numbers/float.js';
import type { Thread } from '../../../runtime/thread.js';
import { fixedDigits, MAX_EXACT_DIGITS, significantDigits } from '../../numbers/float-digits.js';

const DEFAULT_PRECISION = 6;
/** The general notation writes an exponent below this one. */
const MIN_PLAIN_EXPONENT = -4;

export interface FloatStyle {
  /** One of `eEfFgGn`, or empty for the notation that is like `repr`. */
  readonly type: string;
  readonly precision: number | undefined;
  /** Keeps the point, and the zeros that the general notation would drop. */
  readonly alternate: boolean;
}

/** Negative zero is, and no NaN is. */
export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function floatText(thread: Thread, magnitude: number, style: FloatStyle): string {
  const text = Number.isFinite(magnitude) ? finiteText(thread, magnitude, style) : floatRepr(magnitude);
  const { type } = style;
  return type === 'E' || type === 'F' || type === 'G' ? text.toUpperCase() : text;
}

function finiteText(thread: Thread, magnitude: number, style: FloatStyle): string {
  const text = inNotation(thread, magnitude, style);
  return style.alternate && !text.includes('.') ? text.replace(/(?=e)|$/, '.') : text;
}

function inNotation(thread: Thread, magnitude: number, style: FloatStyle): string {
  const { type, precision = DEFAULT_PRECISION } = style;
  if (type === 'f' || type === 'F') {
    thread.reserveText(precision);
    return fixedDigits(magnitude, precision);
  }
  if (type === 'e' || type === 'E') {
    thread.reserveText(precision);
    const { digits, exponent } = significantDigits(magnitude, precision + 1);
    return scientific(digits, exponent);
  }
  if (type === '' && style.precision === undefined) return floatRepr(magnitude);
  return general(thread, magnitude, Math.max(precision, 1), style);
}

function general(thread: Thread, magnitude: number, precision: number, style: FloatStyle): string {
  const count = style.alternate ? precision : Math.min(precision, MAX_EXACT_DIGITS);
  thread.reserveText(count);
  const { digits, exponent } = significantDigits(magnitude, count);
  const kept = style.alternate ? digits : withoutTrailingZeros(digits);
  // Without a type, a digit always follows the point, which leaves room for one fewer before it.
  const needsFraction = style.type === '';
  if (exponent < MIN_PLAIN_EXPONENT || exponent >= precision - Number(needsFraction)) {
    return scientific(kept, exponent);
  }
  if (exponent < 0) return `0.${'0'.repeat(-exponent - 1)}${kept}`;
  const whole = digits.slice(0, exponent + 1);
  if (kept.length > whole.length) return `${whole}.${kept.slice(whole.length)}`;
  return needsFraction ? `${whole}.0` : whole;
}

function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (end > 1 && digits[end - 1] === '0') end--;
  return digits.slice(0, end);
}

function scientific(digits: string, exponent: number): string {
  const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
  return `${mantissa}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}
