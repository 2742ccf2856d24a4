/** The types int and bool. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { asIndex, isTruthy, toIndex } from '../../runtime/operations/convert.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { bitLength, isHuge, isInt, truncate } from '../../runtime/numbers/int.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { boolType, intType, typeName } from '../../runtime/values/type.js';
import { isObject, type Int, type Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import { expected } from '../../runtime/calls/arity.js';
import { fromBytes, toBytes } from './int-bytes.js';
import { parseInteger } from './int-text.js';
import { isNumeral, plainNumeral, type Numeral } from './numeral.js';

/** An instance of int, which a bool is too. */
export type Integer = Int | boolean;

/** How much of a bad numeral an error shows. */
const SHOWN_LENGTH = 200;

export function isInteger(value: Value | undefined): value is Integer {
  return isInt(value) || typeof value === 'boolean';
}

export function plainInt(value: Integer): Int {
  return typeof value === 'boolean' ? Number(value) : value;
}

function constructInt(this: Thread, value?: Value, base?: Value): Int {
  if (value === undefined) {
    if (base !== undefined) throw typeError('int() missing string argument');
    return 0;
  }
  if (base !== undefined) return fromTextInBase(this, value, toIndex(this, base));
  if (value instanceof Float) return truncate(value.value);
  if (isNumeral(value)) return fromText(this, value, 10);
  const converted = callIntMethod(this, value) ?? asIndex(this, value);
  if (converted !== undefined) return converted;
  throw typeError(
    `int() argument must be a string, a bytes-like object or a real number, not '${typeName(value)}'`,
  );
}

function callIntMethod(thread: Thread, value: Value): Int | undefined {
  const result = isObject(value) ? value.callSpecial?.(thread, '__int__') : undefined;
  if (result === undefined) return undefined;
  if (!isInteger(result)) throw typeError(`__int__ returned non-int (type ${typeName(result)})`);
  return plainInt(result);
}

function fromTextInBase(thread: Thread, value: Value, base: Int): Int {
  if (base !== 0 && (base < 2 || base > 36)) throw valueError('int() base must be >= 2 and <= 36, or 0');
  if (!isNumeral(value)) throw typeError("int() can't convert non-string with explicit base");
  return fromText(thread, value, Number(base));
}

function fromText(thread: Thread, source: Numeral, base: number): Int {
  const direct = typeof source === 'string' ? parseInteger(thread, source, base) : undefined;
  const value = direct ?? parseInteger(thread, plainNumeral(thread, source), base);
  if (value !== undefined) return value;
  throw valueError(`invalid literal for int() with base ${base}: ${shortened(repr(thread, source))}`);
}

function shortened(text: string): string {
  if (text.length <= SHOWN_LENGTH) return text;
  return [...text.slice(0, 2 * SHOWN_LENGTH)].slice(0, SHOWN_LENGTH).join('');
}

function countBits(this: Thread, self: Integer): number {
  const value = plainInt(self);
  const length = bitLength(value);
  if (isHuge(value)) this.charge(length);
  return length;
}

function countOnes(this: Thread, self: Integer): number {
  const value = plainInt(self);
  const digits = (value < 0 ? -value : value).toString(16);
  this.charge(digits.length);
  let count = 0;
  for (const digit of digits) {
    for (let rest = parseInt(digit, 16); rest !== 0; rest &= rest - 1) count++;
  }
  return count;
}

function constructBool(this: Thread, value: Value = false): boolean {
  return isTruthy(this, value);
}

function boolFromBytes(this: Thread, source: Value, order?: Value, signed?: Value): boolean {
  return fromBytes.call(this, source, order, signed) !== 0;
}

const FROM_BYTES = 'bytes, byteorder=, *, signed=';

export const intTable = typeTable<Integer>(intType, {
  construct: inC(constructInt, 'x=, /, base=', { wording: expected }),
  methods: {
    as_integer_ratio: [(self) => new Tuple([plainInt(self), 1]), 0],
    bit_count: [countOnes, 0],
    bit_length: [countBits, 0],
    conjugate: [plainInt, 0],
    is_integer: [() => true, 0],
    to_bytes: inC(toBytes, 'self, length=, byteorder=, *, signed='),
  },
  statics: { from_bytes: inC(fromBytes, FROM_BYTES) },
  properties: { real: plainInt, imag: () => 0, numerator: plainInt, denominator: () => 1 },
});

export const boolTable = typeTable<boolean>(boolType, {
  construct: [constructBool, 0, 1],
  statics: { from_bytes: inC(boolFromBytes, FROM_BYTES) },
});
