/** The builtin `round`. A tie goes to the even neighbour. */
import { toIndex } from '../../runtime/operations/convert.js';
import { overflowError, typeError } from '../../runtime/errors.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Float } from '../../runtime/numbers/float.js';
import {
  chargeInt,
  chargeProduct,
  makeInt,
  negateInt,
  raiseInt,
  truncate,
} from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import { isObject, type Int, type Value } from '../../runtime/values/value.js';
import { divideToNearest, MAX_EXACT_DIGITS, scaleToInteger } from './float-digits.js';
import { isInteger, plainInt } from './int.js';

/** Those that a float holds exactly. */
// prettier-ignore
const POWERS_OF_TEN = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
];
/** Below this, a float can hold the half that lies between two integers. */
const HOLDS_HALVES = 4_503_599_627_370_496;

export function round(this: Thread, number: Value, places: Value = null): Value {
  if (number instanceof Float) {
    if (places === null) return truncate(roundToEven(number.value));
    return new Float(roundFloat(number.value, Number(toIndex(this, places))));
  }
  if (isInteger(number)) return roundInt(this, plainInt(number), places === null ? 0 : toIndex(this, places));
  const result = isObject(number) ? number.callSpecial?.(this, '__round__', places ?? undefined) : undefined;
  if (result === undefined) throw lacksMethod(number, '__round__');
  return result;
}

export function lacksMethod(value: Value, name: string): EmlException {
  return typeError(`type ${typeName(value)} doesn't define ${name} method`);
}

function roundToEven(value: number): number {
  const nearest = Math.round(value);
  return nearest - value === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

function roundFloat(value: number, places: number): number {
  if (value === 0 || !Number.isFinite(value) || places > MAX_EXACT_DIGITS) return value;
  const magnitude = roundMagnitude(Math.abs(value), Math.max(places, -MAX_EXACT_DIGITS));
  if (magnitude === Infinity) throw overflowError('rounded value too large to represent');
  return value < 0 ? -magnitude : magnitude;
}

function roundMagnitude(magnitude: number, places: number): number {
  if (places >= 0 && places < POWERS_OF_TEN.length) {
    // The product's own rounding can bring it onto a half, but never across one.
    const scaled = magnitude * POWERS_OF_TEN[places];
    const nearest = Math.round(scaled);
    if (scaled < HOLDS_HALVES && nearest - scaled !== 0.5) return nearest / POWERS_OF_TEN[places];
  }
  return Number(`${scaleToInteger(magnitude, places)}e${-places}`);
}

function roundInt(thread: Thread, value: Int, places: Int): Int {
  if (places >= 0) return value;
  chargeInt(thread, value);
  chargeInt(thread, places);
  if (value < 0) return negateInt(roundInt(thread, negateInt(value), places));
  const unit = BigInt(raiseInt(thread, 10, negateInt(places)));
  chargeProduct(thread, value, unit);
  return makeInt(divideToNearest(BigInt(value), unit) * unit);
}
