/** The conversions that CPython's functions for dates put their arguments through. */
import { call } from '../../runtime/calls/call.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Float } from '../../runtime/numbers/float.js';
import { fitsMachineWord, toIndex } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { MAX_C_INT } from '../../library/text/arguments.js';
import { yearAt } from './zone.js';

const EOVERFLOW = 75;

export function intArgument(thread: Thread, value: Value): number {
  const int = toIndex(thread, value);
  if (!fitsMachineWord(int)) throw overflowError('Python int too large to convert to C long');
  if (int > MAX_C_INT) throw overflowError('signed integer is greater than maximum');
  if (int < ~MAX_C_INT) throw overflowError('signed integer is less than minimum');
  return Number(int);
}

/** `argument` is as "combine() argument 1". */
export function wrongType(argument: string, wanted: string, value: Value): EmlException {
  return typeError(`${argument} must be ${wanted}, not ${value === null ? 'None' : typeName(value)}`);
}

/** In seconds, with its fraction. */
export function timestampArgument(thread: Thread, value: Value): number {
  const seconds = value instanceof Float ? value.value : Number(toIndex(thread, value));
  if (Number.isNaN(seconds)) throw valueError('Invalid value NaN (not a number)');
  const fits =
    value instanceof Float
      ? seconds >= -(2 ** 63) && seconds < 2 ** 63
      : fitsMachineWord(toIndex(thread, value));
  if (!fits) throw overflowError('timestamp out of range for platform time_t');
  if (Math.abs(yearAt(seconds)) > MAX_C_INT)
    throw call(thread, exceptionTypes.OSError, [
      EOVERFLOW,
      'Value too large for defined data type',
    ]) as EmlException;
  if (Math.abs(seconds) > Number.MAX_SAFE_INTEGER) throw unsupported('a timestamp beyond 2**53');
  return seconds;
}
