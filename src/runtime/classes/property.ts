import { call } from '../calls/call.js';
import { given, ProgramFunction } from '../calls/function.js';
import { attributeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { findAttribute } from '../operations/attributes.js';
import { repr } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { Type, typeOf } from '../values/type.js';
import { EmlObject, type Value } from '../values/value.js';

export const propertyType = new Type('property');

/** `None` stands for one that is missing. */
export type Accessors = Readonly<Record<'getter' | 'setter' | 'deleter', Value>>;

/** What `property` makes. */
export class ProgramProperty extends EmlObject {
  /** `name` is the one that a class body gave it. With `None` for `doc`, the getter's is used. */
  constructor(
    readonly accessors: Accessors,
    private doc: Value,
    private name?: Value,
  ) {
    super();
  }

  get type(): Type {
    return propertyType;
  }

  /** A copy with one accessor replaced. `None` replaces nothing. */
  with(role: keyof Accessors, accessor: Value): ProgramProperty {
    const accessors = accessor === null ? this.accessors : { ...this.accessors, [role]: accessor };
    return new ProgramProperty(accessors, this.doc, this.name);
  }

  override governsWrites(): true {
    return true;
  }

  override readFor(thread: Thread, instance: Value | undefined): Value {
    if (instance === undefined) return this;
    const { getter } = this.accessors;
    return getter instanceof ProgramFunction
      ? getter.callOn(thread, instance)
      : this.use(thread, 'getter', instance);
  }

  override writeFor(thread: Thread, instance: Value, value: Value | undefined): void {
    this.use(thread, value === undefined ? 'deleter' : 'setter', instance, value);
  }

  private use(thread: Thread, role: keyof Accessors, instance: Value, value?: Value): Value {
    const accessor = this.accessors[role];
    if (accessor instanceof ProgramFunction) return accessor.callOn(thread, instance, value);
    if (accessor !== null) return call(thread, accessor, given(instance, value));
    const name = this.ownAttribute(thread, '__name__');
    const subject = name === undefined ? 'property' : `property ${repr(thread, name)}`;
    throw attributeError(`${subject} of '${typeOf(instance).qualifiedName}' object has no ${role}`);
  }

  override callSpecial(_thread: Thread, method: string, _owner?: Value, name?: Value): null | undefined {
    if (method !== '__set_name__') return undefined;
    this.name = name;
    return null;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const { getter } = this.accessors;
    if (name === '__name__') return this.name ?? findAttribute(thread, getter, name);
    if (name !== '__doc__') return undefined;
    return this.doc !== null || getter === null ? this.doc : findAttribute(thread, getter, name);
  }

  override changeAttribute(_thread: Thread, name: string, value: Value | undefined): true {
    if (value === undefined || (name !== '__doc__' && name !== '__name__'))
      throw unsupported(`changing '${name}' of a property`);
    if (name === '__doc__') this.doc = value;
    else this.name = value;
    return true;
  }
}
