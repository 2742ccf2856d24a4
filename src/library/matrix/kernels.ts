/** What each operator does to one pair of elements. Where Python would raise, numpy gives a value. */
import { floorDivideFloats, moduloFloats } from '../../runtime/numbers/arithmetic.js';
import { compareNumbers } from '../../runtime/operations/compare.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { floatPower } from '../../runtime/numbers/float-power.js';
import { unsupported } from '../../runtime/halt.js';
import { addInts, floorDivideInts, isSafe, moduloInts, subtractInts } from '../../runtime/numbers/int.js';
import type { BinaryOperator, ComparisonOperator, Int } from '../../runtime/values/value.js';
import { promote, wrap, type Dtype, type Element } from './dtype.js';

export type Combine<Operand = Element> = (a: Operand, b: Operand) => Operand;

export interface Kernel {
  /** What the operands are cast to. Without one, they are taken as they are. */
  readonly input: Dtype | undefined;
  readonly output: Dtype;
  readonly combine: Combine;
}

function multiplyWrapping(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a * b)) return a * b + 0;
  return wrap(BigInt(a) * BigInt(b));
}

function raiseWrapping(base: Int, exponent: Int): Int {
  if (exponent < 0) throw valueError('Integers to negative integer powers are not allowed.');
  let result: Int = 1;
  for (const bit of exponent.toString(2)) {
    result = multiplyWrapping(result, result);
    if (bit === '1') result = multiplyWrapping(result, base);
  }
  return result;
}

const ON_BOOLS: Partial<Record<BinaryOperator, Combine>> = {
  '+': (a, b) => a || b,
  '*': (a, b) => a && b,
};

const ON_INTS: Partial<Record<BinaryOperator, Combine>> = {
  '+': (a, b) => wrap(addInts(a, b)),
  '-': (a, b) => wrap(subtractInts(a, b)),
  '*': multiplyWrapping,
  '%': (a, b) => (b === 0 ? 0 : moduloInts(a, b)),
  '//': (a, b) => (b === 0 ? 0 : wrap(floorDivideInts(a, b))),
  '**': raiseWrapping,
};

const ON_FLOATS: Partial<Record<BinaryOperator, Combine<number>>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => (b === 0 ? NaN : moduloFloats(a, b)),
  '//': (a, b) => (b === 0 ? a / b : floorDivideFloats(a, b)),
  '**': floatPower,
};

const COMBINERS = { bool: ON_BOOLS, int64: ON_INTS, float64: ON_FLOATS };

/** `common` is the type that holds both operands. */
export function arithmeticKernel(operator: BinaryOperator, common: Dtype): Kernel {
  const dtype = operator === '/' ? 'float64' : common;
  if (dtype === 'bool' && operator === '-') {
    throw typeError(
      'numpy boolean subtract, the `-` operator, is not supported, use the bitwise_xor, the `^` operator, ' +
        'or the logical_xor function instead.',
    );
  }
  const combine = COMBINERS[dtype][operator] as Combine | undefined;
  if (!combine) throw unsupported(`'${operator}' on numpy's ${dtype}`);
  return { input: dtype, output: dtype, combine };
}

/** Two ints are compared exactly, even if int64 cannot hold one of them. */
export function comparisonKernel(operator: ComparisonOperator, left: Dtype, right: Dtype): Kernel {
  const input = left === right ? undefined : promote(left, right);
  return { input, output: 'bool', combine: (a, b) => Number(compareNumbers(operator, a, b)) };
}
