import { typeTable, type Entry, type NativeMethod } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { makeStr, textOf } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from '../../library/text/arguments.js';
import { wrongType } from '../dates/arguments.js';
import { MICROS_PER_SECOND } from '../dates/calendar.js';
import { Timedelta } from './timedelta.js';
import { Timezone } from './timezone.js';
import { timezoneType } from './types.js';
import { Datetime } from './values.js';

const MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;

function construct(offset: Value, name?: Value): Timezone {
  if (!(offset instanceof Timedelta)) throw wrongType('timezone() argument 1', 'datetime.timedelta', offset);
  return Timezone.of(offset, name === undefined ? name : textOf(strArgument(name, 'timezone() argument 2')));
}

/** A method that is given a datetime, and gives the same for any. */
function fixed(name: string, answer: (self: Timezone) => Value): Entry<NativeMethod<Timezone>> {
  const run = (self: Timezone, when: Value): Value => {
    if (when === null || when instanceof Datetime) return answer(self);
    throw typeError(`${name}(dt) argument must be a datetime instance or None, not ${typeName(when)}`);
  };
  return [run, 1];
}

function fromutc(self: Timezone, when: Value): Datetime {
  if (!(when instanceof Datetime)) throw typeError('fromutc: argument must be a datetime');
  if (when.zone !== self) throw valueError('fromutc: dt.tzinfo is not self');
  return when.shifted(0, self.micros);
}

export const timezoneTable = typeTable<Timezone>(timezoneType, {
  construct: inC(construct, 'offset, name='),
  methods: {
    dst: fixed('dst', () => null),
    fromutc: [fromutc, 1],
    tzname: fixed('tzname', (self) => makeStr(self.str())),
    utcoffset: fixed('utcoffset', (self) => self.offset),
  },
  properties: timezoneType.withConstants({
    min: Timezone.of(new Timedelta(-1, MICROS_PER_MINUTE)),
    max: Timezone.of(new Timedelta(1, -MICROS_PER_MINUTE)),
    utc: Timezone.utc,
  }),
});
