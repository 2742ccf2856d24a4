/** An int in the presentation types that `%` and `format` share. */
import { overflowError } from '../../../runtime/errors.js';
import { chargeInt, decimalOf, negateInt } from '../../../runtime/numbers/int.js';
import type { Thread } from '../../../runtime/thread.js';
import type { Int } from '../../../runtime/values/value.js';
import { isCodePoint } from '../code-points.js';

export function radixOf(type: string): number {
  if (type === 'x' || type === 'X') return 16;
  return type === 'o' ? 8 : type === 'b' ? 2 : 10;
}

/** What the flag `#` puts before the digits. */
export function radixPrefix(type: string): string {
  return radixOf(type) === 10 ? '' : `0${type}`;
}

/** Without the sign. */
export function intDigits(thread: Thread, value: Int, type: string): string {
  chargeInt(thread, value);
  const magnitude = value < 0 ? negateInt(value) : value;
  const radix = radixOf(type);
  if (radix === 10) return decimalOf(thread, magnitude);
  const digits = magnitude.toString(radix);
  thread.charge(digits.length);
  return type === 'X' ? digits.toUpperCase() : digits;
}

/** The type `c`. */
export function intCharacter(value: Int): string {
  if (!isCodePoint(value)) throw overflowError('%c arg not in range(0x110000)');
  return String.fromCodePoint(value);
}
