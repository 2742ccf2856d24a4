/** What `*value` and `**value` stand for. */
import { fill } from '../library/containers/dict.js';
import { Instance } from '../runtime/classes/instance.js';
import { typeError } from '../runtime/errors.js';
import { findAttribute } from '../runtime/operations/attributes.js';
import { toArray } from '../runtime/operations/iterate.js';
import type { Thread } from '../runtime/thread.js';
import { Dict } from '../runtime/values/dict.js';
import { isStr } from '../runtime/values/text.js';
import { typeName } from '../runtime/values/type.js';
import { isObject, type Value } from '../runtime/values/value.js';

/** The items in a new array. `subject` opens the message for a value that is not iterable. */
export function spread(thread: Thread, value: Value, subject = (): string => 'Value'): Value[] {
  if (!mayIterate(value)) throw typeError(`${subject()} after * must be an iterable, not ${typeName(value)}`);
  return toArray(thread, value);
}

function mayIterate(value: Value): boolean {
  if (value instanceof Instance)
    return (value.special('__iter__') ?? value.special('__getitem__')) !== undefined;
  return isStr(value) || (isObject(value) && value.iterate !== undefined);
}

/** For `**value` in a display. */
export function entriesOf(thread: Thread, value: Value): Dict {
  const dict = asDict(thread, value);
  if (!dict) throw typeError(`'${typeName(value)}' object is not a mapping`);
  return dict;
}

/** For `**value` in a call. `blame` names the callee. */
export function keywordsOf(thread: Thread, value: Value, blame: () => string): Dict {
  const dict = asDict(thread, value);
  if (!dict) throw typeError(`${blame()} argument after ** must be a mapping, not ${typeName(value)}`);
  return dict;
}

/** A dict itself, or a new one with the entries of anything else that has `keys`. */
function asDict(thread: Thread, value: Value): Dict | undefined {
  if (value instanceof Dict) return value;
  return findAttribute(thread, value, 'keys') === undefined ? undefined : fill(thread, new Dict(), value);
}
