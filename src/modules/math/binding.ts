/** Turns functions on JS numbers into entries of `math`, with its conversions and its errors. */
import type { Entry, Native } from '../../runtime/calls/builtin.js';
import { toFloat } from '../../runtime/operations/convert.js';
import { overflowError, valueError } from '../../runtime/errors.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Float, floatRepr } from '../../runtime/numbers/float.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';

export type OfOne = (x: number) => number;
type OfTwo = (x: number, y: number) => number;

export function rangeError(): EmlException {
  return overflowError('math range error');
}

function domainError(): EmlException {
  return valueError('math domain error');
}

export function outsideDomain(domain: string, x: number): EmlException {
  return valueError(`expected ${domain}, got ${floatRepr(x)}`);
}

/** For a function that has no errors, or raises its own. A number that it returns is a float. */
export function plain(compute: (...args: number[]) => Exclude<Value, bigint>): Entry<Native> {
  function run(this: Thread, ...args: Value[]): Value {
    const result = compute(...args.map((arg) => toFloat(this, arg)));
    return typeof result === 'number' ? new Float(result) : result;
  }
  return [run, compute.length];
}

/** An infinity from a finite argument is an overflow, and a NaN from a number is outside the `domain`. */
export function ofOne(compute: OfOne, domain = 'a number'): Entry<Native> {
  function run(this: Thread, value: Value): Float {
    const x = toFloat(this, value);
    const result = compute(x);
    if (!Number.isFinite(result) && !Number.isNaN(x)) {
      if (Number.isNaN(result)) throw outsideDomain(domain, x);
      if (Number.isFinite(x)) throw rangeError();
    }
    return new Float(result);
  }
  return [run, 1];
}

/** For a function whose infinities at the ends of its domain are poles, and not overflows. */
export function withoutPoles(compute: OfOne): OfOne {
  return (x) => {
    const result = compute(x);
    return Number.isFinite(result) || x === Infinity ? result : NaN;
  };
}

/** As `ofOne`. */
export function ofTwo(compute: OfTwo): Entry<Native> {
  function run(this: Thread, first: Value, second: Value): Float {
    const x = toFloat(this, first);
    const y = toFloat(this, second);
    const result = compute(x, y);
    if (!Number.isFinite(result) && !Number.isNaN(x) && !Number.isNaN(y)) {
      if (Number.isNaN(result)) throw domainError();
      if (Number.isFinite(x) && Number.isFinite(y)) throw rangeError();
    }
    return new Float(result);
  }
  return [run, 2];
}
