/** The operands of `raise`, and what is added to an exception on its way. */
import { call } from '../calls/call.js';
import { typeError } from '../errors.js';
import type { Thread } from '../thread.js';
import { exceptionTypes } from '../values/exception-types.js';
import { EmlException } from '../values/exception.js';
import { Type, typeOf } from '../values/type.js';
import type { Value } from '../values/value.js';
import { List } from '../values/list.js';

export function isExceptionType(value: Value): value is Type {
  return value instanceof Type && value.isSubtypeOf(exceptionTypes.BaseException);
}

/** What `raise value` raises. */
export function exceptionFrom(thread: Thread, value: Value, role = 'exceptions'): EmlException {
  if (value instanceof EmlException) return value;
  if (!isExceptionType(value)) throw typeError(`${role} must derive from BaseException`);
  const made = call(thread, value, []);
  if (made instanceof EmlException) return made;
  throw typeError(
    `calling ${value.repr()} should have returned an instance of BaseException, not ${typeOf(made).repr()}`,
  );
}

/** `raise exception from cause` */
export function setCause(thread: Thread, exception: EmlException, cause: Value): void {
  exception.cause = cause === null ? undefined : exceptionFrom(thread, cause, 'exception causes');
  exception.suppressesContext = true;
}

/** `exception.add_note(note)` */
export function addNote(thread: Thread, exception: EmlException, note: Value): void {
  const notes = exception.ownAttribute(thread, '__notes__');
  if (notes === undefined) exception.changeAttribute(thread, '__notes__', new List([note]));
  else if (notes instanceof List) notes.append(thread, note);
  else throw typeError('Cannot add note: __notes__ is not a list');
}
