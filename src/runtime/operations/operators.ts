/** The general binary and unary operations. Every fast path elsewhere falls through to these. */
import { arithmetic } from '../numbers/arithmetic.js';
import { asIndex, fitsMachineWord } from './convert.js';
import { overflowError, typeError } from '../errors.js';
import { Float } from '../numbers/float.js';
import { unsupported } from '../halt.js';
import { chargeInt, isInt, negateInt, subtractInts } from '../numbers/int.js';
import { cannotConcatenate, mayBeSequence, Sequence } from '../values/sequence.js';
import { concatStrs, repeatStr } from '../values/str.js';
import { isStr } from '../values/text.js';
import type { Thread } from '../thread.js';
import { Type, typeName, typeOf } from '../values/type.js';
import { isObject, type BinaryOperator, type Int, type UnaryOperator, type Value } from '../values/value.js';

/** `left operator right`, or when `inPlace`, what `left operator= right` stores. */
export function binary(
  thread: Thread,
  operator: BinaryOperator,
  left: Value,
  right: Value,
  inPlace = false,
): Value {
  if (isStr(left)) {
    if (operator === '+' && isStr(right)) return concatStrs(thread, left, right);
    if (operator === '%') return thread.library.percentFormat.call(thread, left, right);
  }
  if (operator === '+' && isPlainSequence(left) && isPlainSequence(right))
    return left.concat(thread, right, inPlace);
  const negotiates = isObject(left) && left.binary !== undefined;
  const number = negotiates ? undefined : arithmetic(thread, operator, left, right);
  if (number !== undefined) return number;
  const changed = inPlace && isObject(left) ? left.inPlace?.(thread, operator, right) : undefined;
  if (changed !== undefined) return changed;
  const isEarly = isObject(right) && goesFirst(right, left, operator);
  const early = isEarly ? right.binary?.(thread, operator, left, true) : undefined;
  if (early !== undefined) return early;
  const forward = isObject(left) ? left.binary?.(thread, operator, right, false) : undefined;
  return forward !== undefined ? forward : binaryOnceDeclined(thread, operator, left, right, inPlace);
}

/** A list or a tuple that has no operators but those of a sequence. */
function isPlainSequence(value: Value): value is Sequence {
  return value instanceof Sequence && value.binary === undefined;
}

/** Whether the right operand is asked before the left. */
function goesFirst(right: Value, left: Value, operator: BinaryOperator): boolean {
  return isObject(right) && isObject(left) && right.precedes?.(left, operator) === true;
}

/** The rest of `binary`, after the left operand has declined. The right is asked if it is of another type. */
export function binaryOnceDeclined(
  thread: Thread,
  operator: BinaryOperator,
  left: Value,
  right: Value,
  inPlace: boolean,
): Value {
  const isAsked = isObject(right) && right.type !== typeOf(left) && !goesFirst(right, left, operator);
  const reflected = isAsked ? right.binary?.(thread, operator, left, true) : undefined;
  if (reflected !== undefined) return reflected;
  const sequence = sequenceOperation(thread, operator, left, right, inPlace);
  if (sequence !== undefined) return sequence;
  const isUnion =
    [left, right].every((side) => side instanceof Type || side === null) && (left ?? right) !== null;
  if (operator === '|' && isUnion) throw unsupported('a union of types');
  throw typeError(
    `unsupported operand type(s) for ${spelling(operator, inPlace)}: '${typeName(left)}' and '${typeName(right)}'`,
  );
}

function sequenceOperation(
  thread: Thread,
  operator: BinaryOperator,
  left: Value,
  right: Value,
  inPlace: boolean,
): Value | undefined {
  if (operator === '*') {
    const asksRight = !(inPlace && mayBeSequence(left));
    return (
      repeat(thread, left, right, inPlace) ?? (asksRight ? repeat(thread, right, left, false) : undefined)
    );
  }
  if (operator !== '+') return undefined;
  if (isStr(left)) throw cannotConcatenate(left, right);
  return isObject(left) ? left.concat?.(thread, right, inPlace) : undefined;
}

function repeat(thread: Thread, sequence: Value, times: Value, inPlace: boolean): Value | undefined {
  if (isStr(sequence)) return repeatStr(thread, sequence, repetitions(thread, times));
  return isObject(sequence) ? sequence.repeat?.(thread, repetitions(thread, times), inPlace) : undefined;
}

function repetitions(thread: Thread, times: Value): number {
  const count = asIndex(thread, times);
  if (count === undefined) throw typeError(`can't multiply sequence by non-int of type '${typeName(times)}'`);
  if (!fitsMachineWord(count))
    throw overflowError(`cannot fit '${typeName(times)}' into an index-sized integer`);
  return Math.max(0, Number(count));
}

function spelling(operator: BinaryOperator, inPlace: boolean): string {
  if (inPlace) return `${operator}=`;
  return operator === '**' ? '** or pow()' : operator === 'divmod' ? 'divmod()' : operator;
}

export function unary(thread: Thread, operator: UnaryOperator | 'abs', operand: Value): Value {
  if (isInt(operand)) return unaryInt(thread, operator, operand);
  if (typeof operand === 'boolean') return unaryInt(thread, operator, Number(operand));
  if (operand instanceof Float && operator !== '~') {
    if (operator === '+') return operand;
    return new Float(operator === '-' ? -operand.value : Math.abs(operand.value));
  }
  const result = isObject(operand) ? operand.unary?.(thread, operator) : undefined;
  if (result !== undefined) return result;
  const spelled = operator === 'abs' ? 'abs()' : `unary ${operator}`;
  throw typeError(`bad operand type for ${spelled}: '${typeName(operand)}'`);
}

function unaryInt(thread: Thread, operator: UnaryOperator | 'abs', value: Int): Int {
  chargeInt(thread, value);
  if (operator === '~') return subtractInts(-1, value);
  return operator === '-' || (operator === 'abs' && value < 0) ? negateInt(value) : value;
}
