/** Code points within JS strings, whose offsets count UTF-16 units. */
import { escapeCharacter } from '../../runtime/operations/repr.js';
import { makeStr, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int } from '../../runtime/values/value.js';

/** Set in an ASCII letter that is lower case. */
export const CASE_BIT = 0x20;

export function isCodePoint(value: Int): value is number {
  return value >= 0 && value <= 0x10ffff;
}

export function isDigitCode(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isLetterCode(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/** The offset must be in range. */
export function pointAt(text: string, offset: number): number {
  return text.codePointAt(offset) as number;
}

/** The code point that ends at an offset, which must be positive. */
export function pointBefore(text: string, offset: number): number {
  const pair = offset >= 2 ? pointAt(text, offset - 2) : 0;
  return pair > 0xffff ? pair : text.charCodeAt(offset - 1);
}

export function unitsOf(point: number): number {
  return point > 0xffff ? 2 : 1;
}

/** The whole character that starts at an offset, or nothing at the end. */
export function characterAt(text: string, offset: number): string {
  return offset < text.length ? text.slice(offset, offset + unitsOf(pointAt(text, offset))) : '';
}

/** At most `count` characters from the start. */
export function firstCharacters(text: string, count: number): string {
  let offset = 0;
  for (let taken = 0; taken < count && offset < text.length; taken++)
    offset += unitsOf(pointAt(text, offset));
  return text.slice(0, offset);
}

/** Replaces each character, within the limits. */
export function mapCharacters(
  thread: Thread,
  text: string,
  replace: (character: string, offset: number) => string,
): string {
  let result = '';
  for (let offset = 0; offset < text.length;) {
    thread.step();
    const character = characterAt(text, offset);
    result += replace(character, offset);
    thread.checkSize(result.length);
    offset += character.length;
  }
  return result;
}

/** For text whose size was not known before it was built. */
export function sizedStr(thread: Thread, text: string): Str {
  const str = makeStr(text);
  thread.checkSize(str.length);
  return str;
}

/** What `ascii` makes of a `repr`. */
export function escapeNonAscii(thread: Thread, text: string): string {
  if (isAscii(text)) return text;
  return mapCharacters(thread, text, (character) =>
    character < '\x80' ? character : escapeCharacter(character),
  );
}
