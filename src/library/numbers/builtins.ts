/** The builtin functions on numbers. */
import { functions, type Native } from '../../runtime/calls/builtin.js';
import { toIndex } from '../../runtime/operations/convert.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import { prefixedDigits } from './int-text.js';
import { pow } from './pow.js';
import { round } from './round.js';
import { sum } from './sum.js';

function abs(this: Thread, value: Value): Value {
  return typeof value === 'number' ? Math.abs(value) : unary(this, 'abs', value);
}

function divmod(this: Thread, dividend: Value, divisor: Value): Value {
  return binary(this, 'divmod', dividend, divisor);
}

function inBase(base: 2 | 8 | 16): Native {
  return function (value) {
    return makeStr(prefixedDigits(this, toIndex(this, value), base));
  };
}

export const numericBuiltins = functions({
  abs: [abs, 1],
  bin: [inBase(2), 1],
  divmod: [divmod, 2],
  hex: [inBase(16), 1],
  oct: [inBase(8), 1],
  pow: inC(pow, 'base, exp, mod='),
  round: inC(round, 'number, ndigits='),
  sum: inC(sum, 'iterable, /, start='),
});
