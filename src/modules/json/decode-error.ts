import { getAttribute } from '../../runtime/operations/attributes.js';
import { typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { binary } from '../../runtime/operations/operators.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

const decodeErrorType = new Type('JSONDecodeError', {
  base: exceptionTypes.ValueError,
  moduleName: 'json.decoder',
});

/** A program may call the class with any values, so the place is found through the general operations. */
export function decodeError(this: Thread, msg: Value, doc: Value, pos: Value): EmlException {
  const newlines = (method: string): Value => call(this, getAttribute(this, doc, method), ['\n', 0, pos]);
  const lineno = binary(this, '+', newlines('count'), 1);
  const colno = binary(this, '-', pos, newlines('rfind'));
  const message = binary(
    this,
    '%',
    makeStr('%s: line %d column %d (char %d)'),
    new Tuple([msg, lineno, colno, pos]),
  );
  const error = new EmlException(decodeErrorType, [message]);
  error.attributes = new Map(Object.entries({ msg, doc, pos, lineno, colno }));
  return error;
}

export const decodeErrorTable = typeTable(decodeErrorType, {
  construct: inPython(decodeError, 'cls, msg, doc, pos', { name: 'JSONDecodeError.__init__' }),
});
