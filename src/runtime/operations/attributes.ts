import { BoundBuiltin, Builtin, findMember, Method, NativeCallable } from '../calls/builtin.js';
import { attributeError, typeError } from '../errors.js';
import type { EmlException } from '../values/exception.js';
import { exceptionTypes } from '../values/exception-types.js';
import { BoundMethod } from '../calls/function.js';
import { unsupported } from '../halt.js';
import { endingAt, Instance } from '../classes/instance.js';
import type { Thread } from '../thread.js';
import { Type, typeName, typeOf } from '../values/type.js';
import { UserClass } from '../classes/user-class.js';
import { isObject, type Value } from '../values/value.js';

/** `value.name` */
export function getAttribute(thread: Thread, value: Value, name: string): Value {
  const found = lookUp(thread, value, name);
  if (found === undefined) throw noSuchAttribute(value, name);
  return found;
}

/** `value.name`, or `undefined` where that raises `AttributeError`. A plain miss is spared the slow throw. */
export function optionalAttribute(thread: Thread, value: Value, name: string): Value | undefined {
  return endingAt(exceptionTypes.AttributeError, thread, () => lookUp(thread, value, name));
}

function lookUp(thread: Thread, value: Value, name: string): Value | undefined {
  const found = findAttribute(thread, value, name);
  if (found !== undefined) return found;
  if (pythonHasAttribute(thread, value, name)) {
    throw unsupported(`the attribute '${name}' of '${value instanceof Type ? value.name : typeName(value)}'`);
  }
  return isObject(value) ? value.missingAttribute?.(thread, name) : undefined;
}

/** The attribute if eml-ts has it, short of the last resort of `missingAttribute`. */
export function findAttribute(thread: Thread, value: Value, name: string): Value | undefined {
  const own = isObject(value) ? value.ownAttribute?.(thread, name) : undefined;
  if (own !== undefined) return own;
  const unbound = value instanceof Type ? findMember(thread, value, name) : undefined;
  if (unbound instanceof NativeCallable) return unbound;
  const member = findMember(thread, typeOf(value), name);
  if (member instanceof Method) return new BoundBuiltin(member, value);
  return member instanceof Builtin ? member : member?.get.call(thread, value);
}

/** Whether CPython gives this attribute to every value of the kind. */
export function pythonHasAttribute(thread: Thread, value: Value, name: string): boolean {
  const { python } = thread.library;
  if (value instanceof Instance && !value.userClass.layout.hasDict && /^__(dict|weakref)__$/.test(name))
    return false;
  if (value instanceof BoundMethod && pythonHasAttribute(thread, value.method, name)) return true;
  return (
    python.hasAttribute(typeOf(value), name) || (value instanceof Type && python.hasAttribute(value, name))
  );
}

/** `value.name = replacement`, or with `undefined`, `del value.name`. */
export function changeAttribute(
  thread: Thread,
  value: Value,
  name: string,
  replacement: Value | undefined,
): void {
  if (value instanceof Type && !(value instanceof UserClass)) {
    throw typeError(`cannot set '${name}' attribute of immutable type '${value.name}'`);
  }
  const isProgramDefined = value instanceof Instance || value instanceof UserClass;
  const member = isProgramDefined ? undefined : findMember(thread, typeOf(value), name);
  if (member && !(member instanceof NativeCallable)) {
    if (member.set && replacement !== undefined) return member.set.call(thread, value, replacement);
    if (isObject(value) && value.changeAttribute)
      throw unsupported(`changing '${name}' of '${typeName(value)}'`);
    throw attributeError(`attribute '${name}' of '${typeName(value)}' objects is not writable`);
  }
  if (isObject(value) && value.changeAttribute) {
    if (!value.changeAttribute(thread, name, replacement)) throw noSuchAttribute(value, name);
  } else if (member || pythonHasAttribute(thread, value, name)) {
    throw attributeError(`'${typeName(value)}' object attribute '${name}' is read-only`);
  } else {
    throw attributeError(
      `'${typeName(value)}' object has no attribute '${name}' and no __dict__ for setting new attributes`,
    );
  }
}

export function noSuchAttribute(value: Value, name: string): EmlException {
  // A bound method hands what it lacks to its function.
  if (value instanceof BoundMethod) return noSuchAttribute(value.method, name);
  const subject = value instanceof Type ? `type object '${value.name}'` : `'${typeName(value)}' object`;
  return attributeError(`${subject} has no attribute '${name}'`);
}
