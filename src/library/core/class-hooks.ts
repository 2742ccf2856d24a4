/** What `object` does when a class or an instance is made. A program reaches these through `super()`. */
import { Builtin, type Property } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { typeError } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { objectType, Type, typeName, typeOf } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';

export class BareObject extends EmlObject {
  get type(): Type {
    return objectType;
  }
}

/** The class that `owner.__new__` is asked to make an instance of. */
export function classToMake(owner: Type, type: Value | undefined): Type {
  const caller = `${owner.name}.__new__`;
  if (type === undefined) throw typeError(`${caller}(): not enough arguments`);
  if (!(type instanceof Type)) throw typeError(`${caller}(X): X is not a type object (${typeName(type)})`);
  if (type.isSubtypeOf(owner)) return type;
  throw typeError(`${caller}(${type.name}): ${type.name} is not a subtype of ${owner.name}`);
}

function newObject([first, ...rest]: Value[], keywords: Keywords): Value {
  const type = classToMake(objectType, first);
  if (type !== objectType && (!(type instanceof UserClass) || type.isSubtypeOf(exceptionTypes.BaseException)))
    throw typeError(`object.__new__(${type.name}) is not safe, use ${type.name}.__new__()`);
  const specials = type instanceof UserClass ? type.specials : undefined;
  if (rest.length + keywords.size > 0) {
    if (specials?.new !== undefined)
      throw typeError('object.__new__() takes exactly one argument (the type to instantiate)');
    if (specials?.init === undefined) throw typeError(`${type.name}() takes no arguments`);
  }
  return type instanceof UserClass ? type.newInstance() : new BareObject();
}

const objectNew = new Builtin('__new__', 'object.__new__', inC(newObject, '*args, **keywords'));

function classOf(value: Value): Type {
  return value instanceof Type ? value : typeOf(value);
}

export const classHookProperties: Readonly<Record<string, Property['get']>> = {
  __init_subclass__: (self) =>
    new Builtin('__init_subclass__', `${classOf(self).qualifiedName}.__init_subclass__`, [() => null, 0]),
  // Any other built-in type has a `__new__` of its own.
  __new__: (self) =>
    classOf(self) instanceof UserClass || classOf(self) === objectType ? objectNew : undefined,
};
