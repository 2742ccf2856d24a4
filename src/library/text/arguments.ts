/** Checks on arguments that several of the text functions share. */
import { toIndex } from '../../runtime/operations/convert.js';
import { overflowError, typeError } from '../../runtime/errors.js';
import { isStr, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

export const MAX_C_INT = 0x7fff_ffff;

/** `argument` starts the error, as in "find() argument 1". */
export function strArgument(value: Value, argument: string): Str {
  if (isStr(value)) return value;
  throw typeError(`${argument} must be str, not ${value === null ? 'None' : typeName(value)}`);
}

export function toCInt(thread: Thread, value: Value): number {
  const index = toIndex(thread, value);
  if (index > MAX_C_INT || index < -MAX_C_INT - 1)
    throw overflowError('Python int too large to convert to C int');
  return Number(index);
}
