import { typeTable } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { typeError } from '../../runtime/errors.js';
import { attemptIterator, toArray } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, makeStr, textOf } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { intArgument } from './arguments.js';
import {
  dayOf,
  divide,
  EPOCH_ORDINAL,
  hoursMinutesSeconds,
  ordinalOf,
  SECONDS_PER_DAY,
  weekdayOf,
} from './calendar.js';
import { RecordTuple, RecordType } from './record.js';

/** What a `struct_time` holds. Nothing makes its parts agree. */
export interface TimeParts {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  /** 0 for Monday. */
  readonly weekday: number;
  /** From 1. */
  readonly yearDay: number;
  /** -1 if that is unknown. */
  readonly isDst: number;
  readonly zoneName?: string | undefined;
  readonly offset?: number | undefined;
}

const LENGTH = 9;
const FIELDS = 'year mon mday hour min sec wday yday isdst zone gmtoff'
  .split(' ')
  .map((name) => `tm_${name}`);
const structTimeType = new RecordType('time.struct_time', FIELDS, LENGTH);

/** For whole seconds since 1970 began. */
export function partsAt(wall: number, isDst = -1): TimeParts {
  const [days, seconds] = divide(wall, SECONDS_PER_DAY);
  const ordinal = days + EPOCH_ORDINAL;
  const [year, month, day] = dayOf(ordinal);
  const [hour, minute, second] = hoursMinutesSeconds(seconds);
  return {
    year,
    month,
    day,
    hour,
    minute,
    second,
    weekday: weekdayOf(ordinal),
    yearDay: ordinal - ordinalOf(year, 1, 0),
    isDst,
  };
}

export function structTime(parts: TimeParts): RecordTuple {
  const { year, month, day, hour, minute, second, weekday, yearDay, isDst, zoneName, offset = null } = parts;
  const zone = zoneName === undefined ? null : makeStr(zoneName);
  return new RecordTuple(structTimeType, [
    year,
    month,
    day,
    hour,
    minute,
    second,
    weekday,
    yearDay,
    isDst,
    zone,
    offset,
  ]);
}

export function partsArgument(thread: Thread, value: Value, caller: string): TimeParts {
  if (!(value instanceof Tuple)) throw typeError('Tuple or struct_time argument required');
  if (value.length !== LENGTH) throw typeError(`${caller}(): illegal time tuple argument`);
  const [year, month, day, hour, minute, second, weekday, yearDay, isDst] = value.items.map((item) =>
    intArgument(thread, item),
  );
  const [zone, gmtoff = null] = value instanceof RecordTuple ? value.values.slice(LENGTH) : [];
  const zoneName = isStr(zone) ? textOf(zone) : undefined;
  return {
    year,
    month,
    day,
    hour,
    minute,
    second,
    weekday,
    yearDay,
    isDst,
    zoneName,
    offset: gmtoff === null ? 0 : intArgument(thread, gmtoff),
  };
}

function construct(this: Thread, sequence: Value): RecordTuple {
  const iterator = attemptIterator(this, sequence);
  if (!iterator) throw typeError('constructor requires a sequence');
  const values = toArray(this, iterator);
  if (values.length >= LENGTH && values.length <= FIELDS.length)
    return new RecordTuple(structTimeType, values);
  const bound = values.length < LENGTH ? `least ${LENGTH}` : `most ${FIELDS.length}`;
  throw typeError(`time.struct_time() takes an at ${bound}-sequence (${values.length}-sequence given)`);
}

export const structTimeTable = typeTable<RecordTuple>(structTimeType, {
  construct: inC(construct, 'sequence', { name: 'structseq' }),
  get properties() {
    return structTimeType.properties();
  },
});
