/** The three element types, and how Python's numbers become them. */
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { overflowError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { unsupported } from '../../runtime/halt.js';
import { intToFloat, isInt, makeInt, truncate } from '../../runtime/numbers/int.js';
import type { Int, Value } from '../../runtime/values/value.js';

export type Dtype = 'bool' | 'int64' | 'float64';

/** A bool is 0 or 1, an int64 is an `Int`, and a float64 is a number. */
export type Element = number | bigint;

/** The narrowest type that holds both. */
export function promote(a: Dtype, b: Dtype): Dtype {
  return a === 'float64' || b === 'bool' ? a : b;
}

export function dtypeOfNumber(value: Value): Dtype | undefined {
  if (isInt(value)) return 'int64';
  return typeof value === 'boolean' ? 'bool' : value instanceof Float ? 'float64' : undefined;
}

/** The value must be a number. An int is kept whole, even if int64 cannot hold it. */
export function elementOfNumber(value: Value): Element {
  return value instanceof Float ? value.value : isInt(value) ? value : Number(value);
}

export function toPython(element: Element, dtype: Dtype): Value {
  return dtype === 'float64' ? new Float(element as number) : dtype === 'bool' ? element === 1 : element;
}

/** As int64 arithmetic overflows. */
export function wrap(value: Int): Int {
  return typeof value === 'number' ? value : makeInt(BigInt.asIntN(64, value));
}

export function checkInt64(value: Int): Int {
  if (!fitsMachineWord(value)) throw overflowError('Python int too large to convert to C long');
  return value;
}

export function cast(element: Element, from: Dtype, to: Dtype): Element {
  if (to === 'bool') return Number(element !== 0);
  if (to === 'float64') return typeof element === 'number' ? element : intToFloat(element);
  if (from !== 'float64') return checkInt64(element);
  // What numpy makes of these depends on the processor, and on how it came by them.
  if (!(Math.abs(element as number) < 2 ** 63)) throw unsupported('storing a float that int64 cannot hold');
  return truncate(element as number);
}
