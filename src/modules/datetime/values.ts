/** `date`, `time` and `datetime`, with their operators. All are immutable. */
import { overflowError, typeError } from '../../runtime/errors.js';
import { compareNumbers } from '../../runtime/operations/compare.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import type { Type } from '../../runtime/values/type.js';
import {
  EmlObject,
  type BinaryOperator,
  type ComparisonOperator,
  type Value,
} from '../../runtime/values/value.js';
import {
  dayOf,
  divide,
  hoursMinutesSeconds,
  MAX_ORDINAL,
  MICROS_PER_SECOND,
  padded,
  type Day,
} from '../dates/calendar.js';
import { formatMoment } from './format.js';
import { clockText, MICROS_PER_DAY, Timedelta } from './timedelta.js';
import type { Timezone } from './timezone.js';
import { datetimeType, dateType, timeType } from './types.js';

/** The day on which a bare time is formatted: January 1, 1900. */
const DEFAULT_ORDINAL = 693_596;

/** What the three share. A date is at midnight in no zone, and a time is on a fixed day. */
export abstract class Moment extends EmlObject {
  /** `micros` is since midnight. */
  constructor(
    readonly ordinal: number,
    readonly micros = 0,
    readonly zone: Timezone | null = null,
    readonly fold = 0,
  ) {
    super();
    if (ordinal < 1 || ordinal > MAX_ORDINAL) throw overflowError('date value out of range');
  }

  get day(): Day {
    return dayOf(this.ordinal);
  }

  get clock(): [hour: number, minute: number, second: number, microsecond: number] {
    const [seconds, microsecond] = divide(this.micros, MICROS_PER_SECOND);
    return [...hoursMinutesSeconds(seconds), microsecond];
  }

  /** Since midnight of its day, but in UTC if it has a zone. */
  get utcMicros(): number {
    return this.micros - (this.zone?.micros ?? 0);
  }

  dayText(): string {
    const [year, month, day] = this.day;
    return `${padded(year, 4)}-${padded(month)}-${padded(day)}`;
  }

  timeText(): string {
    return clockText(this.micros) + (this.zone?.offsetText() ?? '');
  }

  override format(thread: Thread, spec: string): string | undefined {
    return spec === '' ? undefined : formatMoment(thread, this, spec);
  }

  /** As in CPython, that of one with no zone varies with the seed of the hashes of strs. */
  override hash(thread: Thread): number {
    if (!this.zone) return hash(thread, `${this.ordinal} ${this.micros}`);
    return new Timedelta(this instanceof Time ? 0 : this.ordinal, this.utcMicros).hash(thread);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!this.isLike(other)) return undefined;
    if (!this.zone !== !other.zone && (operator === '==' || operator === '!=')) return operator === '!=';
    this.checkZones('compare', other);
    return compareNumbers(
      operator,
      (this.ordinal - other.ordinal) * MICROS_PER_DAY + (this.utcMicros - other.utcMicros),
      0,
    );
  }

  protected isLike(other: Value): other is Moment {
    return other instanceof Moment && other.type === this.type;
  }

  protected checkZones(verb: string, other: Moment): void {
    if (!this.zone !== !other.zone)
      throw typeError(`can't ${verb} offset-naive and offset-aware ${this.type.shortName}s`);
  }

  /** The arguments that a `repr` shows for the time of day, the zone and the fold. */
  protected shownTime(): [clock: string, zone: string, fold: string] {
    const { clock } = this;
    const shown = clock.slice(0, clock[3] ? 4 : clock[2] ? 3 : 2).join(', ');
    return [shown, this.zone ? `, tzinfo=${this.zone.repr()}` : '', this.fold ? ', fold=1' : ''];
  }
}

export class Time extends Moment {
  constructor(micros: number, zone: Timezone | null = null, fold = 0) {
    super(DEFAULT_ORDINAL, micros, zone, fold);
  }

  get type(): Type {
    return timeType;
  }

  on(ordinal: number): Datetime {
    return new Datetime(ordinal, this.micros, this.zone, this.fold);
  }

  override repr(): string {
    return `datetime.time(${this.shownTime().join('')})`;
  }

  override str(): string {
    return this.timeText();
  }
}

export class CalendarDate extends Moment {
  get type(): Type {
    return dateType;
  }

  override repr(): string {
    return `datetime.date(${this.day.join(', ')})`;
  }

  override str(): string {
    return this.dayText();
  }

  /** A date takes no notice of what is less than a day. */
  shifted(days: number, _micros: number): CalendarDate {
    return new CalendarDate(this.ordinal + days);
  }

  override binary(
    _thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (operator === '+' && other instanceof Timedelta) return this.shifted(other.days, other.micros);
    if (operator !== '-' || reflected) return undefined;
    if (other instanceof Timedelta) return this.shifted(-other.days, -other.micros);
    if (!this.isLike(other)) return undefined;
    this.checkZones('subtract', other);
    return new Timedelta(this.ordinal - other.ordinal, this.utcMicros - other.utcMicros);
  }
}

export class Datetime extends CalendarDate {
  override get type(): Type {
    return datetimeType;
  }

  override repr(): string {
    const [clock, zone, fold] = this.shownTime();
    return `datetime.datetime(${this.day.join(', ')}, ${clock}${fold}${zone})`;
  }

  override str(): string {
    return `${this.dayText()} ${this.timeText()}`;
  }

  override shifted(days: number, micros: number, zone = this.zone): Datetime {
    const [carried, rest] = divide(this.micros + micros, MICROS_PER_DAY);
    return new Datetime(this.ordinal + days + carried, rest, zone);
  }
}
