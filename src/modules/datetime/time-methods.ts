/** The members of `time` and `datetime`. */
import { takes } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { typeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from '../../library/text/arguments.js';
import { wrongType } from '../dates/arguments.js';
import { MAX_ORDINAL } from '../dates/calendar.js';
import type { ParsedTime } from '../dates/strptime.js';
import { structTime } from '../dates/struct-time.js';
import { checkedTime, constructorOf, DATETIME_FORM, replacers, TIME_FORM } from './construct.js';
import { dayMakers, readers, strftimeEntry, type Methods } from './date-methods.js';
import { partsOf } from './format.js';
import { isoTime } from './iso.js';
import { MICROS_PER_DAY, Timedelta } from './timedelta.js';
import { astimezone, fromTimestamp, now, timestamp } from './timestamps.js';
import { Timezone, zoneArgument } from './timezone.js';
import { datetimeType, timeType } from './types.js';
import { CalendarDate, Datetime, Time, type Moment } from './values.js';

const ZONE_METHODS: Methods<Moment> = {
  dst: [() => null, 0],
  tzname: [({ zone }) => zone && makeStr(zone.str()), 0],
  utcoffset: [({ zone }) => zone && zone.offset, 0],
};

const CLOCK_PROPERTIES: Record<string, (self: Moment) => Value> = {
  hour: (self) => self.clock[0],
  minute: (self) => self.clock[1],
  second: (self) => self.clock[2],
  microsecond: (self) => self.clock[3],
  tzinfo: (self) => self.zone,
  fold: (self) => self.fold,
};

function parsedZone({ offsetMicros, zoneName }: ParsedTime): Timezone | null {
  return offsetMicros === undefined ? null : Timezone.of(new Timedelta(0, offsetMicros), zoneName);
}

function parsedTime(parsed: ParsedTime): Moment {
  return checkedTime([parsed.hour, parsed.minute, parsed.second, parsed.microsecond], parsedZone(parsed));
}

function parsedDatetime(parsed: ParsedTime): Moment {
  const { year, month, day, hour, minute, second, microsecond } = parsed;
  return DATETIME_FORM.make([year, month, day, hour, minute, second, microsecond], parsedZone(parsed), 0);
}

function timeIsoformat(self: Moment, timespec: Value = 'auto'): Str {
  return isoTime(self, textOf(strArgument(timespec, 'isoformat() argument 1')));
}

function isoformat(self: Datetime, separator: Value = 'T', timespec: Value = 'auto'): Str {
  const argument = 'isoformat() argument 1';
  if (!isStr(separator)) throw wrongType(argument, 'a unicode character', separator);
  if (separator.length !== 1)
    throw typeError(`${argument} must be a unicode character, not a string of length ${separator.length}`);
  return makeStr(
    self.dayText() +
      textOf(separator) +
      isoTime(self, textOf(strArgument(timespec, 'isoformat() argument 2'))),
  );
}

function combine(date: Value, time: Value, tzinfo?: Value): Datetime {
  if (!(date instanceof CalendarDate)) throw wrongType('combine() argument 1', 'datetime.date', date);
  if (!(time instanceof Time)) throw wrongType('combine() argument 2', 'datetime.time', time);
  return new Datetime(
    date.ordinal,
    time.micros,
    tzinfo === undefined ? time.zone : zoneArgument(tzinfo),
    time.fold,
  );
}

function utcnow(this: Thread): Datetime {
  return now.call(this, Timezone.utc).shifted(0, 0, null);
}

function utcfromtimestamp(this: Thread, value: Value): Datetime {
  return fromTimestamp.call(this, value, Timezone.utc).shifted(0, 0, null);
}

function utctimetuple(self: Datetime): Value {
  return structTime({ ...partsOf(self.shifted(0, self.utcMicros - self.micros)), isDst: 0 });
}

export const timeTable = typeTable<Time>(timeType, {
  construct: constructorOf(TIME_FORM),
  statics: readers('time', parsedTime),
  get methods() {
    return {
      ...ZONE_METHODS,
      ...replacers(TIME_FORM),
      isoformat: inC(timeIsoformat, 'self, timespec='),
      strftime: strftimeEntry(),
    };
  },
  properties: {
    ...timeType.withConstants({
      min: new Time(0),
      max: new Time(MICROS_PER_DAY - 1),
      resolution: new Timedelta(0, 1),
    }),
    ...CLOCK_PROPERTIES,
  },
});

export const datetimeTable = typeTable<Datetime>(datetimeType, {
  construct: constructorOf(DATETIME_FORM),
  get statics(): Record<string, Entry<Native>> {
    return {
      ...readers('datetime', parsedDatetime),
      ...dayMakers(Datetime),
      combine: inC(combine, 'date, time, tzinfo='),
      fromtimestamp: inC(fromTimestamp, 'timestamp, tz='),
      now: inC(now, 'tz='),
      today: [now, 0],
      utcfromtimestamp: [utcfromtimestamp, 1, 1, takes],
      utcnow: [utcnow, 0],
    };
  },
  get methods(): Methods<Datetime> {
    return {
      ...ZONE_METHODS,
      ...replacers(DATETIME_FORM),
      astimezone: inC(astimezone, 'self, tz='),
      date: [(self) => new CalendarDate(self.ordinal), 0],
      isoformat: inC(isoformat, 'self, sep=, timespec='),
      time: [(self) => new Time(self.micros, null, self.fold), 0],
      timestamp: [timestamp, 0],
      timetz: [(self) => new Time(self.micros, self.zone, self.fold), 0],
      utctimetuple: [utctimetuple, 0],
    };
  },
  properties: {
    ...datetimeType.withConstants({
      min: new Datetime(1),
      max: new Datetime(MAX_ORDINAL, MICROS_PER_DAY - 1),
      resolution: new Timedelta(0, 1),
    }),
    ...CLOCK_PROPERTIES,
  },
});
