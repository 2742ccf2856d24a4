/** The builtins that ask about an object, or reach its attributes by name. */
import {
  changeAttribute,
  getAttribute,
  optionalAttribute,
  pythonHasAttribute,
} from '../../runtime/operations/attributes.js';
import { functions } from '../../runtime/calls/builtin.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Instance } from '../../runtime/classes/instance.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import { Module } from '../../runtime/values/module.js';
import { compareStrs, isStr, makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { isObject, type None, type Value } from '../../runtime/values/value.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { attributeName } from './arguments.js';
import { FILE_MODULE_NAMES, pythonNames } from './python-names.js';
import { InternalEntry } from './class-dict.js';

function getattr(this: Thread, value: Value, name: Value, fallback?: Value): Value {
  if (fallback === undefined) return getAttribute(this, value, attributeName(this, name));
  const found = optionalAttribute(this, value, attributeName(this, name));
  return found === undefined ? fallback : found;
}

/** Python's answer, even for an attribute that it would be unsupported to read. */
function hasattr(this: Thread, value: Value, name: Value): boolean {
  const text = attributeName(this, name);
  if (value instanceof Instance && value.shape?.slots.has(text)) return true;
  if (pythonHasAttribute(this, value, text)) return true;
  if (value instanceof Module && impliedNames(this, value).includes(text)) return true;
  return optionalAttribute(this, value, text) !== undefined;
}

function setattr(this: Thread, value: Value, name: Value, replacement?: Value): None {
  changeAttribute(this, value, attributeName(this, name), replacement);
  return null;
}

function vars(this: Thread, value?: Value): Value {
  if (value === undefined) throw unsupported('vars() without an argument');
  const dict = optionalAttribute(this, value, '__dict__');
  if (dict === undefined) throw typeError('vars() argument must have __dict__ attribute');
  return dict;
}

function dir(this: Thread, value?: Value): List {
  if (value === undefined) throw unsupported('dir() without an argument');
  const chosen = value instanceof Instance ? value.callSpecial(this, '__dir__') : undefined;
  const names =
    chosen === undefined ? [...new Set(namesOf(this, value))].map(makeStr) : toArray(this, chosen);
  if (!names.every(isStr)) throw unsupported("a '__dir__' that lists anything but strings");
  this.reserve(names.length);
  return new List(names.sort(compareStrs));
}

function namesOf(thread: Thread, value: Value): string[] {
  const own = (isObject(value) && value.ownAttributeNames?.()) || [];
  if (value instanceof Module) return own.concat(impliedNames(thread, value));
  const type = value instanceof Type ? value : typeOf(value);
  const hasDict = !(type instanceof UserClass) || type.layout.hasDict;
  const implied = pythonNames
    .attributesOf(type)
    .filter((name) => hasDict || !/^__(dict|weakref)__$/.test(name));
  return own.concat(type.ownAttributeNames?.() ?? [], implied);
}

/** The members that the module has in Python, whether or not it has them here. */
function impliedNames(thread: Thread, module: Module): string[] {
  if (module.path !== undefined) return FILE_MODULE_NAMES;
  return [...pythonNames.membersOf(module.name)].filter((name) => module.lacks(thread, name));
}

/** `classes` is a class or a tuple, nested to any depth. `test` is given each class until it accepts one. */
function anyClass(thread: Thread, classes: Value, test: (candidate: Value) => boolean): boolean {
  if (!(classes instanceof Tuple)) return test(classes);
  return classes.items.some((item) => {
    thread.step();
    return anyClass(thread, item, test);
  });
}

function isinstance(this: Thread, value: Value, classes: Value): boolean {
  const type = value instanceof InternalEntry ? value.actualType : typeOf(value);
  if (classes instanceof Type) return type.isSubtypeOf(classes);
  return anyClass(this, classes, (candidate) => {
    if (candidate instanceof Type) return type.isSubtypeOf(candidate);
    refuseCheckHook(candidate, '__instancecheck__');
    throw typeError('isinstance() arg 2 must be a type, a tuple of types, or a union');
  });
}

function issubclass(this: Thread, type: Value, classes: Value): boolean {
  return anyClass(this, classes, (candidate) => {
    refuseCheckHook(candidate, '__subclasscheck__');
    if (!(type instanceof Type)) throw typeError('issubclass() arg 1 must be a class');
    if (candidate instanceof Type) return type.isSubtypeOf(candidate);
    throw typeError('issubclass() arg 2 must be a class, a tuple of classes, or a union');
  });
}

function refuseCheckHook(candidate: Value, name: string): void {
  if (candidate instanceof Instance && candidate.special(name) !== undefined) throw unsupported(`'${name}'`);
}

export const reflectionBuiltins = functions({
  callable: [isCallable, 1],
  delattr: [setattr, 2],
  dir: [dir, 0, 1],
  getattr: [getattr, 2, 3],
  hasattr: [hasattr, 2],
  isinstance: [isinstance, 2],
  issubclass: [issubclass, 2],
  setattr: [setattr, 3],
  vars: [vars, 0, 1],
});
