/** A rational number, and its operators. */
import { zeroDivisionError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { arithmetic } from '../../runtime/numbers/arithmetic.js';
import { Float } from '../../runtime/numbers/float.js';
import { divideInts, intToDecimal, makeInt, negateInt } from '../../runtime/numbers/int.js';
import { compareNumbers } from '../../runtime/operations/compare.js';
import { binary } from '../../runtime/operations/operators.js';
import { hash, splitHash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import {
  EmlObject,
  type BinaryOperator,
  type ComparisonOperator,
  type Int,
  type UnaryOperator,
  type Value,
} from '../../runtime/values/value.js';
import { exactly, toRatio } from '../../library/numbers/exact.js';
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { pow } from '../../library/numbers/pow.js';
import { callMethod } from '../general.js';
import { gcd } from '../math/integers.js';
import { formatFraction } from './format.js';

export const fractionType = new Type('Fraction', { moduleName: 'fractions' });

const HASH_MODULUS = (1n << 61n) - 1n;
const ROUNDINGS = /^__(int|trunc|floor|ceil|round)__$/;

/** Arithmetic on two ints, within the limits. */
export function ints(thread: Thread, a: Int, operator: '+' | '-' | '*' | '//' | '%' | '**', b: Int): Int {
  return arithmetic(thread, operator, a, b) as Int;
}

export class Fraction extends EmlObject {
  /** They are in lowest terms, and the denominator is positive. */
  constructor(
    readonly numerator: Int,
    readonly denominator: Int,
  ) {
    super();
  }

  static reduced(thread: Thread, numerator: Int, denominator: Int): Fraction {
    if (denominator === 0) throw zeroDivisionError(`Fraction(${intToDecimal(numerator)}, 0)`);
    const common = gcd.call(thread, numerator, denominator);
    const divisor = denominator < 0 ? negateInt(common) : common;
    return new Fraction(ints(thread, numerator, '//', divisor), ints(thread, denominator, '//', divisor));
  }

  get type(): Type {
    return fractionType;
  }

  override repr(): string {
    return `Fraction(${intToDecimal(this.numerator)}, ${intToDecimal(this.denominator)})`;
  }

  override str(): string {
    return (
      intToDecimal(this.numerator) + (this.denominator === 1 ? '' : `/${intToDecimal(this.denominator)}`)
    );
  }

  override format(thread: Thread, spec: string): string {
    return formatFraction(thread, BigInt(this.numerator), BigInt(this.denominator), spec);
  }

  override truth(): boolean {
    return this.numerator !== 0;
  }

  override asFloat(): number {
    return divideInts(this.numerator, this.denominator);
  }

  /** The quotient modulo the prime of all numeric hashes, so that it agrees with an equal int or float. */
  override hash(thread: Thread): number {
    if (this.denominator === 1) return hash(thread, this.numerator);
    const residue = ints(thread, this.denominator, '%', HASH_MODULUS);
    if (residue === 0) return hash(thread, new Float(this.numerator < 0 ? -Infinity : Infinity));
    const inverse = pow.call(thread, residue, -1, HASH_MODULUS) as Int;
    return splitHash(thread, BigInt(ints(thread, this.numerator, '*', inverse)) % HASH_MODULUS);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (other instanceof Float && !Number.isFinite(other.value))
      return compareNumbers(operator, 0, other.value);
    const that = other instanceof Float ? fromFloat(thread, other.value) : asRational(other);
    return that && compareNumbers(operator, ...crossProducts(thread, this, that));
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (!/^([-+*/%]|\/\/|\*\*|divmod)$/.test(operator)) return undefined;
    const that = asRational(other);
    if (!that && !(other instanceof Float)) return undefined;
    if (operator === '**' && reflected && this.denominator === 1 && (!that || this.numerator >= 0))
      return binary(thread, operator, other, this.numerator);
    if (that)
      return reflected ? combine(thread, operator, that, this) : combine(thread, operator, this, that);
    const float = new Float(this.asFloat());
    return reflected ? binary(thread, operator, other, float) : binary(thread, operator, float, other);
  }

  override unary(_thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined {
    if (operator === '~') return undefined;
    const negates = operator === '-' || (operator === 'abs' && this.numerator < 0);
    return new Fraction(negates ? negateInt(this.numerator) : this.numerator, this.denominator);
  }

  override callSpecial(thread: Thread, name: string, places?: Value): Value | undefined {
    if (!ROUNDINGS.test(name)) return undefined;
    return places === undefined ? callMethod(thread, this, name) : callMethod(thread, this, name, places);
  }
}

/** The value as a fraction, if it is one or an int. */
export function asRational(value: Value): Fraction | undefined {
  if (value instanceof Fraction) return value;
  if (isInteger(value)) return new Fraction(plainInt(value), 1);
  if (typeOf(value).moduleName === 'numpy' && !(value instanceof Float))
    throw unsupported('a matrix or its element with a Fraction');
  return undefined;
}

function fromFloat(thread: Thread, finite: number): Fraction {
  const [numerator, denominator] = toRatio(exactly(finite));
  return Fraction.reduced(thread, makeInt(numerator), makeInt(denominator));
}

/** The numerators of two fractions over the product of their denominators. */
export function crossProducts(thread: Thread, a: Fraction, b: Fraction): [Int, Int] {
  return [ints(thread, a.numerator, '*', b.denominator), ints(thread, b.numerator, '*', a.denominator)];
}

function combine(thread: Thread, operator: BinaryOperator, a: Fraction, b: Fraction): Value {
  if (operator === '+' || operator === '-') return add(thread, operator, a, b);
  if (operator === '*') return multiply(thread, a, b);
  if (operator === '/') return multiply(thread, a, reciprocal(b));
  if (operator === '**') return raise(thread, a, b);
  const [dividend, divisor] = crossProducts(thread, a, b);
  const quotient = ints(thread, dividend, '//', divisor);
  if (operator === '//') return quotient;
  const denominator = ints(thread, a.denominator, '*', b.denominator);
  const remainder = Fraction.reduced(thread, ints(thread, dividend, '%', divisor), denominator);
  return operator === '%' ? remainder : Tuple.pair(quotient, remainder);
}

/** Only a factor that the denominators share can cancel, and that is quick to find if either is small. */
function add(thread: Thread, operator: '+' | '-', a: Fraction, b: Fraction): Fraction {
  const shared = gcd.call(thread, a.denominator, b.denominator);
  const aOnly = ints(thread, a.denominator, '//', shared);
  const bOnly = ints(thread, b.denominator, '//', shared);
  const total = ints(
    thread,
    ints(thread, a.numerator, '*', bOnly),
    operator,
    ints(thread, b.numerator, '*', aOnly),
  );
  const { numerator, denominator } = Fraction.reduced(thread, total, shared);
  return new Fraction(numerator, ints(thread, denominator, '*', ints(thread, aOnly, '*', bOnly)));
}

function multiply(thread: Thread, a: Fraction, b: Fraction): Fraction {
  const x = Fraction.reduced(thread, a.numerator, b.denominator);
  const y = Fraction.reduced(thread, b.numerator, a.denominator);
  return new Fraction(
    ints(thread, x.numerator, '*', y.numerator),
    ints(thread, x.denominator, '*', y.denominator),
  );
}

function reciprocal({ numerator, denominator }: Fraction): Fraction {
  if (numerator === 0) throw zeroDivisionError('Fraction(1, 0)');
  return numerator > 0
    ? new Fraction(denominator, numerator)
    : new Fraction(negateInt(denominator), negateInt(numerator));
}

function raise(thread: Thread, base: Fraction, exponent: Fraction): Value {
  if (exponent.denominator !== 1)
    return binary(thread, '**', new Float(base.asFloat()), new Float(exponent.asFloat()));
  const isNegative = exponent.numerator < 0;
  const { numerator, denominator } = isNegative ? reciprocal(base) : base;
  const power = isNegative ? negateInt(exponent.numerator) : exponent.numerator;
  return new Fraction(ints(thread, numerator, '**', power), ints(thread, denominator, '**', power));
}
