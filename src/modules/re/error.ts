import { typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { callMethod } from '../general.js';

const errorType = new Type('PatternError', { base: exceptionTypes.Exception, moduleName: 're' });

/** A program may call the class with any values, so the place is found through the general operations. */
export function patternError(
  this: Thread,
  msg: Value,
  pattern: Value = null,
  pos: Value = null,
): EmlException {
  const newlines = (method: string, ...bounds: Value[]): Value =>
    callMethod(this, pattern, method, '\n', ...bounds);
  let [message, lineno, colno]: Value[] = [msg, null, null];
  if (pattern !== null && pos !== null) {
    message = binary(this, '%', '%s at position %d', new Tuple([msg, pos]));
    lineno = binary(this, '+', newlines('count', 0, pos), 1);
    colno = binary(this, '-', pos, newlines('rfind', 0, pos));
    if (newlines('count') !== 0)
      message = binary(this, '%', '%s (line %d, column %d)', new Tuple([message, lineno, colno]));
  }
  const error = new EmlException(errorType, [message]);
  error.attributes = new Map(Object.entries({ msg, pattern, pos, lineno, colno }));
  return error;
}

export const errorTable = typeTable(errorType, {
  construct: inPython(patternError, 'cls, msg, pattern=, pos=', { name: 'PatternError.__init__' }),
});
