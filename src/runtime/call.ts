import { typeError } from './errors.js';
import { unsupported } from './halt.js';
import type { Thread } from './thread.js';
import { Type, typeName } from './type.js';
import { isObject, type Value } from './value.js';

/** The callee may keep or change `args`. */
export function call(thread: Thread, callee: Value, args: Value[]): Value {
  const result = isObject(callee) ? callee.call?.(thread, args) : undefined;
  if (result !== undefined) return result;
  if (!(callee instanceof Type)) throw typeError(`'${typeName(callee)}' object is not callable`);
  const construct = thread.library.tables.get(callee)?.construct;
  if (!construct) throw unsupported(`calling the type '${callee.name}'`);
  return construct.call(thread, args);
}
