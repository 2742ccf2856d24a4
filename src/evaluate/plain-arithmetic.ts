/** The plain cases of the arithmetic operators. Each declines anything else, and never raises. */
import { Float } from '../runtime/float.js';
import { isSafe } from '../runtime/int.js';
import { SHORT_LENGTH } from '../runtime/text.js';
import type { BinaryOperator, Value } from '../runtime/value.js';

export type PlainCase = (a: Value, b: Value) => Value | undefined;

export function plainAdd(a: Value, b: Value): Value | undefined {
  if (typeof a === 'object')
    return a instanceof Float && b instanceof Float ? new Float(a.value + b.value) : undefined;
  if (typeof a === 'number') return typeof b === 'number' && isSafe(a + b) ? a + b : undefined;
  return typeof a === 'string' && typeof b === 'string' && a.length + b.length <= SHORT_LENGTH
    ? a + b
    : undefined;
}

export function plainSubtract(a: Value, b: Value): Value | undefined {
  if (typeof a === 'number') return typeof b === 'number' && isSafe(a - b) ? a - b : undefined;
  return a instanceof Float && b instanceof Float ? new Float(a.value - b.value) : undefined;
}

export function plainMultiply(a: Value, b: Value): Value | undefined {
  // Adding 0 turns -0 into 0.
  if (typeof a === 'number') return typeof b === 'number' && isSafe(a * b) ? a * b + 0 : undefined;
  return a instanceof Float && b instanceof Float ? new Float(a.value * b.value) : undefined;
}

export function plainDivide(a: Value, b: Value): Value | undefined {
  const divisor = typeof b === 'number' ? b : b instanceof Float ? b.value : 0;
  if (divisor === 0) return undefined;
  if (typeof a === 'number') return new Float(a / divisor);
  return a instanceof Float ? new Float(a.value / divisor) : undefined;
}

export function plainModulo(a: Value, b: Value): Value | undefined {
  if (typeof a !== 'number' || typeof b !== 'number' || a < 0 || b <= 0) return undefined;
  return (a | 0) === a && (b | 0) === b ? ((a | 0) % (b | 0)) | 0 : reduce(a, b);
}

/** `a % m` for safe integers that are not negative. On any but 32-bit ones, V8's `%` calls a slow C function. */
export function reduce(a: number, m: number): number {
  return a - Math.floor(a / m) * m;
}

/** The float of a float or a small int. NaN for anything else, which sends a true NaN the general way too. */
export function floatOf(value: Value): number {
  return typeof value === 'number' ? value : value instanceof Float ? value.value : NaN;
}

/** An int with a float. Two ints never take this way, as their result is exact. */
function mixed(a: Value, b: Value, result: number): Float | undefined {
  return typeof a === typeof b || Number.isNaN(result) ? undefined : new Float(result);
}

function square(a: Value, b: Value): Value | undefined {
  const result = b === 2 && (typeof a === 'number' || a instanceof Float) ? plainMultiply(a, a) : undefined;
  return result instanceof Float && !Number.isFinite(result.value) ? undefined : result;
}

/** Cases that are common, but not enough to be inlined into every node. */
export const MIXED_CASES: Partial<Record<BinaryOperator, PlainCase>> = {
  '+': (a, b) => mixed(a, b, floatOf(a) + floatOf(b)),
  '-': (a, b) => mixed(a, b, floatOf(a) - floatOf(b)),
  '*': (a, b) => mixed(a, b, floatOf(a) * floatOf(b)),
  '**': square,
};
