import { typeTable } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { typeError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { addInts, isInt, moduloInts, multiplyInts, truncate } from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { readOnly } from '../dates/record.js';
import { MAX_DAYS, MICROS_PER_DAY, Timedelta } from './timedelta.js';
import { timedeltaType } from './types.js';

/** From the smallest, which is the order in which fractions are added up. Each has its place among the arguments. */
const UNITS = [
  ['microseconds', 2, 1],
  ['milliseconds', 3, 1e3],
  ['seconds', 1, 1e6],
  ['minutes', 4, 6e7],
  ['hours', 5, 3.6e9],
  ['days', 0, MICROS_PER_DAY],
  ['weeks', 6, 7 * MICROS_PER_DAY],
] as const;

/** `whole + fraction` to the nearest integer, and to the even one in a tie. */
export function addRounded(whole: Int, fraction: number): Int {
  const below = Math.floor(fraction);
  const sum = addInts(whole, below + 0);
  const excess = fraction - below;
  return excess > 0.5 || (excess === 0.5 && moduloInts(sum, 2) === 1) ? addInts(sum, 1) : sum;
}

function construct(this: Thread, ...amounts: (Value | undefined)[]): Timedelta {
  let total: Int = 0;
  let leftover = 0;
  for (const [name, position, micros] of UNITS) {
    const amount = amounts[position];
    if (amount === undefined) continue;
    if (amount instanceof Float) {
      const fractionInMicros = (amount.value % 1) * micros;
      total = addInts(
        addInts(total, multiplyInts(this, truncate(amount.value), micros)),
        truncate(fractionInMicros),
      );
      leftover += fractionInMicros % 1;
    } else if (isInt(amount) || typeof amount === 'boolean') {
      total = addInts(total, multiplyInts(this, isInt(amount) ? amount : Number(amount), micros));
    } else {
      throw typeError(`unsupported type for timedelta ${name} component: ${typeName(amount)}`);
    }
  }
  return Timedelta.ofMicros(addRounded(total, leftover));
}

export const timedeltaTable = typeTable<Timedelta>(timedeltaType, {
  construct: inC(construct, 'days=, seconds=, microseconds=, milliseconds=, minutes=, hours=, weeks=', {
    name: '__new__',
  }),
  methods: { total_seconds: [(self) => self.totalSeconds(), 0] },
  properties: {
    ...timedeltaType.withConstants({
      min: new Timedelta(-MAX_DAYS, 0),
      max: new Timedelta(MAX_DAYS, MICROS_PER_DAY - 1),
      resolution: new Timedelta(0, 1),
    }),
    days: readOnly((self) => self.days),
    seconds: readOnly((self) => self.parts[1]),
    microseconds: readOnly((self) => self.parts[2]),
  },
});
