/** Between a `datetime` and the seconds since the epoch. One with no zone is in the host's local time. */
import { typeError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { asIndex } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { timestampArgument } from '../dates/arguments.js';
import { checkYear, divide, EPOCH_ORDINAL, MICROS_PER_SECOND, SECONDS_PER_DAY } from '../dates/calendar.js';
import { timestampOf, yearAt, zoneOf } from '../dates/zone.js';
import { inCalendar } from './construct.js';
import { wallOf } from './format.js';
import { addRounded } from './timedelta-methods.js';
import { Timedelta } from './timedelta.js';
import { Timezone, zoneArgument } from './timezone.js';
import { CalendarDate, Datetime } from './values.js';

function atWall(wall: number, microsecond: number, fold = 0): Datetime {
  const [days, seconds] = divide(wall, SECONDS_PER_DAY);
  return new Datetime(
    inCalendar(days + EPOCH_ORDINAL),
    seconds * MICROS_PER_SECOND + microsecond,
    null,
    fold,
  );
}

/** CPython looks a day away for a change of the clocks, and fails if that day is outside its calendar. */
function checkDayBeside(wall: number, fold: number): void {
  checkYear(yearAt(wall + (fold ? SECONDS_PER_DAY : -SECONDS_PER_DAY)));
}

export function datetimeAt(thread: Thread, timestamp: number, zone: Timezone | null): Datetime {
  const [carried, microsecond] = divide(
    Number(addRounded(0, (timestamp % 1) * MICROS_PER_SECOND)),
    MICROS_PER_SECOND,
  );
  const seconds = Math.trunc(timestamp) + carried;
  if (zone) return atWall(seconds, microsecond).shifted(0, zone.micros, zone);
  const local = zoneOf(thread);
  const wall = seconds + local.offsetAt(seconds);
  const datetime = atWall(wall, microsecond, Number(timestampOf(local, wall, 0) !== seconds));
  checkDayBeside(wall, 0);
  return datetime;
}

export function dateAt(thread: Thread, timestamp: number): CalendarDate {
  const seconds = Math.floor(timestamp);
  return new CalendarDate(atWall(seconds + zoneOf(thread).offsetAt(seconds), 0).ordinal);
}

export function now(this: Thread, tz?: Value): Datetime {
  return datetimeAt(this, this.host.clock.time(), zoneArgument(tz));
}

export function fromTimestamp(this: Thread, value: Value, tz?: Value): Datetime {
  const zone = zoneArgument(tz);
  if (!(value instanceof Float) && asIndex(this, value) === undefined)
    throw typeError(`argument must be int or float, not ${typeName(value)}`);
  return datetimeAt(this, timestampArgument(this, value), zone);
}

function localSeconds(thread: Thread, self: Datetime): number {
  checkDayBeside(wallOf(self), self.fold);
  return timestampOf(zoneOf(thread), wallOf(self), self.fold);
}

export function timestamp(this: Thread, self: Datetime): Float {
  if (self.zone) return new Timedelta(self.ordinal - EPOCH_ORDINAL, self.utcMicros).totalSeconds();
  return new Float(localSeconds(this, self) + self.clock[3] / MICROS_PER_SECOND);
}

function localOffset(thread: Thread, self: Datetime): number {
  checkDayBeside(wallOf(self), 1 - self.fold);
  return (wallOf(self) - localSeconds(thread, self)) * MICROS_PER_SECOND;
}

function localZone(thread: Thread, utc: Datetime): Timezone {
  const [local, seconds] = [zoneOf(thread), wallOf(utc)];
  return Timezone.of(new Timedelta(0, local.offsetAt(seconds) * MICROS_PER_SECOND), local.nameAt(seconds));
}

export function astimezone(this: Thread, self: Datetime, tz?: Value): Datetime {
  const wanted = zoneArgument(tz);
  if (wanted && wanted === self.zone) return self;
  const utc = self.shifted(0, -(self.zone?.micros ?? localOffset(this, self)));
  const zone = wanted ?? localZone(this, utc);
  return utc.shifted(0, zone.micros, zone);
}
