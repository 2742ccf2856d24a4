/** The ways to make a fraction. */
import { call } from '../../runtime/calls/call.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Float } from '../../runtime/numbers/float.js';
import { isInt, negateInt } from '../../runtime/numbers/int.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, type Str } from '../../runtime/values/text.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { parseInteger } from '../../library/numbers/int-text.js';
import { isInteger } from '../../library/numbers/int.js';
import { plainNumeral, withoutUnderscores } from '../../library/numbers/numeral.js';
import { asRational, crossProducts, Fraction, ints } from './fraction.js';

const NUMERAL = /^([-+]?)(?=\.?\d)(\d*)(?:\s*\/\s*(\d+)|(?:\.(\d*))?(?:e([-+]?\d+))?)$/i;
const STRAY_UNDERSCORE = /(?<!\d)_|_(?!\d)/;

export function construct(this: Thread, numerator: Value = 0, denominator: Value = null): Fraction {
  if (denominator === null)
    return isStr(numerator) ? parse(this, numerator) : fromNumber(this, numerator, 'a string or ');
  const dividend = asRational(numerator);
  const divisor = asRational(denominator);
  if (!dividend || !divisor) throw typeError('both arguments should be Rational instances');
  return Fraction.reduced(this, ...crossProducts(this, dividend, divisor));
}

/** `alternative` is what else the caller would have taken. */
export function fromNumber(thread: Thread, number: Value, alternative = ''): Fraction {
  const rational = asRational(number);
  if (rational) return new Fraction(rational.numerator, rational.denominator);
  const method = number instanceof Type ? undefined : optionalAttribute(thread, number, 'as_integer_ratio');
  if (method === undefined)
    throw typeError(
      `argument should be ${alternative}a Rational instance or have the as_integer_ratio() method`,
    );
  const [numerator, denominator, ...more] = toArray(thread, call(thread, method, []));
  if (isInt(numerator) && isInt(denominator) && denominator > 0 && more.length === 0)
    return new Fraction(numerator, denominator);
  throw unsupported("an 'as_integer_ratio' that gives no ratio");
}

/** `from_float`, or `from_decimal`. Both take an int too. */
export function fromOnly(kind: 'float' | 'Decimal') {
  return function (this: Thread, number: Value): Fraction {
    if (isInteger(number) || (kind === 'float' && number instanceof Float)) return fromNumber(this, number);
    const given = `${repr(this, number)} (${typeOf(number).shortName})`;
    throw typeError(`Fraction.from_${kind.toLowerCase()}() only takes ${kind}s, not ${given}`);
  };
}

function parse(thread: Thread, text: Str): Fraction {
  const numeral = plainNumeral(thread, text);
  const parts = STRAY_UNDERSCORE.test(numeral) ? null : NUMERAL.exec(withoutUnderscores(numeral));
  if (!parts) throw valueError(`Invalid literal for Fraction: ${repr(thread, text)}`);
  const [, sign, whole, denominator = '1', decimals = '', exponent = '0'] = parts;
  const read = (digits: string): Int => parseInteger(thread, digits || '0', 10) as Int;
  const shifted = (value: Int, places: Int): Int =>
    places > 0 ? ints(thread, value, '*', ints(thread, 10, '**', places)) : value;
  const magnitude = ints(thread, shifted(read(whole), decimals.length), '+', read(decimals));
  const power = ints(thread, read(exponent), '-', decimals.length);
  const numerator = shifted(sign === '-' ? negateInt(magnitude) : magnitude, power);
  return Fraction.reduced(thread, numerator, shifted(read(denominator), negateInt(power)));
}
