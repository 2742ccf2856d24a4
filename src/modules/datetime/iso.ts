/** The forms of ISO 8601 that `fromisoformat` reads and `isoformat` writes. */
import { typeError, valueError } from '../../runtime/errors.js';
import { quote } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { checkedOrdinal, dayOf, MICROS_PER_SECOND, ordinalOfIsoDay, type Day } from '../dates/calendar.js';
import { checkedTime, inCalendar } from './construct.js';
import { clockText, Timedelta } from './timedelta.js';
import { Timezone } from './timezone.js';
import { CalendarDate, type Datetime, type Moment, type Time } from './values.js';

const DAY = /^(\d{4})(-?)(?:(\d\d)\2(\d\d)|W(\d\d)(?:\2(\d)|$))/;
/** After a week, digits may be a weekday or a time. The reading that leaves the time whole pairs is taken. */
const DAY_AND_TIME =
  /^(\d{4}-W\d\d(?=-\d\d|[^-]|$)|\d{4}-.{5}|\d{4}W\d\d(?=(?:\d(?:\d\d)+)?(?!\d))|.{8})(?:.(.*))?$/su;
const CLOCK = /^(\d\d)(?:(:?)(\d\d)(?:\2(\d\d)(?:(?:[.,]|(?<=^\d{6})(?=\d\d))(\d+))?)?)?/;
const TIMESPEC_LENGTHS = new Map([
  ['hours', 2],
  ['minutes', 5],
  ['seconds', 8],
  ['milliseconds', 12],
  ['microseconds', 15],
]);

export function isoTime(moment: Moment, timespec: string): string {
  if (timespec === 'auto') return moment.timeText();
  const length = TIMESPEC_LENGTHS.get(timespec);
  if (!length) throw valueError('Unknown timespec value');
  return `${clockText(moment.micros)}.000000`.slice(0, length) + (moment.zone?.offsetText() ?? '');
}

export class IsoReader {
  private readonly text: string;

  constructor(
    private readonly thread: Thread,
    value: Value,
  ) {
    if (!isStr(value)) throw typeError('fromisoformat: argument must be str');
    thread.charge(value.length);
    this.text = textOf(value);
  }

  date(): CalendarDate {
    if (![7, 8, 10].includes(new TextEncoder().encode(this.text).length)) this.fail();
    return new CalendarDate(checkedOrdinal(...this.day(this.text)));
  }

  time(): Time {
    const [clock, zone] = this.clockAndZone(this.text.replace(/^T/, ''));
    return timeOfDay(clock, zone);
  }

  datetime(): Datetime {
    const [, dayText, timeText = '00'] = DAY_AND_TIME.exec(this.text) ?? this.fail();
    const day = this.day(dayText);
    const [clock, zone] = this.clockAndZone(timeText);
    const ordinal = checkedOrdinal(...day);
    return timeOfDay(clock, zone).on(inCalendar(ordinal + Number(clock[0] === 24)));
  }

  private fail(): never {
    throw valueError(`Invalid isoformat string: ${quote(this.text)}`);
  }

  private day(text: string): Day {
    const [, year, , month, day, week, weekday = '1'] = DAY.exec(text) ?? this.fail();
    if (month) return [Number(year), Number(month), Number(day)];
    const byWeek = (): Day => dayOf(ordinalOfIsoDay(Number(year), Number(week), Number(weekday)));
    return this.thread.attempt(byWeek, exceptionTypes.ValueError, () => this.fail());
  }

  /** Before a zone, CPython passes over one stray character, or over any after six digits of a fraction. */
  private clock(text: string, precedesZone: boolean): number[] {
    const [whole, hour, , minute = '0', second = '0', fraction = ''] = CLOCK.exec(text) ?? this.fail();
    const rest = text.slice(whole.length);
    const isPassedOver =
      precedesZone && (fraction === '' ? /^[^.,\x80-\uffff]$/.test(rest) : fraction.length >= 6);
    if (rest !== '' && !isPassedOver) this.fail();
    return [hour, minute, second, fraction.slice(0, 6).padEnd(6, '0')].map(Number);
  }

  private clockAndZone(text: string): [number[], Timezone | null] {
    const start = text.search(/[-+Z]/);
    if (start < 0) return [this.clock(text, false), null];
    const clock = this.clock(text.slice(0, start), true);
    if (text[start] === 'Z') return start === text.length - 1 ? [clock, Timezone.utc] : this.fail();
    const [hours, minutes, seconds, micros] = this.clock(text.slice(start + 1), false);
    const offset = (hours * 3600 + minutes * 60 + seconds) * MICROS_PER_SECOND + micros;
    return [clock, Timezone.of(new Timedelta(0, text[start] === '-' ? -offset : offset))];
  }
}

/** 24:00 is the midnight that ends a day. */
function timeOfDay([hour, ...rest]: readonly number[], zone: Timezone | null): Time {
  if (hour === 24 && rest.some(Boolean))
    throw valueError('minute, second, and microsecond must be 0 when hour is 24');
  return checkedTime([hour === 24 ? 0 : hour, ...rest], zone);
}
