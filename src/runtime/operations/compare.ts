import { isTruthy } from './convert.js';
import { typeError } from '../errors.js';
import { Float } from '../numbers/float.js';
import { compareStrs, isStr, textOf, type Str } from '../values/text.js';
import type { Thread } from '../thread.js';
import { typeName } from '../values/type.js';
import { isObject, type ComparisonOperator, type EmlObject, type Value } from '../values/value.js';
import { chargeComparison } from '../numbers/int.js';

const MIRRORED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=', '==': '==', '!=': '!=' } as const;

/** `left operator right`. The result need not be a bool. */
export function compare(thread: Thread, operator: ComparisonOperator, left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number') return compareFloats(operator, left, right);
  if (left instanceof Float && right instanceof Float)
    return compareFloats(operator, left.value, right.value);
  if (!isObject(left)) return compareOnceDeclined(thread, operator, left, right);
  if (isObject(right) && right.precedes?.(left)) return compareRightFirst(thread, operator, left, right);
  const forward = left.compare?.(thread, operator, right);
  return forward !== undefined ? forward : compareOnceDeclined(thread, operator, left, right);
}

function compareRightFirst(
  thread: Thread,
  operator: ComparisonOperator,
  left: EmlObject,
  right: EmlObject,
): Value {
  const backward = right.compare?.(thread, MIRRORED[operator], left);
  if (backward !== undefined) return backward;
  const forward = left.compare?.(thread, operator, right);
  return forward !== undefined ? forward : compareUnasked(thread, operator, left, right);
}

/** The rest of `compare`, after the left operand has declined. */
export function compareOnceDeclined(
  thread: Thread,
  operator: ComparisonOperator,
  left: Value,
  right: Value,
): Value {
  const backward = isObject(right) ? right.compare?.(thread, MIRRORED[operator], left) : undefined;
  return backward !== undefined ? backward : compareUnasked(thread, operator, left, right);
}

/** What is left when neither operand has an answer of its own. */
function compareUnasked(thread: Thread, operator: ComparisonOperator, left: Value, right: Value): boolean {
  const result = right === null ? undefined : compareScalars(thread, operator, left, right);
  if (result !== undefined) return result;
  if (operator === '==') return left === right;
  if (operator === '!=') return left !== right;
  throw typeError(
    `'${operator}' not supported between instances of '${typeName(left)}' and '${typeName(right)}'`,
  );
}

/** Decides between two numbers or two strs, and declines anything else. */
function compareScalars(
  thread: Thread,
  operator: ComparisonOperator,
  left: Value,
  right: Value,
): boolean | undefined {
  if (isStr(left)) return isStr(right) ? compareText(thread, operator, left, right) : undefined;
  chargeComparison(thread, left, right);
  const a = numericValue(left);
  const b = a === undefined ? undefined : numericValue(right);
  return a === undefined || b === undefined ? undefined : compareNumbers(operator, a, b);
}

function compareText(thread: Thread, operator: ComparisonOperator, left: Str, right: Str): boolean {
  thread.charge(Math.min(left.length, right.length));
  if (operator === '==' || operator === '!=') return (textOf(left) === textOf(right)) === (operator === '==');
  return compareNumbers(operator, compareStrs(left, right), 0);
}

function numericValue(value: Value): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  if (typeof value === 'boolean') return Number(value);
  return value instanceof Float ? value.value : undefined;
}

function compareFloats(operator: ComparisonOperator, a: number, b: number): boolean {
  if (a < b) return operator === '<' || operator === '<=' || operator === '!=';
  if (a > b) return operator === '>' || operator === '>=' || operator === '!=';
  return a === b ? operator === '==' || operator === '<=' || operator === '>=' : operator === '!=';
}

/** JS compares a bigint with a number exactly, as Python does an int with a float. */
export function compareNumbers(
  operator: ComparisonOperator,
  a: number | bigint,
  b: number | bigint,
): boolean {
  if (typeof a === 'number' && typeof b === 'number') return compareFloats(operator, a, b);
  return compareFloats(operator, a < b ? -1 : a > b ? 1 : a <= b ? 0 : NaN, 0);
}

/** Equality as containers see it: an object equals itself without being asked. */
export function equals(thread: Thread, left: Value, right: Value): boolean {
  if (typeof left === 'number' && typeof right === 'number') return left === right;
  if (typeof left === 'string' && typeof right === 'string') return left === right;
  chargeComparison(thread, left, right);
  if (left === right) return true;
  const plain = isObject(left) ? left.plainlyEquals?.(right) : undefined;
  if (plain !== undefined) return plain;
  thread.descend();
  const result = holds(thread, '==', left, right);
  thread.ascend();
  return result;
}

/** The truth of `left operator right`. */
export function holds(thread: Thread, operator: ComparisonOperator, left: Value, right: Value): boolean {
  const result = compare(thread, operator, left, right);
  return typeof result === 'boolean' ? result : isTruthy(thread, result);
}

/** The first items that differ decide, or else the lengths. */
export function compareItems(
  thread: Thread,
  operator: ComparisonOperator,
  left: readonly Value[],
  right: readonly Value[],
): Value {
  for (let index = 0; index < left.length && index < right.length; index++) {
    thread.step();
    const a = left[index];
    const b = right[index];
    if (equals(thread, a, b)) continue;
    return operator === '==' || operator === '!=' ? operator === '!=' : compare(thread, operator, a, b);
  }
  return compareNumbers(operator, left.length, right.length);
}
