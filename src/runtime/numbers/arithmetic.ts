/** The binary operators on bool, int and float. */
import { zeroDivisionError } from '../errors.js';
import { exceptionTypes } from '../values/exception-types.js';
import { EmlException } from '../values/exception.js';
import { floatPower } from './float-power.js';
import { Float } from './float.js';
import { unsupported } from '../halt.js';
import {
  addInts,
  chargeInt,
  chargeProduct,
  combineBits,
  divideInts,
  floorDivideInts,
  intToFloat,
  moduloInts,
  multiplyInts,
  raiseInt,
  shiftInt,
  subtractInts,
} from './int.js';
import type { Thread } from '../thread.js';
import { Tuple } from '../values/tuple.js';
import type { BinaryOperator, Int, Value } from '../values/value.js';

/** Declines, with `undefined`, unless both operands are numbers that the operator takes. */
export function arithmetic(
  thread: Thread,
  operator: BinaryOperator,
  left: Value,
  right: Value,
): Value | undefined {
  const a = asInt(left);
  const b = asInt(right);
  if (a !== undefined && b !== undefined) {
    const result = intArithmetic(thread, operator, a, b);
    const staysBool = typeof left === 'boolean' && typeof right === 'boolean' && isBitwise(operator);
    return staysBool ? result === 1 : result;
  }
  const x = left instanceof Float ? left.value : a;
  const y = right instanceof Float ? right.value : b;
  if (x === undefined || y === undefined || isBitwise(operator) || operator === '<<' || operator === '>>') {
    return undefined;
  }
  return floatArithmetic(operator, widen(x), widen(y));
}

function asInt(value: Value): Int | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  return typeof value === 'boolean' ? Number(value) : undefined;
}

function widen(value: number | bigint): number {
  return typeof value === 'number' ? value : intToFloat(value);
}

function isBitwise(operator: BinaryOperator): operator is '&' | '|' | '^' {
  return operator === '&' || operator === '|' || operator === '^';
}

function intArithmetic(thread: Thread, operator: BinaryOperator, a: Int, b: Int): Value {
  if (typeof a === 'bigint' || typeof b === 'bigint') chargeOperands(thread, operator, a, b);
  switch (operator) {
    case '+':
      return addInts(a, b);
    case '-':
      return subtractInts(a, b);
    case '*':
      return multiplyInts(thread, a, b);
    case '%':
      return moduloInts(a, b);
    case '/':
      return new Float(divideInts(a, b));
    case '//':
      return floorDivideInts(a, b);
    case 'divmod':
      return new Tuple([floorDivideInts(a, b), moduloInts(a, b)]);
    case '**':
      return b < 0 ? new Float(raiseFloat(intToFloat(a), intToFloat(b))) : raiseInt(thread, a, b);
    case '<<':
    case '>>':
      return shiftInt(thread, a, b, operator);
    default:
      return combineBits(operator, a, b);
  }
}

function chargeOperands(thread: Thread, operator: BinaryOperator, a: Int, b: Int): void {
  if (operator === '%' || operator === '//' || operator === 'divmod') return chargeProduct(thread, a, b);
  chargeInt(thread, a);
  chargeInt(thread, b);
}

type FloatOperator = Exclude<BinaryOperator, '&' | '|' | '^' | '<<' | '>>'>;

function floatArithmetic(operator: FloatOperator, x: number, y: number): Value {
  switch (operator) {
    case '+':
      return new Float(x + y);
    case '-':
      return new Float(x - y);
    case '*':
      return new Float(x * y);
    case '/':
      if (y === 0) throw zeroDivisionError();
      return new Float(x / y);
    case '%':
      return new Float(moduloFloats(x, y));
    case '//':
      return new Float(floorDivideFloats(x, y));
    case 'divmod':
      return new Tuple([new Float(floorDivideFloats(x, y)), new Float(moduloFloats(x, y))]);
    case '**':
      return new Float(raiseFloat(x, y));
  }
}

/** The remainder takes the sign of the divisor, even when it is zero. */
export function moduloFloats(x: number, y: number): number {
  if (y === 0) throw zeroDivisionError();
  const remainder = x % y;
  if (remainder === 0) return y < 0 ? -0 : 0;
  return remainder < 0 !== y < 0 ? remainder + y : remainder;
}

/** Derived from the exact remainder, as `Math.floor(x / y)` can be one too high. */
export function floorDivideFloats(x: number, y: number): number {
  if (y === 0) throw zeroDivisionError();
  const remainder = x % y;
  const quotient = (x - remainder) / y - Number(remainder !== 0 && remainder < 0 !== y < 0);
  if (quotient === 0) return 0 * (x / y);
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

function raiseFloat(base: number, exponent: number): number {
  const finite = Number.isFinite(base) && Number.isFinite(exponent);
  if (finite && base === 0 && exponent < 0) throw zeroDivisionError('zero to a negative power');
  if (finite && base < 0 && !Number.isInteger(exponent)) throw unsupported('a complex result');
  const result = floatPower(base, exponent);
  if (finite && !Number.isFinite(result)) {
    throw new EmlException(exceptionTypes.OverflowError, [34, 'Numerical result out of range']);
  }
  return result;
}
