import { Bytes } from '../library/text/bytes/bytes.js';
import { arithmetic } from '../runtime/numbers/arithmetic.js';
import { Float } from '../runtime/numbers/float.js';
import { bitLength, isInt, makeInt } from '../runtime/numbers/int.js';
import { unary } from '../runtime/operations/operators.js';
import type { Thread } from '../runtime/thread.js';
import { intern } from '../runtime/values/intern.js';
import { makeStr, SHORT_LENGTH } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import { noValues } from '../runtime/values/value-arrays.js';
import type { BinaryOperator, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { numberValue } from '../syntax/forms.js';

/** CPython folds no integer that could be larger. */
const MAX_FOLDED_BITS = 128;

/**
 * The value of an expression that CPython's compiler would fold to a constant. Beyond saving time, this decides
 * the order of a set display.
 */
export function constantOf(thread: Thread, node: ast.Expression): Value | undefined {
  switch (node.kind) {
    case 'Number': {
      const value = numberValue(node);
      return typeof value === 'number' ? new Float(value) : makeInt(value);
    }
    case 'String':
      return makeStr(node.value.length > SHORT_LENGTH ? node.value : intern(node.value));
    case 'Bytes':
      return new Bytes(node.value);
    case 'Constant':
      return node.value;
    case 'Group':
      return constantOf(thread, node.inner);
    case 'Tuple': {
      const items = constantsOf(thread, node.items);
      return items && new Tuple(items);
    }
    case 'Unary': {
      const operand = constantOf(thread, node.operand);
      const folds = isInt(operand) || (operand instanceof Float && node.operator !== '~');
      return folds ? unary(thread, node.operator, operand) : undefined;
    }
    case 'Power':
      return fold(thread, '**', constantOf(thread, node.base), node.exponent);
    case 'Arithmetic':
      return node.rest.reduce(
        (left, { operator, operand }) => fold(thread, operator, left, operand),
        constantOf(thread, node.first),
      );
    default:
      return undefined;
  }
}

/** The values, if all the expressions are constants. */
export function constantsOf(thread: Thread, nodes: readonly ast.Expression[]): Value[] | undefined {
  const values = noValues();
  for (const node of nodes) {
    const value = constantOf(thread, node);
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

function fold(
  thread: Thread,
  operator: BinaryOperator,
  left: Value | undefined,
  rightNode: ast.Expression,
): Value | undefined {
  const right = left === undefined ? undefined : constantOf(thread, rightNode);
  if (left === undefined || right === undefined || resultBits(operator, left, right) > MAX_FOLDED_BITS)
    return undefined;
  try {
    return arithmetic(thread, operator, left, right);
  } catch {
    // The error belongs to the moment when the program gets there, if it does.
    return undefined;
  }
}

function resultBits(operator: BinaryOperator, left: Value, right: Value): number {
  if (!isInt(left) || !isInt(right)) return 0;
  if (operator === '*') return bitLength(left) + bitLength(right);
  if (operator === '<<') return bitLength(left) + Number(right);
  return operator === '**' ? bitLength(left) * Number(right) : 0;
}
