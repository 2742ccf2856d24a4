/** Places a formatted value in its field: padding, the sign, and separators between digits. */
import { countCodePoints } from '../../../runtime/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { firstCharacters } from '../code-points.js';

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
  return pad(thread, field, '', shown);
}

/** `lead` is a number's sign and prefix. */
export function pad(thread: Thread, field: Field, lead: string, body: string): string {
  const { fill, width } = field;
  const missing = width === 0 ? 0 : width - lead.length - countCodePoints(body);
  if (missing <= 0) return lead + body;
  thread.reserveText(width);
  switch (field.align) {
    case '<':
      return lead + body + fill.repeat(missing);
    case '>':
      return fill.repeat(missing) + lead + body;
    case '=':
      return lead + fill.repeat(missing) + body;
    case '^':
      return fill.repeat(Math.floor(missing / 2)) + lead + body + fill.repeat(Math.ceil(missing / 2));
  }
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
  const padded = digits.padStart(width - Math.floor((width - 1) / (size + 1)), '0');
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
