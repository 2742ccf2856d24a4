/** `property`, `staticmethod`, `classmethod` and `super` */
import { expected } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type NativeMethod, type TypeTable } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import {
  ClassMethod,
  classMethodType,
  StaticMethod,
  staticMethodType,
} from '../../runtime/classes/method-kinds.js';
import { ProgramProperty, propertyType, type Accessors } from '../../runtime/classes/property.js';
import { superOf, superType, type Super } from '../../runtime/classes/super.js';
import { runtimeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import type { None, Value } from '../../runtime/values/value.js';

function makeProperty(
  getter: Value = null,
  setter: Value = null,
  deleter: Value = null,
  doc: Value = null,
): Value {
  return new ProgramProperty({ getter, setter, deleter }, doc);
}

function replacing(role: keyof Accessors): Entry<NativeMethod<ProgramProperty>> {
  return [(self, accessor) => self.with(role, accessor), 1];
}

function setName(this: Thread, self: ProgramProperty, owner: Value, name: Value): None {
  self.callSpecial(this, '__set_name__', owner, name);
  return null;
}

/** The evaluator supplies both arguments of a `super()` in a method. */
function makeSuper(this: Thread, after?: Value, self: Value = null): Super {
  if (after === undefined) throw runtimeError('super(): no arguments');
  return superOf(this, after, self);
}

export const descriptorTables: TypeTable[] = [
  typeTable<ProgramProperty>(propertyType, {
    construct: inC(makeProperty, 'fget=, fset=, fdel=, doc='),
    methods: {
      __set_name__: [setName, 2],
      deleter: replacing('deleter'),
      getter: replacing('getter'),
      setter: replacing('setter'),
    },
    properties: {
      fdel: ({ accessors }) => accessors.deleter,
      fget: ({ accessors }) => accessors.getter,
      fset: ({ accessors }) => accessors.setter,
    },
  }),
  typeTable(staticMethodType, { construct: [(wrapped) => new StaticMethod(wrapped), 1, 1, expected] }),
  typeTable(classMethodType, { construct: [(wrapped) => new ClassMethod(wrapped), 1, 1, expected] }),
  typeTable<Super>(superType, {
    construct: [makeSuper, 0, 2, (_, given) => `super() expected at most 2 arguments, got ${given}`],
    properties: {
      __self__: ({ self }) => self,
      __self_class__: ({ selfClass }) => selfClass,
      __thisclass__: ({ after }) => after,
    },
  }),
];
