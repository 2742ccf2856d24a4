/** Makes one time of the fields that a format took. Where two directives give the same part, the later wins. */
import { valueError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr, type Str } from '../../runtime/values/text.js';
import { callBuiltin } from '../general.js';
import {
  checkedOrdinal,
  checkYear,
  DAY_NAMES,
  dayOf,
  MICROS_PER_SECOND,
  MONTH_NAMES,
  ordinalOf,
  ordinalOfIsoDay,
  weekdayOf,
} from './calendar.js';
import { matchFormat } from './strptime-format.js';
import type { TimeParts } from './struct-time.js';
import { seasonsAround, zoneOf } from './zone.js';

export interface ParsedTime extends TimeParts {
  readonly microsecond: number;
  readonly offsetMicros: number | undefined;
}

const DEFAULT_YEAR = 1900;
/** Stands in for the default year while February 29 is checked. */
const LEAP_YEAR = 1904;
const LAST_SHORT_YEAR_OF_2000S = 68;
const AND_A_WEEKDAY = "and a weekday directive ('%A', '%a', '%w', or '%u').";

class Fields {
  constructor(
    private readonly thread: Thread,
    readonly texts: ReadonlyMap<string, string>,
  ) {}

  /** The last of these directives in the format. */
  latest(letters: string): string {
    let latest = '';
    for (const letter of this.texts.keys()) if (letters.includes(letter)) latest = letter;
    return latest;
  }

  /** What the last of these directives gives, on the scale that they share. */
  number(letters: string): number | undefined {
    const letter = this.latest(letters);
    const text = this.texts.get(letter);
    if (text === undefined) return undefined;
    if ('aA'.includes(letter)) return indexAmong(DAY_NAMES, text);
    if ('bB'.includes(letter)) return indexAmong(MONTH_NAMES, text) + 1;
    const number = this.int(letter === 'f' ? text.padEnd(6, '0') : text);
    if ('uw'.includes(letter)) return (number + 6) % 7;
    if (letter === 'I') return (number % 12) + (this.texts.get('p')?.toLowerCase() === 'pm' ? 12 : 0);
    return letter === 'y' ? number + (number <= LAST_SHORT_YEAR_OF_2000S ? 2000 : 1900) : number;
  }

  offsetMicros(): number | undefined {
    const text = this.texts.get('z');
    if (text === undefined) return undefined;
    if (text === 'Z') return 0;
    const hasColon = text[3] === ':';
    const [minutesAt, secondsAt] = hasColon ? [4, 7] : [3, 5];
    if (hasColon && text.length > 6 && text[6] !== ':') throw valueError(`Inconsistent use of : in ${text}`);
    const pairAt = (start: number): number => this.int(text.slice(start, start + 2) || '0');
    const seconds = pairAt(1) * 3600 + pairAt(minutesAt) * 60 + pairAt(secondsAt);
    const micros = seconds * MICROS_PER_SECOND + this.int(text.slice(secondsAt + 3).padEnd(6, '0'));
    return text.startsWith('-') ? 0 - micros : micros;
  }

  private int(digits: string): number {
    return /^\d+$/.test(digits) ? Number(digits) : Number(callBuiltin(this.thread, 'int', [makeStr(digits)]));
  }
}

function indexAmong(names: readonly string[], start: string): number {
  return names.findIndex((name) => name.toUpperCase().startsWith(start.toUpperCase()));
}

function checkIsoFields(fields: Fields): void {
  const has = (letters: string): boolean => fields.latest(letters) !== '';
  if (has('G')) {
    if (has('j'))
      throw valueError(
        "Day of the year directive '%j' is not compatible with ISO year directive '%G'. Use '%Y' instead.",
      );
    if (!has('V') || !has('aAuw'))
      throw valueError(
        `ISO year directive '%G' must be used with the ISO week directive '%V' ${AND_A_WEEKDAY}`,
      );
  } else if (has('V')) {
    throw valueError(
      has('yY') && has('aAuw')
        ? "ISO week directive '%V' is incompatible with the year directive '%Y'. Use the ISO year '%G' instead."
        : `ISO week directive '%V' must be used with the ISO year directive '%G' ${AND_A_WEEKDAY}`,
    );
  }
}

/** The day that a week and a weekday name. Week 0 is the one that the year starts in. */
function ordinalByWeek(fields: Fields, year: number, weekday: number): number | undefined {
  const [week, isoYear] = [fields.number('UW'), fields.number('G')];
  if (week === undefined)
    return isoYear === undefined
      ? undefined
      : ordinalOfIsoDay(isoYear, fields.number('V') as number, weekday + 1);
  const intoWeek = (day: number): number => (fields.latest('UW') === 'U' ? (day + 1) % 7 : day);
  const newYear = checkedOrdinal(year, 1, 1);
  const lead = intoWeek(weekdayOf(newYear));
  return newYear - lead + 7 * (week > 0 && lead === 0 ? week - 1 : week) + intoWeek(weekday);
}

function dateOf(fields: Fields): Pick<TimeParts, 'year' | 'month' | 'day' | 'weekday' | 'yearDay'> {
  checkIsoFields(fields);
  const [givenYear, givenMonth = 1, givenDay = 1, weekday, yearDay] = ['yY', 'bBm', 'd', 'aAuw', 'j'].map(
    (letters) => fields.number(letters),
  );
  const isBareLeapDay = givenYear === undefined && givenMonth === 2 && givenDay === 29;
  const baseYear = givenYear ?? (isBareLeapDay ? LEAP_YEAR : DEFAULT_YEAR);
  let ordinal = yearDay && checkedOrdinal(baseYear, 1, 1) + yearDay - 1;
  if (weekday !== undefined) ordinal ??= ordinalByWeek(fields, baseYear, weekday);
  ordinal ??= checkedOrdinal(baseYear, givenMonth, givenDay);
  const [year, month, day] = dayOf(ordinal);
  checkYear(year);
  const countedFrom = fields.latest('GUW') === 'G' ? year : Math.min(year, baseYear);
  return {
    year: isBareLeapDay ? DEFAULT_YEAR : year,
    month,
    day,
    weekday: weekday ?? weekdayOf(ordinal),
    yearDay: yearDay ?? ordinal - ordinalOf(countedFrom, 1, 0),
  };
}

export function strptime(thread: Thread, text: Str, format: Str): ParsedTime {
  const zone = zoneOf(thread);
  // The last is summer time's, unless it is among the others.
  const zoneNames = (): string[] => [
    'UTC',
    'GMT',
    ...seasonsAround(zone, thread.host.clock.time()).map((time) => zone.nameAt(time)),
  ];
  const fields = new Fields(thread, matchFormat(thread, text, format, zoneNames));
  const [hour, minute, second, microsecond] = ['HI', 'M', 'S', 'f'].map(
    (letters) => fields.number(letters) ?? 0,
  );
  const offsetMicros = fields.offsetMicros();
  const offset = offsetMicros && Math.trunc(offsetMicros / MICROS_PER_SECOND) + 0;
  const zoneName = fields.texts.get('Z');
  const isDst = zoneName === undefined ? -1 : Number(indexAmong(zoneNames(), zoneName) === 3);
  return { ...dateOf(fields), hour, minute, second, microsecond, isDst, zoneName, offset, offsetMicros };
}
