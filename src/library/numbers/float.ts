/** The type float. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { asFloat, toFloat } from '../../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { makeInt } from '../../runtime/numbers/int.js';
import { repr } from '../../runtime/operations/repr.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { floatType, typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { exactly, toRatio } from './exact.js';
import { parseDecimal, parseHexadecimal, toHexadecimal } from './float-text.js';
import { isNumeral, plainNumeral, type Numeral } from './numeral.js';

function constructFloat(this: Thread, value: Value = 0): Float {
  if (value instanceof Float) return value;
  const converted = isNumeral(value) ? fromText(this, value) : asFloat(this, value);
  if (converted !== undefined) return new Float(converted);
  throw typeError(`float() argument must be a string or a real number, not '${typeName(value)}'`);
}

function fromText(thread: Thread, source: Numeral): number {
  const value = parseDecimal(plainNumeral(thread, source));
  if (value === undefined) throw valueError(`could not convert string to float: ${repr(thread, source)}`);
  return value;
}

function fromNumber(this: Thread, value: Value): Float {
  return value instanceof Float ? value : new Float(toFloat(this, value));
}

function fromHex(this: Thread, text: Value): Float {
  if (!isStr(text)) throw typeError('bad argument type for built-in operation');
  this.charge(text.length);
  return new Float(parseHexadecimal(textOf(text)));
}

function asIntegerRatio({ value }: Float): Tuple {
  if (Number.isNaN(value)) throw valueError('cannot convert NaN to integer ratio');
  if (!Number.isFinite(value)) throw overflowError('cannot convert Infinity to integer ratio');
  const [numerator, denominator] = toRatio(exactly(value));
  // The denominator is a power of two, so the common factor is the lowest bit that either has.
  const either = numerator | denominator;
  const common = either & -either;
  return new Tuple([makeInt(numerator / common), makeInt(denominator / common)]);
}

export const floatTable = typeTable<Float>(floatType, {
  construct: [constructFloat, 0, 1],
  methods: {
    as_integer_ratio: [asIntegerRatio, 0],
    conjugate: [(self) => self, 0],
    hex: [(self) => toHexadecimal(self.value), 0],
    is_integer: [(self) => Number.isInteger(self.value), 0],
  },
  statics: { from_number: [fromNumber, 1], fromhex: [fromHex, 1] },
  properties: { real: (self) => self, imag: () => new Float(0) },
});
