/** Integers from and to text in any base. */
import { valueError } from '../../runtime/errors.js';
import {
  bitLength,
  chargeInt,
  isHuge,
  isSafe,
  makeInt,
  MAX_DECIMAL_DIGITS,
  negateInt,
} from '../../runtime/numbers/int.js';
import { replaceCharacters } from '../../runtime/values/replace.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int } from '../../runtime/values/value.js';
import { withoutSign, withoutUnderscores } from './numeral.js';

const PREFIXES: ReadonlyMap<number, string> = new Map([
  [2, '0b'],
  [8, '0o'],
  [16, '0x'],
]);

/** What `bin`, `oct` and `hex` give. */
export function prefixedDigits(thread: Thread, value: Int, base: 2 | 8 | 16): string {
  chargeInt(thread, value);
  if (isHuge(value)) thread.reserveText(bitLength(value) / Math.log2(base));
  return `${value < 0 ? '-' : ''}${PREFIXES.get(base)}${(value < 0 ? -value : value).toString(base)}`;
}

/** Reads a trimmed ASCII numeral, or gives `undefined`. Base 0 reads it as Python reads a literal. */
export function parseInteger(thread: Thread, numeral: string, base: number): Int | undefined {
  const magnitude = parseMagnitude(thread, withoutSign(numeral), base);
  return magnitude !== undefined && numeral[0] === '-' ? negateInt(magnitude) : magnitude;
}

function parseMagnitude(thread: Thread, numeral: string, base: number): Int | undefined {
  const named = numeral[0] === '0' ? baseOfPrefix(numeral.slice(0, 2).toLowerCase()) : undefined;
  if (named !== undefined && (base === 0 || base === named)) {
    return parseDigits(thread, numeral.slice(numeral[2] === '_' ? 3 : 2), named);
  }
  const magnitude = parseDigits(thread, numeral, base || 10);
  const looksOctal = base === 0 && numeral[0] === '0' && magnitude !== 0;
  return looksOctal ? undefined : magnitude;
}

function baseOfPrefix(start: string): number | undefined {
  for (const [base, prefix] of PREFIXES) if (prefix === start) return base;
  return undefined;
}

/** Digits, with single underscores between them. */
function parseDigits(thread: Thread, text: string, base: number): Int | undefined {
  let value = 0;
  let followsDigit = false;
  for (let offset = 0; offset < text.length; offset++) {
    const digit = digitValue(text.charCodeAt(offset));
    if (digit < base) value = value * base + digit;
    else if (text[offset] !== '_' || !followsDigit) return undefined;
    followsDigit = digit < base;
  }
  if (!followsDigit) return undefined;
  if (isSafe(value) && text.length <= MAX_DECIMAL_DIGITS) return value;
  return makeInt(parseLong(thread, withoutUnderscores(text), base));
}

/** `Infinity` for a character that is a digit in no base. */
function digitValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a ? lower - 0x61 + 10 : Infinity;
}

/** Only a base that is a power of two converts in linear time, so only those are free of the digit limit. */
function parseLong(thread: Thread, digits: string, base: number): bigint {
  const bitsPerDigit = Math.log2(base);
  if (Number.isInteger(bitsPerDigit)) {
    thread.reserveText(digits.length * bitsPerDigit);
    const prefix = PREFIXES.get(base);
    if (prefix) return BigInt(prefix + digits);
    const toBits = (digit: string): string => parseInt(digit, base).toString(2).padStart(bitsPerDigit, '0');
    return BigInt(`0b${replaceCharacters(undefined, digits, /./g, toBits)}`);
  }
  if (digits.length > MAX_DECIMAL_DIGITS) {
    throw valueError(
      `Exceeds the limit (${MAX_DECIMAL_DIGITS} digits) for integer string conversion: ` +
        `value has ${digits.length} digits; use sys.set_int_max_str_digits() to increase the limit`,
    );
  }
  if (base === 10) return BigInt(digits);
  return [...digits].reduce((value, digit) => value * BigInt(base) + BigInt(parseInt(digit, base)), 0n);
}
