/** Integers from and to bytes. They are never signed, as that can only be asked for by keyword. */
import { bytesType, type ByteString } from '../../runtime/values/byte-string.js';
import { call } from '../../runtime/calls/call.js';
import { isTruthy, toSize } from '../../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { bitLength, chargeInt, makeInt } from '../../runtime/numbers/int.js';
import { attemptIterator } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import { isObject, type Int, type Value } from '../../runtime/values/value.js';

export function byteValues({ data }: ByteString): number[] {
  return Array.from(data, (byte) => byte.charCodeAt(0));
}

export function fromBigEndian(thread: Thread, bytes: readonly number[]): Int {
  thread.reserve(8 * bytes.length);
  return makeInt(BigInt(`0x0${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`));
}

function isLittleEndian(caller: string, order: Value): boolean {
  if (!isStr(order)) {
    throw typeError(
      `${caller}() argument 'byteorder' must be str, not ${order === null ? 'None' : typeName(order)}`,
    );
  }
  const name = textOf(order);
  if (name !== 'little' && name !== 'big') throw valueError("byteorder must be either 'little' or 'big'");
  return name === 'little';
}

export function toBytes(
  this: Thread,
  self: Int | boolean,
  length: Value = 1,
  order: Value = 'big',
  signed: Value = false,
): Value {
  const size = toSize(this, length);
  if (size < 0) throw valueError('length argument must be non-negative');
  const isLittle = isLittleEndian('to_bytes', order);
  const isSigned = isTruthy(this, signed);
  const value = BigInt(self);
  chargeInt(this, value);
  if (value < 0n && !isSigned) throw overflowError("can't convert negative int to unsigned");
  const bits = value === 0n ? 0 : bitLength(value < 0n ? ~value : value) + Number(isSigned);
  if (bits > 8 * size) throw overflowError('int too big to convert');
  this.reserve(size);
  const digits = BigInt.asUintN(8 * size, value)
    .toString(16)
    .padStart(2 * size, '0');
  const bytes = Array.from({ length: size }, (_, index) =>
    parseInt(digits.slice(2 * index, 2 * index + 2), 16),
  );
  return call(this, bytesType, [new List(isLittle ? bytes.reverse() : bytes)]);
}

export function fromBytes(this: Thread, source: Value, order: Value = 'big', signed: Value = false): Int {
  const isLittle = isLittleEndian('from_bytes', order);
  const own = isObject(source) ? source.callSpecial?.(this, '__bytes__') : undefined;
  const items = isStr(source) ? undefined : attemptIterator(this, own ?? source);
  if (!items) throw typeError(`cannot convert '${typeName(source)}' object to bytes`);
  const bytes = byteValues(call(this, bytesType, [items]) as ByteString);
  const value = fromBigEndian(this, isLittle ? bytes.reverse() : bytes);
  return isTruthy(this, signed) ? makeInt(BigInt.asIntN(8 * bytes.length, BigInt(value))) : value;
}
