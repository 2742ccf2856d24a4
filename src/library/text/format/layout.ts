/** Places a formatted value in its field: padding, the sign, and separators between digits. */
import { countCodePoints } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { firstCharacters } from '../code-points.js';

const SPACES = Array.from({ length: 24 }, (_, count) => ' '.repeat(count));

/** With `=`, the padding goes between a number's sign and its digits. */
export type Alignment = '<' | '>' | '^' | '=';

export interface Field {
  readonly fill: string;
  readonly align: Alignment;
  readonly width: number;
  /** What stands before a number that is not negative: `+`, a space, or else nothing. */
  readonly sign: string;
  readonly precision: number | undefined;
}

export function signText(field: Field, isNegative: boolean): string {
  return isNegative ? '-' : field.sign === '-' ? '' : field.sign;
}

/** Cuts the text to the precision, and pads it. */
export function layOutText(thread: Thread, field: Field, text: string): string {
  const shown = field.precision === undefined ? text : firstCharacters(text, field.precision);
  return field.width === 0 ? shown : pad(thread, field, '', shown, countCodePoints(shown));
}

/** `lead` is a number's sign and prefix. `length` is that of the body, in code points. */
export function pad(thread: Thread, field: Field, lead: string, body: string, length = body.length): string {
  const { fill, width } = field;
  const missing = width - lead.length - length;
  if (missing <= 0) return lead + body;
  thread.reserveText(width);
  switch (field.align) {
    case '<':
      return lead + body + padding(fill, missing);
    case '>':
      return padding(fill, missing) + lead + body;
    case '=':
      return lead + padding(fill, missing) + body;
    case '^':
      return padding(fill, Math.floor(missing / 2)) + lead + body + padding(fill, Math.ceil(missing / 2));
  }
}

export function padding(fill: string, count: number): string {
  return fill === ' ' && count < SPACES.length ? SPACES[count] : fill.repeat(count);
}

/** Groups from the right, first adding the zeros that it takes to fill `width` without a leading separator. */
export function groupWhole(
  thread: Thread,
  digits: string,
  separator: string,
  size: number,
  width: number,
): string {
  thread.reserveText(width);
  const padded = width <= 0 ? digits : digits.padStart(width - Math.floor((width - 1) / (size + 1)), '0');
  return separate(thread, padded, separator, padded.length % size || size, size);
}

/** Groups from the left. */
export function groupFraction(thread: Thread, digits: string, separator: string): string {
  return separate(thread, digits, separator, 3, 3);
}

function separate(thread: Thread, digits: string, separator: string, first: number, size: number): string {
  let grouped = digits.slice(0, first);
  for (let offset = first; offset < digits.length; offset += size) {
    thread.step();
    grouped += separator + digits.slice(offset, offset + size);
  }
  return grouped;
}
