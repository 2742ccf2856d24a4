/** `strftime` in the C locale, with the flags and widths of the GNU C library, as in `%-d` and `%^10a`. */
import type { Thread } from '../../runtime/thread.js';
import { DAY_NAMES, divide, isoDayOf, modulo, MONTH_NAMES, ordinalOf, padded } from './calendar.js';
import type { TimeParts } from './struct-time.js';
import { seasonsAround, secondsOf, standardOffset, timestampOf, zoneOf } from './zone.js';

/** Text, or a number with the width that it is padded to. */
type Field = string | readonly [value: number, width: number, padding?: ' '];

const DIRECTIVE = /%([-_0^#]*)(\d*)([EO]?)([^]?)/gu;
/** The letters that may follow each modifier, which changes nothing in this locale. */
const MODIFIED: Readonly<Partial<Record<string, string>>> = {
  E: 'cCnpPrRstTuxXyYzZ%',
  O: 'bBCdegGhHIjklmMnpPrRsStTuUVwWyzZ%',
};

/** The directives that stand for others. */
export const SHORTHANDS: Readonly<Partial<Record<string, string>>> = {
  c: '%a %b %e %H:%M:%S %Y',
  D: '%m/%d/%y',
  F: '%Y-%m-%d',
  h: '%b',
  r: '%I:%M:%S %p',
  R: '%H:%M',
  T: '%H:%M:%S',
  x: '%m/%d/%y',
  X: '%H:%M:%S',
};

const isoDay = ({ year, yearDay, weekday }: TimeParts) => isoDayOf(ordinalOf(year, 1, yearDay), weekday);
const weekNumber = (yearDay: number, daysIntoWeek: number): Field => [
  Math.floor((yearDay + 6 - daysIntoWeek) / 7),
  2,
];

const FIELDS: Readonly<Partial<Record<string, (parts: TimeParts, thread: Thread) => Field>>> = {
  a: ({ weekday }) => DAY_NAMES[weekday].slice(0, 3),
  A: ({ weekday }) => DAY_NAMES[weekday],
  b: ({ month }) => MONTH_NAMES[month - 1].slice(0, 3),
  B: ({ month }) => MONTH_NAMES[month - 1],
  C: ({ year }) => [Math.floor(year / 100), 1],
  d: ({ day }) => [day, 2],
  e: ({ day }) => [day, 2, ' '],
  g: (parts) => [modulo(isoDay(parts)[0], 100), 2],
  G: (parts) => [isoDay(parts)[0], 1],
  H: ({ hour }) => [hour, 2],
  I: ({ hour }) => [hour % 12 || 12, 2],
  j: ({ yearDay }) => [yearDay, 3],
  k: ({ hour }) => [hour, 2, ' '],
  l: ({ hour }) => [hour % 12 || 12, 2, ' '],
  m: ({ month }) => [month, 2],
  M: ({ minute }) => [minute, 2],
  n: () => '\n',
  p: ({ hour }) => (hour < 12 ? 'AM' : 'PM'),
  P: ({ hour }) => (hour < 12 ? 'am' : 'pm'),
  s: (parts, thread) => String(makeTimestamp(thread, parts)),
  S: ({ second }) => [second, 2],
  t: () => '\t',
  u: ({ weekday }) => [weekday + 1, 1],
  U: ({ yearDay, weekday }) => weekNumber(yearDay, (weekday + 1) % 7),
  V: (parts) => [isoDay(parts)[1], 2],
  w: ({ weekday }) => [(weekday + 1) % 7, 1],
  W: ({ yearDay, weekday }) => weekNumber(yearDay, weekday),
  y: ({ year }) => [modulo(year, 100), 2],
  Y: ({ year }) => [year, 1],
  Z: (parts, thread) => parts.zoneName ?? localZoneName(thread, parts.isDst),
  '%': () => '%',
};

function localZoneName(thread: Thread, isDst: number): string {
  const zone = zoneOf(thread);
  return isDst < 0 ? '' : zone.nameAt(seasonsAround(zone, thread.host.clock.time())[Math.sign(isDst)]);
}

/** C's `mktime`. A part that is out of its range carries into the next. */
export function makeTimestamp(
  thread: Thread,
  { year, month, day, hour, minute, second, isDst }: TimeParts,
): number {
  const zone = zoneOf(thread);
  const [years, months] = divide(month - 1, 12);
  const wall = secondsOf(ordinalOf(year + years, months + 1, day), hour, minute, second);
  const standard = standardOffset(zone, wall);
  const timestamp = timestampOf(zone, wall, isDst === 0 ? 1 : 0);
  const agrees = isDst < 0 || wall - timestamp > standard === isDst > 0;
  return agrees ? timestamp : wall - standard - (isDst > 0 ? 3600 : 0);
}

function pad(field: Field, flags: string, width: number): string {
  const flag = flags.replace(/[#^]/g, '').slice(-1);
  if (typeof field === 'string') return field.padStart(width, flag === '0' ? '0' : ' ');
  const [value, usual, padding] = field;
  const least = flag === '-' ? width : Math.max(width, usual);
  if (flag === '' ? padding : flag !== '0') return String(value).padStart(least);
  return value < 0 ? `-${padded(-value, least - 1)}` : padded(value, least);
}

function recase(text: string, flags: string, letter: string): string {
  if (letter === 'P' || (flags.includes('#') && /[pZ]/.test(letter))) return text.toLowerCase();
  return flags.includes('^') || (flags.includes('#') && /[aAbBh]/.test(letter)) ? text.toUpperCase() : text;
}

function offsetText({ isDst, offset = 0 }: TimeParts, flags: string, width: number): string {
  if (isDst < 0) return '';
  const [hours, minutes] = divide(Math.floor(Math.abs(offset) / 60), 60);
  return pad(offset < 0 ? '-' : '+', flags, width) + pad([hours * 100 + minutes, 4], flags, width);
}

/** The parts must be in their ranges. A directive that is not known stays as it is. */
export function strftime(thread: Thread, format: string, parts: TimeParts): string {
  let length = format.length;
  thread.charge(length);
  return format.replace(
    DIRECTIVE,
    (whole, flags: string, digits: string, modifier: string, letter: string) => {
      const width = Number(digits);
      thread.step();
      thread.checkSize((length += width));
      if (MODIFIED[modifier]?.includes(letter) === false) return recase(pad(whole, flags, width), flags, '');
      if (letter === 'z') return offsetText(parts, flags, width);
      const shorthand = SHORTHANDS[letter];
      const field = shorthand
        ? strftime(thread, shorthand, parts)
        : (FIELDS[letter]?.(parts, thread) ?? whole);
      return recase(pad(field, flags, width), flags, letter);
    },
  );
}
