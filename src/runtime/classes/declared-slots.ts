/** `__slots__` */
import { attributeError, typeError, valueError } from '../errors.js';
import { toArray } from '../operations/iterate.js';
import type { Thread } from '../thread.js';
import { exceptionTypes } from '../values/exception-types.js';
import type { Namespace } from '../values/namespace.js';
import { isStr, textOf } from '../values/text.js';
import { Type, typeName } from '../values/type.js';
import { EmlObject, type Value } from '../values/value.js';
import { Instance } from './instance.js';
import { UserClass, type Layout } from './user-class.js';

export const slotType = new Type('member_descriptor');

const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;

export function isWeakTarget(type: Type): boolean {
  return type instanceof UserClass && type.layout.isWeakTarget;
}

export function hasDict(type: Type): boolean {
  return type instanceof UserClass ? type.layout.hasDict : type.isSubtypeOf(exceptionTypes.BaseException);
}

/** What the instances of a class with this body will have room for. */
export function layoutFor(thread: Thread, name: string, members: Namespace, bases: readonly Type[]): Layout {
  const declared = members.get('__slots__');
  if (declared === undefined) return { slots: [], hasDict: true, isWeakTarget: true };
  const names = (isStr(declared) ? [declared] : toArray(thread, declared)).map(slotName);
  if (names.includes('__dict__') && hasDict(bases[0]))
    throw typeError('__dict__ slot disallowed: we already got one');
  const slots = names
    .filter((each) => each !== '__dict__' && each !== '__weakref__')
    .map((each) => mangled(name, each));
  const taken = slots.find((each) => members.get(each) !== undefined);
  if (taken) throw valueError(`'${taken}' in __slots__ conflicts with class variable`);
  return {
    slots: slots.sort(),
    hasDict: names.includes('__dict__') || bases.some(hasDict),
    isWeakTarget: names.includes('__weakref__') || bases.some(isWeakTarget),
  };
}

function slotName(item: Value): string {
  if (!isStr(item)) throw typeError(`__slots__ items must be strings, not '${typeName(item)}'`);
  if (!IDENTIFIER.test(textOf(item))) throw typeError('__slots__ must be identifiers');
  return textOf(item);
}

function mangled(className: string, name: string): string {
  const prefix = className.replace(/^_+/, '');
  return name.startsWith('__') && !name.endsWith('__') && prefix !== '' ? `_${prefix}${name}` : name;
}

/**
 * One of the `__slots__`. An instance with no `__dict__` keeps the value as it would any attribute, where the
 * optimiser finds it. For any other, or where a subclass hides the slot, the value is kept here.
 */
export class DeclaredSlot extends EmlObject {
  private readonly apart = new WeakMap<Instance, Value>();

  constructor(
    private readonly owner: UserClass,
    private readonly name: string,
  ) {
    super();
  }

  get type(): Type {
    return slotType;
  }

  override repr(): string {
    return `<member '${this.name}' of '${this.owner.name}' objects>`;
  }

  override governsWrites(): true {
    return true;
  }

  override readFor(thread: Thread, receiver: Value | undefined): Value {
    if (receiver === undefined) return this;
    const instance = this.checked(receiver);
    const value = this.isKeptBy(instance) ? instance.stored(thread, this.name) : this.apart.get(instance);
    if (value !== undefined) return value;
    const { moduleName, qualifiedName, fullName } = instance.type;
    const shown = moduleName === '__main__' ? qualifiedName : fullName;
    throw attributeError(`'${shown}' object has no attribute '${this.name}'`);
  }

  override writeFor(thread: Thread, receiver: Value, value: Value | undefined): void {
    const instance = this.checked(receiver);
    if (this.isKeptBy(instance)) {
      if (!instance.store(thread, this.name, value)) throw attributeError(this.name);
    } else if (value !== undefined) {
      this.apart.set(instance, value);
    } else if (!this.apart.delete(instance)) {
      throw attributeError(this.name);
    }
  }

  private isKeptBy(instance: Instance): boolean {
    return !instance.userClass.layout.hasDict && instance.special(this.name) === this;
  }

  private checked(receiver: Value): Instance {
    if (receiver instanceof Instance && receiver.type.isSubtypeOf(this.owner)) return receiver;
    throw typeError(
      `descriptor '${this.name}' for '${this.owner.name}' objects doesn't apply to a '${typeName(receiver)}' object`,
    );
  }
}
