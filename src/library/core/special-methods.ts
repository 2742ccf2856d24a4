/**
 * Special methods reached by name, such as `xs.__len__` and `object.__setattr__`. Each is a property of `object`,
 * and so of every value, that is present only where CPython's type has the method.
 */
import { wrongReceiver, type Property } from '../../runtime/calls/builtin.js';
import { typeError } from '../../runtime/errors.js';
import { hash, hashIdentity } from '../../runtime/tables/hash.js';
import { addressOf } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { objectType, Type, typeName, typeOf, typeType } from '../../runtime/values/type.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { EmlObject, isObject, type ComparisonOperator, type Value } from '../../runtime/values/value.js';
import { callWithKeywords } from '../../runtime/calls/call.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { objectSlots } from './object-slots.js';
import { pythonNames } from './python-names.js';
import { builtinSlots, unsupportedCall, type Slot } from './slots.js';

const unboundType = new Type('wrapper_descriptor');
const boundType = new Type('method-wrapper');

/** The built-in types whose `__hash__` is `None`. */
const UNHASHABLE = /^(list|set|dict(_keys|_items)?|collections\.\w+|numpy\.ndarray)$/;

class SpecialMethod extends EmlObject {
  /** `self` is `undefined` for one that was read from the type. */
  constructor(
    private readonly owner: Type,
    private readonly name: string,
    private readonly slot: Slot,
    private readonly self: Value | undefined,
  ) {
    super();
  }

  get type(): Type {
    return this.self === undefined ? unboundType : boundType;
  }

  override repr(thread: Thread): string {
    const { name, self } = this;
    if (self === undefined) return `<slot wrapper '${name}' of '${this.owner.name}' objects>`;
    return `<method-wrapper '${name}' of ${typeName(self)} object at ${addressOf(thread, isObject(self) ? self : this)}>`;
  }

  override hash(thread: Thread): number {
    return hash(thread, this.name) ^ hashIdentity(thread, this.owner);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof SpecialMethod) || (operator !== '==' && operator !== '!=')) return undefined;
    const isSame = this.owner === other.owner && this.slot === other.slot && this.self === other.self;
    return isSame === (operator === '==');
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return name === '__name__' ? this.name : name === '__self__' ? this.self : undefined;
  }

  override call(thread: Thread, args: Value[]): Value {
    const self = this.self === undefined ? this.checkReceiver(args.shift()) : this.self;
    const [run, count = args.length] = this.slot;
    if (args.length === count) return run(thread, self, ...args);
    // A modulus is allowed here, but only `pow` takes one.
    if (this.name.endsWith('pow__')) throw unsupportedCall(self, this.name);
    const subject = count === 2 ? `${this.name} ` : '';
    throw typeError(`${subject}expected ${count} argument${count === 1 ? '' : 's'}, got ${args.length}`);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    // To `object.__init__`, a keyword is one more argument too many.
    if (this.name === '__init__') return this.call(thread, [...args, ...keywords.values()]);
    if (this.name !== '__call__') throw typeError(`wrapper ${this.name}() takes no keyword arguments`);
    const self = this.self === undefined ? this.checkReceiver(args.shift()) : this.self;
    return callWithKeywords(thread, self, args, keywords);
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    if (instance === undefined || this.self !== undefined) return this;
    return new SpecialMethod(this.owner, this.name, this.slot, this.checkReceiver(instance));
  }

  private checkReceiver(self: Value | undefined): Value {
    const { name, owner } = this;
    if (self === undefined || !typeOf(self).isSubtypeOf(owner)) throw wrongReceiver(owner, name, self);
    if (owner === objectType || typeOf(self) === owner) return self;
    // The general operations would act as the subtype does.
    throw unsupportedCall(self, `${owner.name}.${name}`);
  }
}

function specialMethod(value: Value, name: string): Value | undefined {
  const isOnType = value instanceof Type && pythonNames.hasAttribute(value, name);
  const type = isOnType ? value : typeOf(value);
  if (!pythonNames.hasAttribute(type, name)) return undefined;
  if (name === '__hash__' && !(type instanceof UserClass) && UNHASHABLE.test(type.fullName)) return null;
  const isObjectsOwn = type instanceof UserClass || type.isSubtypeOf(exceptionTypes.BaseException);
  const owner = isObjectsOwn ? objectType : type;
  const slot = slotOf(owner, name);
  return slot && new SpecialMethod(owner, name, slot, isOnType ? undefined : value);
}

function slotOf(owner: Type, name: string): Slot | undefined {
  if (owner === objectType) return objectSlots[name];
  const inheritsAccess = owner !== typeType && /^__(setattr|delattr|getattribute)__$/.test(name);
  return inheritsAccess ? objectSlots[name] : builtinSlots[name];
}

export const specialMethodProperties: Readonly<Record<string, Property['get']>> = Object.fromEntries(
  Object.keys({ ...builtinSlots, ...objectSlots }).map((name) => [
    name,
    (self: Value) => specialMethod(self, name),
  ]),
);
