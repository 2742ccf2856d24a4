/** The members of `date`, and those that `time` and `datetime` have in the same form. */
import { takes } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type Native, type NativeMethod } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { valueError } from '../../runtime/errors.js';
import { toIndex } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { textOf } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { MAX_C_INT, strArgument } from '../../library/text/arguments.js';
import { sizedStr } from '../../library/text/code-points.js';
import { intArgument, timestampArgument } from '../dates/arguments.js';
import { checkedOrdinal, isoDayOf, MAX_ORDINAL, ordinalOfIsoDay, weekdayOf } from '../dates/calendar.js';
import { RecordTuple, RecordType } from '../dates/record.js';
import { strptime, type ParsedTime } from '../dates/strptime.js';
import { structTime } from '../dates/struct-time.js';
import { constructorOf, DATE_FORM, inCalendar, replacers } from './construct.js';
import { formatMoment, partsOf } from './format.js';
import { IsoReader } from './iso.js';
import { Timedelta } from './timedelta.js';
import { dateAt } from './timestamps.js';
import { dateType } from './types.js';
import { CalendarDate, type Moment } from './values.js';

const isoCalendarType = new RecordType('datetime.IsoCalendarDate', ['year', 'week', 'weekday']);

export function strftimeEntry(): Entry<Native> {
  function strftime(this: Thread, self: Moment, format: Value): Value {
    return sizedStr(this, formatMoment(this, self, textOf(strArgument(format, 'strftime() argument 1'))));
  }
  return inC(strftime, 'self, format');
}

/** The class methods that read a text. */
export function readers(
  kind: 'date' | 'time' | 'datetime',
  make: (parsed: ParsedTime) => Moment,
): Record<string, Entry<Native>> {
  function fromisoformat(this: Thread, text: Value): Moment {
    return new IsoReader(this, text)[kind]();
  }
  function parse(this: Thread, text: Value, format: Value): Moment {
    return make(
      strptime(
        this,
        strArgument(text, 'strptime() argument 1'),
        strArgument(format, 'strptime() argument 2'),
      ),
    );
  }
  return { fromisoformat: [fromisoformat, 1], strptime: [parse, 2, 2, takes] };
}

/** The class methods that name a day. */
export function dayMakers(kind: new (ordinal: number) => Moment): Record<string, Entry<Native>> {
  function fromordinal(this: Thread, value: Value): Moment {
    const ordinal = intArgument(this, value);
    if (ordinal < 1) throw valueError('ordinal must be >= 1');
    return new kind(inCalendar(ordinal));
  }
  function fromisocalendar(this: Thread, ...parts: Value[]): Moment {
    const [year, week, weekday] = parts.map((part) => {
      const number = Number(toIndex(this, part));
      if (number > MAX_C_INT || number < ~MAX_C_INT) throw valueError('ISO calendar component out of range');
      return number;
    });
    return new kind(inCalendar(ordinalOfIsoDay(year, week, weekday)));
  }
  return {
    fromordinal: [fromordinal, 1, 1, takes],
    fromisocalendar: inC(fromisocalendar, 'year, week, day'),
  };
}

function ctime(this: Thread, self: Moment): Value {
  return formatMoment(this, self, '%a %b %e %T %Y');
}

function today(this: Thread): Moment {
  return dateAt(this, this.host.clock.time());
}

function fromtimestamp(this: Thread, value: Value): Moment {
  return dateAt(this, timestampArgument(this, value));
}

export type Methods<Self> = Record<string, Entry<NativeMethod<Self>>>;

export const dateTable = typeTable<CalendarDate>(dateType, {
  construct: constructorOf(DATE_FORM),
  get statics(): Record<string, Entry<Native>> {
    return {
      ...readers('date', ({ year, month, day }) => new CalendarDate(checkedOrdinal(year, month, day))),
      ...dayMakers(CalendarDate),
      fromtimestamp: [fromtimestamp, 1],
      today: [today, 0],
    };
  },
  get methods(): Methods<CalendarDate> {
    return {
      ...replacers(DATE_FORM),
      ctime: [ctime, 0],
      isocalendar: [(self) => new RecordTuple(isoCalendarType, isoDayOf(self.ordinal)), 0],
      isoformat: [(self) => self.dayText(), 0],
      isoweekday: [(self) => weekdayOf(self.ordinal) + 1, 0],
      strftime: strftimeEntry(),
      timetuple: [(self) => structTime(partsOf(self)), 0],
      toordinal: [(self) => self.ordinal, 0],
      weekday: [(self) => weekdayOf(self.ordinal), 0],
    };
  },
  properties: {
    ...dateType.withConstants({
      min: new CalendarDate(1),
      max: new CalendarDate(MAX_ORDINAL),
      resolution: new Timedelta(1, 0),
    }),
    year: (self) => self.day[0],
    month: (self) => self.day[1],
    day: (self) => self.day[2],
  },
});

export const isoCalendarTable = typeTable<RecordTuple>(isoCalendarType, {
  properties: isoCalendarType.properties(),
});
