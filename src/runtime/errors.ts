/** Makers of the common exceptions. Each returns the exception for the caller to throw. */
import { exceptionTypes } from './values/exception-types.js';
import { EmlException } from './values/exception.js';
import type { Type } from './values/type.js';
import type { Value } from './values/value.js';

export function errorOf(type: Type, message: string): EmlException {
  return new EmlException(type, message);
}

function maker(type: Type): (message: string) => EmlException {
  return (message) => errorOf(type, message);
}

export const attributeError = maker(exceptionTypes.AttributeError);
export const indexError = maker(exceptionTypes.IndexError);
export const overflowError = maker(exceptionTypes.OverflowError);
export const runtimeError = maker(exceptionTypes.RuntimeError);
export const typeError = maker(exceptionTypes.TypeError);
export const valueError = maker(exceptionTypes.ValueError);

export function keyError(key: Value): EmlException {
  return new EmlException(exceptionTypes.KeyError, [key]);
}

export function memoryError(): EmlException {
  return new EmlException(exceptionTypes.MemoryError, []);
}

export function recursionError(): EmlException {
  return errorOf(exceptionTypes.RecursionError, 'maximum recursion depth exceeded');
}

export function zeroDivisionError(message = 'division by zero'): EmlException {
  return errorOf(exceptionTypes.ZeroDivisionError, message);
}

export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack size|too much recursion|stack overflow/i.test(thrown.message);
}

/** The exception that a throw stands for, if any. Exhausting the engine's stack or sizes counts as one. */
export function asException(thrown: unknown): EmlException | undefined {
  if (thrown instanceof EmlException) return thrown;
  if (isStackOverflow(thrown)) return recursionError();
  const tooLarge =
    /invalid (string|array|typed array) length|allocation|BigInt.* (too big|exceeded)|maximum size/i;
  return thrown instanceof RangeError && tooLarge.test(thrown.message) ? memoryError() : undefined;
}
