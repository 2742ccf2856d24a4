/** The shortcuts for binary operators. Each has a closure of its own, so that V8 learns its types apart. */
import type { Evaluate, Operand } from '../../evaluate/nodes.js';
import type { Combine } from '../../evaluate/operators.js';
import { Float } from '../../runtime/numbers/float.js';
import { isSafe } from '../../runtime/numbers/int.js';
import { SHORT_LENGTH } from '../../runtime/values/text.js';
import type { BinaryOperator, Value } from '../../runtime/values/value.js';
import { isFloat } from '../guards.js';

/** Builds a node that leaves to `general` whatever is not its one case, or could fail. */
type Shortcut = (left: Operand, right: Operand, general: Combine, operator: BinaryOperator) => Evaluate;

const addInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  return typeof a === 'number' && typeof b === 'number' && isSafe(a + b) ? a + b : general(a, b);
};

const subtractInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  return typeof a === 'number' && typeof b === 'number' && isSafe(a - b) ? a - b : general(a, b);
};

const multiplyInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (typeof a !== 'number' || typeof b !== 'number') return general(a, b);
  // A zero factor could give -0.
  return a === 0 || b === 0 ? 0 : isSafe(a * b) ? a * b : general(a, b);
};

const divideInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  return typeof a === 'number' && typeof b === 'number' && b !== 0 ? new Float(a / b) : general(a, b);
};

const moduloInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (typeof a !== 'number' || typeof b !== 'number' || a < 0 || b <= 0) return general(a, b);
  return (a | 0) === a && (b | 0) === b ? ((a | 0) % (b | 0)) | 0 : reduce(a, b);
};

const floorDivideInts: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  return typeof a === 'number' && typeof b === 'number' && b > 0 ? Math.floor(a / b) : general(a, b);
};

const combineBitsOfInts: Shortcut = (left, right, general, operator) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (typeof a !== 'number' || typeof b !== 'number' || (a | 0) !== a || (b | 0) !== b) return general(a, b);
  return operator === '&' ? a & b : operator === '|' ? a | b : a ^ b;
};

const shiftInts: Shortcut = (left, right, general, operator) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (typeof a !== 'number' || typeof b !== 'number' || b < 0 || b > 30) return general(a, b);
  if (operator === '>>') return (a | 0) === a ? a >> b : Math.floor(a / (1 << b));
  const shifted = a * (1 << b);
  return isSafe(shifted) ? shifted : general(a, b);
};

const squareInt: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  return typeof a === 'number' && b === 2 && isSafe(a * a) ? a * a : general(a, b);
};

/** `a % m` for safe integers that are not negative. On any but 32-bit ones, V8's `%` calls a slow C function. */
export function reduce(a: number, m: number): number {
  return a - Math.floor(a / m) * m;
}

/** NaN where the general operation must decide, which takes a true NaN that way too. */
function floatResult(operator: BinaryOperator, x: number, y: number): number {
  if (operator === '*') return x * y;
  if (operator === '+') return x + y;
  if (operator === '-') return x - y;
  if (operator === '/') return y === 0 ? NaN : x / y;
  return y === 2 && x * x < Infinity ? x * x : NaN;
}

const floatWithFloat: Shortcut = (left, right, general, operator) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (!isFloat(a) || !isFloat(b)) return general(a, b);
  const result = floatResult(operator, a.value, b.value);
  return result === result ? new Float(result) : general(a, b);
};

const floatWithInt: Shortcut = (left, right, general, operator) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (!isFloat(a) || typeof b !== 'number') return general(a, b);
  const result = floatResult(operator, a.value, b);
  return result === result ? new Float(result) : general(a, b);
};

const intWithFloat: Shortcut = (left, right, general, operator) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  if (typeof a !== 'number' || !isFloat(b)) return general(a, b);
  const result = floatResult(operator, a, b.value);
  return result === result ? new Float(result) : general(a, b);
};

const joinShortStrs: Shortcut = (left, right, general) => (frame) => {
  const a = left.read(frame);
  const b = right.read(frame);
  const areShort = typeof a === 'string' && typeof b === 'string' && a.length + b.length <= SHORT_LENGTH;
  return areShort ? a + b : general(a, b);
};

const INT_SHORTCUTS: Partial<Record<BinaryOperator, Shortcut>> = {
  '+': addInts,
  '-': subtractInts,
  '*': multiplyInts,
  '/': divideInts,
  '%': moduloInts,
  '**': squareInt,
  '//': floorDivideInts,
  '&': combineBitsOfInts,
  '|': combineBitsOfInts,
  '^': combineBitsOfInts,
  '<<': shiftInts,
  '>>': shiftInts,
};

const FLOAT_OPERATORS: readonly BinaryOperator[] = ['+', '-', '*', '/', '**'];

/** The shortcut for operands like these samples, if there is one. */
export function arithmeticShortcut(
  operator: BinaryOperator,
  a: Value | undefined,
  b: Value | undefined,
): Shortcut | undefined {
  if (typeof a === 'number' && typeof b === 'number') return INT_SHORTCUTS[operator];
  if (typeof a === 'string' && typeof b === 'string') return operator === '+' ? joinShortStrs : undefined;
  if (!FLOAT_OPERATORS.includes(operator)) return undefined;
  if (typeof a === 'number') return b instanceof Float ? intWithFloat : undefined;
  if (!(a instanceof Float)) return undefined;
  return b instanceof Float ? floatWithFloat : typeof b === 'number' ? floatWithInt : undefined;
}
