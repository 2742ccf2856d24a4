import { BoundBuiltin, findMember, Method } from '../calls/builtin.js';
import { bound } from '../classes/descriptors.js';
import { Instance } from '../classes/instance.js';
import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import { typeName, typeOf } from '../values/type.js';
import type { Value } from '../values/value.js';

/** Both are bound to the manager. */
export interface ContextMethods {
  readonly enter: Value;
  readonly exit: Value;
}

/** What `with manager` calls. */
export function contextMethods(thread: Thread, manager: Value): ContextMethods {
  const exit = required(thread, manager, '__exit__');
  return { enter: required(thread, manager, '__enter__'), exit };
}

function required(thread: Thread, manager: Value, name: string): Value {
  const method = specialMethodOf(thread, manager, name);
  if (method !== undefined) return method;
  const isAsync =
    manager instanceof Instance &&
    ['__aenter__', '__aexit__'].every((each) => manager.special(each) !== undefined);
  throw typeError(
    `'${typeName(manager)}' object does not support the context manager protocol (missed ${name} method)` +
      (isAsync
        ? " but it supports the asynchronous context manager protocol. Did you mean to use 'async with'?"
        : ''),
  );
}

function specialMethodOf(thread: Thread, value: Value, name: string): Value | undefined {
  const type = typeOf(value);
  if (value instanceof Instance) {
    const member = value.special(name);
    return member === undefined ? undefined : bound(thread, member, value, type);
  }
  const member = findMember(thread, type, name);
  if (member instanceof Method) return new BoundBuiltin(member, value);
  if (thread.library.python.hasAttribute(type, name)) throw unsupported(`a '${type.name}' in 'with'`);
  return undefined;
}
