/** Makes dates and times of their parts, with Python's checks in Python's order. */
import type { Entry, Native } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { valueError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';
import { toCInt } from '../../library/text/arguments.js';
import { intArgument } from '../dates/arguments.js';
import { checkedOrdinal, checkRange, checkYear, dayOf, MICROS_PER_SECOND } from '../dates/calendar.js';
import { zoneArgument } from './timezone.js';
import { CalendarDate, Datetime, Time, type Moment } from './values.js';

export function checkedTime(
  [hour, minute, second, microsecond]: readonly number[],
  zone: Value = null,
  fold = 0,
): Time {
  checkRange('hour', hour, 0, 23);
  checkRange('minute', minute, 0, 59);
  checkRange('second', second, 0, 59);
  checkRange('microsecond', microsecond, 0, MICROS_PER_SECOND - 1);
  if (fold !== 0 && fold !== 1) throw valueError(`fold must be either 0 or 1, not ${fold}`);
  return new Time(
    (hour * 3600 + minute * 60 + second) * MICROS_PER_SECOND + microsecond,
    zoneArgument(zone),
    fold,
  );
}

/** For an ordinal that comes from a calculation other than adding a `timedelta`. */
export function inCalendar(ordinal: number): number {
  checkYear(dayOf(ordinal)[0]);
  return ordinal;
}

/** The parameters that the constructor and `replace` of one type share: its numbers, and then any zone and fold. */
export interface Form {
  readonly parameters: string;
  numbersOf(moment: Moment): readonly number[];
  make(numbers: readonly number[], zone: Value, fold: number): Moment;
}

const DAY = 'year, month, day';
const CLOCK = 'hour=, minute=, second=, microsecond=, tzinfo=, *, fold=';

export const DATE_FORM: Form = {
  parameters: DAY,
  numbersOf: ({ day }) => day,
  make: ([year, month, day]) => new CalendarDate(checkedOrdinal(year, month, day)),
};

export const TIME_FORM: Form = { parameters: CLOCK, numbersOf: ({ clock }) => clock, make: checkedTime };

export const DATETIME_FORM: Form = {
  parameters: `${DAY}, ${CLOCK}`,
  numbersOf: ({ day, clock }) => [...day, ...clock],
  make([year, month, day, ...clock], zone, fold) {
    const ordinal = checkedOrdinal(year, month, day);
    return checkedTime(clock, zone, fold).on(ordinal);
  },
};

/** Takes what was not given from `base`. */
function assemble(
  form: Form,
  base: Moment,
  given: readonly (Value | undefined)[],
  toInt: (value: Value) => number,
): Moment {
  const number = (usual: number, index: number): number =>
    given[index] === undefined ? usual : toInt(given[index]);
  const numbers = form.numbersOf(base).map(number);
  const { [numbers.length]: zone = base.zone } = given;
  return form.make(numbers, zone, number(base.fold, numbers.length + 1));
}

export function constructorOf(form: Form): Entry<Native> {
  const midnight = new Datetime(1);
  function construct(this: Thread, ...given: Value[]): Moment {
    return assemble(form, midnight, given, (value) => intArgument(this, value));
  }
  return inC(construct, form.parameters, { name: '' });
}

export function replacers(form: Form): Record<string, Entry<Native>> {
  function replace(this: Thread, self: Moment, ...given: Value[]): Moment {
    return assemble(form, self, given, (value) => toCInt(this, value));
  }
  const entry = inC(replace, `self, ${form.parameters.replace(DAY, 'year=, month=, day=')}`, {
    name: 'replace',
  });
  return { replace: entry, __replace__: entry };
}
