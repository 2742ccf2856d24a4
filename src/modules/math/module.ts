/** The module `math`. */
import { functions, type Native } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { toFloat, toIndex } from '../../runtime/operations/convert.js';
import { typeError, valueError, zeroDivisionError } from '../../runtime/errors.js';
import { timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { floatPower } from '../../runtime/numbers/float-power.js';
import { Float } from '../../runtime/numbers/float.js';
import { bitLength, ratioToFloat, truncate } from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { lacksMethod } from '../../library/numbers/round.js';
import { ofOne, ofTwo, outsideDomain, plain, rangeError, withoutPoles, type OfOne } from './binding.js';
import { erf, erfc } from './error-function.js';
import { cosh, exp, log, log10, log2, sinh } from './exponential.js';
import { gamma, lgamma } from './gamma.js';
import { comb, factorial, gcd, isqrt, lcm, perm } from './integers.js';
import { copysign, fma, frexp, isclose, modf, nextafter, remainder, ulp } from './representation.js';
import { dist, fsum, hypot, prod, sumprod } from './sums.js';
import { acos, asin, atan, atan2, cos, sin, tan } from './trigonometry.js';
import type { LibraryModule } from '../library-module.js';

const FINITE = 'a finite input';
const POSITIVE = 'a positive input';
const UNIT_RANGE = 'a number in range from -1 up to 1';
const NOT_A_POLE = 'a noninteger or positive integer';
/** Scaling any float by this power of two takes it out of range. */
const MAX_SCALING = 2200;

/** `floor`, `ceil` or `trunc`. The last takes no stand-in for its special method. */
function rounding(method: string, round: OfOne): Native {
  return function (value) {
    if (value instanceof Float) return truncate(round(value.value));
    if (isInteger(value)) return plainInt(value);
    const own = isObject(value) ? value.callSpecial?.(this, method) : undefined;
    if (own !== undefined) return own;
    if (method === '__trunc__') throw lacksMethod(value, method);
    return truncate(round(toFloat(this, value)));
  };
}

/** It takes an int of any size. */
function logarithmOf(thread: Thread, value: Value, logarithm: OfOne): number {
  if (isInteger(value) && plainInt(value) <= 0) throw valueError(`expected ${POSITIVE}`);
  if (typeof value === 'bigint' && Number(value) === Infinity) {
    const length = bitLength(value);
    thread.charge(length);
    const fraction = ratioToFloat(value, 1n << BigInt(length));
    return fraction < 1
      ? logarithm(fraction) + logarithm(2) * length
      : logarithm(0.5) + logarithm(2) * (length + 1);
  }
  const x = toFloat(thread, value);
  if (x <= 0) throw outsideDomain(POSITIVE, x);
  return logarithm(x);
}

function inFixedBase(logarithm: OfOne): Native {
  return function (value) {
    return new Float(logarithmOf(this, value, logarithm));
  };
}

function logInBase(this: Thread, value: Value, base?: Value): Float {
  const natural = logarithmOf(this, value, log);
  const divisor = base === undefined ? 1 : logarithmOf(this, base, log);
  if (divisor === 0) throw zeroDivisionError();
  return new Float(natural / divisor);
}

function ldexp(this: Thread, value: Value, exponent: Value): Float {
  const x = toFloat(this, value);
  if (!isInteger(exponent)) throw typeError('Expected an int as second argument to ldexp.');
  const result = timesPowerOfTwo(x, Math.max(-MAX_SCALING, Math.min(Number(exponent), MAX_SCALING)));
  if (Number.isFinite(x) && !Number.isFinite(result)) throw rangeError();
  return new Float(result);
}

function pow(base: number, exponent: number): number {
  const isPole = base === 0 && exponent < 0 && exponent > -Infinity;
  return isPole ? NaN : floatPower(base, exponent);
}

function splitExponent(x: number): Tuple {
  const [fraction, exponent] = frexp(x);
  return new Tuple([new Float(fraction), exponent]);
}

function areClose(this: Thread, a: Value, b: Value, relative?: Value, absolute?: Value): boolean {
  const read = (tolerance?: Value): number | undefined =>
    tolerance === undefined ? undefined : toFloat(this, tolerance);
  return isclose(toFloat(this, a), toFloat(this, b), read(relative), read(absolute));
}

function stepToward(this: Thread, from: Value, to: Value, steps: Value = null): Float {
  const x = toFloat(this, from);
  const y = toFloat(this, to);
  const count = BigInt(toIndex(this, steps ?? 1));
  if (count < 0n) throw valueError('steps must be a non-negative integer');
  return new Float(nextafter(x, y, count));
}

function setUp(): Record<string, Value> {
  const members = functions(
    {
      acos: ofOne(acos, UNIT_RANGE),
      acosh: ofOne(Math.acosh, 'argument value not less than 1'),
      asin: ofOne(asin, UNIT_RANGE),
      asinh: ofOne(Math.asinh),
      atan: ofOne(atan),
      atan2: ofTwo(atan2),
      atanh: ofOne(withoutPoles(Math.atanh), 'a number between -1 and 1'),
      cbrt: ofOne(Math.cbrt),
      ceil: [rounding('__ceil__', Math.ceil), 1],
      comb: [comb, 2],
      copysign: ofTwo(copysign),
      cos: ofOne(cos, FINITE),
      cosh: ofOne(cosh),
      degrees: plain((x) => x * (180 / Math.PI)),
      dist: [dist, 2],
      erf: ofOne(erf),
      erfc: ofOne(erfc),
      exp: ofOne(exp),
      exp2: ofOne((x) => floatPower(2, x)),
      expm1: ofOne(Math.expm1),
      fabs: ofOne(Math.abs),
      factorial: [factorial, 1],
      floor: [rounding('__floor__', Math.floor), 1],
      fma: plain(fma),
      fmod: ofTwo((x, y) => x % y),
      frexp: plain(splitExponent),
      fsum: [fsum, 1],
      gamma: ofOne(gamma, NOT_A_POLE),
      gcd: [gcd, 0, Infinity],
      hypot: [hypot, 0, Infinity],
      isclose: inC(areClose, 'a, b, *, rel_tol=, abs_tol='),
      isfinite: plain(Number.isFinite),
      isinf: plain((x) => Math.abs(x) === Infinity),
      isnan: plain(Number.isNaN),
      isqrt: [isqrt, 1],
      lcm: [lcm, 0, Infinity],
      ldexp: [ldexp, 2],
      lgamma: ofOne(lgamma, NOT_A_POLE),
      log: [logInBase, 1, 2],
      log10: [inFixedBase(log10), 1],
      log1p: ofOne(withoutPoles(Math.log1p), 'argument value > -1'),
      log2: [inFixedBase(log2), 1],
      modf: plain((x) => new Tuple(modf(x).map((part) => new Float(part)))),
      nextafter: inC(stepToward, 'x, y, /, *, steps='),
      perm: [perm, 1, 2],
      pow: ofTwo(pow),
      prod: inC(prod, 'iterable, /, *, start='),
      radians: plain((x) => x * (Math.PI / 180)),
      remainder: ofTwo(remainder),
      sin: ofOne(sin, FINITE),
      sinh: ofOne(sinh),
      sqrt: ofOne(Math.sqrt, 'a nonnegative input'),
      sumprod: [sumprod, 2],
      tan: ofOne(tan, FINITE),
      tanh: ofOne(Math.tanh),
      trunc: [rounding('__trunc__', Math.trunc), 1],
      ulp: plain(ulp),
    },
    'math',
  );
  return {
    ...members,
    e: new Float(Math.E),
    inf: new Float(Infinity),
    nan: new Float(NaN),
    pi: new Float(Math.PI),
    tau: new Float(2 * Math.PI),
  };
}

export const mathModule: LibraryModule = { setUp };
