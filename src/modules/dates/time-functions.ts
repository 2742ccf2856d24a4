/** The members of the module `time` that deal with the calendar. */
import { expected, takes } from '../../runtime/calls/arity.js';
import { functions } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Module } from '../../runtime/values/module.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from '../../library/text/arguments.js';
import { sizedStr } from '../../library/text/code-points.js';
import { timestampArgument } from './arguments.js';
import { makeTimestamp, strftime } from './strftime.js';
import { strptime } from './strptime.js';
import { partsArgument, partsAt, structTime, structTimeTable, type TimeParts } from './struct-time.js';
import { seasonsAround, standardOffset, zoneOf } from './zone.js';

function secondsOrNow(thread: Thread, value: Value = null): number {
  return Math.floor(value === null ? thread.host.clock.time() : timestampArgument(thread, value));
}

function localParts(thread: Thread, value?: Value): TimeParts {
  const [zone, timestamp] = [zoneOf(thread), secondsOrNow(thread, value)];
  const offset = zone.offsetAt(timestamp);
  const isDst = Number(offset > standardOffset(zone, timestamp));
  return { ...partsAt(timestamp + offset, isDst), zoneName: zone.nameAt(timestamp), offset };
}

/** A zero may stand for the first month or day. */
function printableParts(thread: Thread, value: Value | undefined, caller: string): TimeParts {
  if (value === undefined) return localParts(thread);
  const parts = partsArgument(thread, value, caller);
  const { month, day, hour, minute, second, yearDay } = parts;
  const weekday = (parts.weekday + 1) % 7;
  const ranges = {
    month: [month, 12],
    'day of month': [day, 31],
    hour: [hour, 23],
    minute: [minute, 59],
    seconds: [second, 61],
    'day of week': [weekday, 6],
    'day of year': [yearDay, 366],
  };
  for (const [name, [part, most]] of Object.entries(ranges))
    if (part < 0 || part > most) throw valueError(`${name} out of range`);
  return { ...parts, month: month || 1, day: day || 1, weekday: (weekday + 6) % 7, yearDay: yearDay || 1 };
}

function gmtime(this: Thread, value?: Value): Value {
  return structTime({ ...partsAt(secondsOrNow(this, value), 0), zoneName: 'GMT', offset: 0 });
}

function localtime(this: Thread, value?: Value): Value {
  return structTime(localParts(this, value));
}

function asctime(this: Thread, value?: Value): Str {
  return strftime(this, '%c', printableParts(this, value, 'asctime'));
}

function ctime(this: Thread, value?: Value): Str {
  return strftime(this, '%c', localParts(this, value));
}

function mktime(this: Thread, value: Value): Float {
  return new Float(makeTimestamp(this, partsArgument(this, value, 'mktime')));
}

function format(this: Thread, template: Value, value?: Value): Str {
  const text = textOf(strArgument(template, 'strftime() argument 1'));
  return sizedStr(this, strftime(this, text, printableParts(this, value, 'strftime')));
}

function parse(this: Thread, text: Value, template: Value = '%a %b %d %H:%M:%S %Y'): Value {
  const [first, second] = [text, template].map((argument, index) => {
    if (isStr(argument)) return argument;
    throw typeError(`strptime() argument ${index} must be str, not ${repr(this, typeOf(argument))}`);
  });
  return structTime(strptime(this, first, second));
}

/** The module's `__getattr__`, as asking the host about its zone takes too long to do at every import. */
function zoneConstant(this: Thread, name: Value): Value {
  const zone = zoneOf(this);
  const seasons = seasonsAround(zone, this.host.clock.time());
  const [standard, summer] = seasons.map((time) => 0 - zone.offsetAt(time));
  if (name === 'timezone') return standard;
  if (name === 'altzone') return summer;
  if (name === 'daylight') return Number(standard !== summer);
  if (name === 'tzname') return new Tuple(seasons.map((time) => makeStr(zone.nameAt(time))));
  return new Module('time', undefined).missingAttribute(this, textOf(strArgument(name, 'attribute name')));
}

export function calendarMembers(): Record<string, Value> {
  const [run, min, max, wording] = inPython(parse, 'data_string, format=', { name: '_strptime_time' });
  return {
    ...functions(
      {
        __getattr__: [zoneConstant, 1],
        asctime: [asctime, 0, 1, expected],
        ctime: [ctime, 0, 1, takes],
        gmtime: [gmtime, 0, 1, takes],
        localtime: [localtime, 0, 1, takes],
        mktime: [mktime, 1],
        strftime: [format, 1, 2, takes],
        strptime: [run, min, max, wording],
      },
      'time',
    ),
    struct_time: structTimeTable.type,
  };
}
