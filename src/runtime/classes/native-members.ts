/** What a program's class inherits from a built-in one, in the form of its own members. */
import { NativeCallable, type Property } from '../calls/builtin.js';
import { attributeError } from '../errors.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import { Namespace } from '../values/namespace.js';
import { objectType, Type } from '../values/type.js';
import { EmlObject, type Value } from '../values/value.js';

export const fieldType = new Type('getset_descriptor');

/** They hold nothing of a run, so all runs share them. */
const namespaces = new WeakMap<Type, Namespace>();

/** `object` gives none: each operation does what its methods would where it finds no method. */
export function nativeMembersOf(thread: Thread, type: Type): Namespace {
  let namespace = namespaces.get(type);
  if (namespace) return namespace;
  namespaces.set(type, (namespace = new Namespace()));
  const members = type === objectType ? undefined : thread.library.tables.get(type)?.members;
  for (const [name, member] of members ?? [])
    namespace.set(name, member instanceof NativeCallable ? member : new NativeField(type, name, member));
  return namespace;
}

class NativeField extends EmlObject {
  constructor(
    private readonly owner: Type,
    private readonly name: string,
    private readonly property: Property,
  ) {
    super();
  }

  get type(): Type {
    return fieldType;
  }

  override readFor(thread: Thread, instance: Value | undefined): Value {
    const value = instance === undefined ? undefined : this.property.get.call(thread, instance);
    if (value === undefined) throw unsupported(`the attribute '${this.name}' of '${this.owner.name}'`);
    return value;
  }

  override governsWrites(): true {
    return true;
  }

  override writeFor(thread: Thread, instance: Value, value: Value | undefined): void {
    const { name, owner, property } = this;
    if (!property.set) throw attributeError(`attribute '${name}' of '${owner.name}' objects is not writable`);
    if (value === undefined) throw unsupported(`deleting '${name}' of '${owner.name}'`);
    property.set.call(thread, instance, value);
  }
}
