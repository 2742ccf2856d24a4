import { typeError } from '../../runtime/errors.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

/** `role` starts the error, as in "write() argument". */
export function strArgument(value: Value, role: string): string {
  if (isStr(value)) return textOf(value);
  throw typeError(`${role} must be str, not ${value === null ? 'None' : typeName(value)}`);
}

export function attributeName(thread: Thread, name: Value): string {
  if (!isStr(name)) throw typeError(`attribute name must be string, not '${typeName(name)}'`);
  thread.charge(name.length);
  return textOf(name);
}
