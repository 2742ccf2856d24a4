/** What the text of an int and of a float have in common. */
import { ByteString } from '../../runtime/values/byte-string.js';
import { replaceCharacters } from '../../runtime/values/replace.js';
import { isStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';
import { decimalValue, isPythonSpace } from './unicode-digits.js';

/** What `int` and `float` read as text. */
export type Numeral = Str | ByteString;

export function isNumeral(value: Value): value is Numeral {
  return isStr(value) || value instanceof ByteString;
}

/** The text without white space around it, and with the digits of other scripts as ASCII's. */
export function plainNumeral(thread: Thread, source: Numeral): string {
  const text = isStr(source) ? textOf(source) : source.data;
  thread.charge(text.length);
  return trimAscii(
    isStr(source) && /[^\0-~]/.test(text) ? replaceCharacters(thread, text, /[^\0-~]/gu, toAscii) : text,
  );
}

function toAscii(character: string): string {
  const point = character.codePointAt(0) as number;
  return isPythonSpace(point) ? ' ' : String(decimalValue(point) ?? '?');
}

/** Unlike `str.strip`, it leaves the separators from `\x1c` to `\x1f`. */
export function trimAscii(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isAsciiSpace(text.charCodeAt(start))) start++;
  while (start < end && isAsciiSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

function isAsciiSpace(code: number): boolean {
  return code === 0x20 || (code >= 0x09 && code <= 0x0d);
}

export function withoutSign(numeral: string): string {
  return numeral[0] === '-' || numeral[0] === '+' ? numeral.slice(1) : numeral;
}

export function withoutUnderscores(numeral: string): string {
  return replaceCharacters(undefined, numeral, /_/g, () => '');
}
