/** The plain cases of the arithmetic operators. Each declines anything else, and never raises. */
import { Float } from '../runtime/float.js';
import { isSafe } from '../runtime/int.js';
import { SHORT_LENGTH } from '../runtime/text.js';
import type { Value } from '../runtime/value.js';

export type PlainCase = (a: Value, b: Value) => Value | undefined;

export function plainAdd(a: Value, b: Value): Value | undefined {
  if (typeof a === 'object') return a instanceof Float && b instanceof Float ? new Float(a.value + b.value) : undefined;
  if (typeof a === 'number') return typeof b === 'number' && isSafe(a + b) ? a + b : undefined;
  return typeof a === 'string' && typeof b === 'string' && a.length + b.length <= SHORT_LENGTH ? a + b : undefined;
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
  // On anything but 32-bit integers, V8's `%` calls a slow C function.
  return (a | 0) === a && (b | 0) === b ? ((a | 0) % (b | 0)) | 0 : a - Math.floor(a / b) * b;
}
