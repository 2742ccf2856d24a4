/** The tables of `object`, `type`, the constants' types, functions and modules. */
import {
  BoundBuiltin,
  builtinFunctionType,
  methodDescriptorType,
  typeTable,
  type Builtin,
  type Method,
  type TypeTable,
} from '../../runtime/calls/builtin.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { moduleType, type Module } from '../../runtime/values/module.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { noneType, objectType, typeOf, typeType, type Type } from '../../runtime/values/type.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import type { Value } from '../../runtime/values/value.js';
import { List } from '../../runtime/values/list.js';
import type { Thread } from '../../runtime/thread.js';
import { inC } from '../../runtime/calls/declared.js';
import { ClassDict } from './class-dict.js';
import { FILE_MODULE_NAMES } from './python-names.js';
import { specialMethodProperties } from './special-methods.js';
import { BareObject, classHookProperties } from './class-hooks.js';

function constructType(...args: Value[]): Type {
  if (args.length === 3) throw unsupported('type() with three arguments');
  if (args.length !== 1) throw typeError('type() takes 1 or 3 arguments');
  return typeOf(args[0]);
}

function subclassesOf(this: Thread, self: Type): List {
  if (!(self instanceof UserClass)) throw unsupported(`'${self.name}.__subclasses__'`);
  this.charge(self.descendants.length);
  return new List(self.descendants.filter(({ bases }) => bases.includes(self)));
}

const objectTable = typeTable<Value>(objectType, {
  construct: inC(() => new BareObject(), '', { complaint: () => 'object() takes no arguments' }),
  properties: { __class__: typeOf, ...specialMethodProperties, ...classHookProperties },
});

const typeTypeTable = typeTable<Type>(typeType, {
  construct: [constructType, 0, Infinity],
  methods: { __subclasses__: [subclassesOf, 0], mro: [(self) => new List([...self.mro]), 0] },
  properties: {
    __base__: (self) => self.base ?? null,
    __bases__: (self) => new Tuple(self.bases),
    __dict__: (self) => (self instanceof UserClass ? new ClassDict(self) : undefined),
    __module__: (self) => makeStr(self.moduleName),
    __mro__: (self) => new Tuple(self.mro),
    __name__: (self) => makeStr(self.shortName),
    __qualname__: (self) => makeStr(self.qualifiedName),
  },
});

function constantTable(type: Type, constant: Value): TypeTable {
  return typeTable(type, {
    construct: inC(() => constant, '', { complaint: () => `${type.name} takes no arguments` }),
  });
}

const builtinFunctionTable = typeTable<Builtin | BoundBuiltin>(builtinFunctionType, {
  properties: {
    __name__: (self) => makeStr((self instanceof BoundBuiltin ? self.method : self).name),
    __self__: (self) => (self instanceof BoundBuiltin ? self.self : undefined),
  },
});

const methodDescriptorTable = typeTable<Method>(methodDescriptorType, {
  properties: {
    __name__: (self) => makeStr(self.name),
    __qualname__: (self) => makeStr(self.qualifiedName),
  },
});

/** Such a name is on the module in Python, and not on its type, so it would otherwise pass for a missing one. */
function importDetail(name: string): (self: Module) => undefined {
  return (self) => {
    if (self.path !== undefined) throw unsupported(`'${self.name}.${name}'`);
  };
}

const moduleTable = typeTable<Module>(moduleType, {
  properties: Object.fromEntries(FILE_MODULE_NAMES.map((name) => [name, importDetail(name)])),
});

export const typeTables: TypeTable[] = [
  objectTable,
  typeTypeTable,
  constantTable(noneType, null),
  constantTable(notImplemented.type, notImplemented),
  builtinFunctionTable,
  methodDescriptorTable,
  moduleTable,
];
