import { valueError } from '../../../runtime/errors.js';
import type { Int } from '../../../runtime/values/value.js';
import { decimalValue } from '../../numbers/unicode-digits.js';
import { characterAt, isDigitCode, pointAt, unitsOf } from '../code-points.js';

/** A count from here on would not fit CPython's `Py_ssize_t`. */
export const SIZE_LIMIT = 2 ** 63;

/** Exact, as a double would round the numbers just below the limit up to it. */
function withDigit(number: Int, digit: number): Int {
  return typeof number === 'number' && number < 1e14
    ? number * 10 + digit
    : BigInt(number) * 10n + BigInt(digit);
}

/** A position in a format string. */
export class Scanner {
  constructor(
    readonly text: string,
    public offset = 0,
  ) {}

  get isAtEnd(): boolean {
    return this.offset >= this.text.length;
  }

  /** The next UTF-16 unit, or nothing at the end. */
  peek(): string {
    return this.offset < this.text.length ? this.text[this.offset] : '';
  }

  /** The next whole character, or nothing at the end. */
  take(): string {
    const character = characterAt(this.text, this.offset);
    this.offset += character.length;
    return character;
  }

  /** Moves past the character if it comes next. */
  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.offset++;
    return true;
  }

  /** Moves past the `close` that matches an `open` just read, and gives what lies between them. */
  takeEnclosed(open: string, close: string): string | undefined {
    const start = this.offset;
    for (let depth = 1; !this.isAtEnd;) {
      const unit = this.text[this.offset++];
      if (unit === open) depth++;
      else if (unit === close && --depth === 0) return this.text.slice(start, this.offset - 1);
    }
    return undefined;
  }

  /** A run of ASCII digits, if one comes next. */
  takeAsciiNumber(): number | undefined {
    let number: number | undefined;
    while (!this.isAtEnd && isDigitCode(this.text.charCodeAt(this.offset))) {
      number = (number ?? 0) * 10 + (this.text.charCodeAt(this.offset++) - 0x30);
    }
    return number;
  }

  /** A run of decimal digits of any script, if one comes next. */
  takeNumber(): number | undefined {
    let number: Int | undefined;
    while (!this.isAtEnd) {
      const point = pointAt(this.text, this.offset);
      const digit = decimalValue(point);
      if (digit === undefined) break;
      number = withDigit(number ?? 0, digit);
      if (number >= SIZE_LIMIT) throw valueError('Too many decimal digits in format string');
      this.offset += unitsOf(point);
    }
    return typeof number === 'bigint' ? Number(number) : number;
  }
}
