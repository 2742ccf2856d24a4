/** A subclass of `Enum`: a class that is also the collection of its own instances. */
import { call } from '../../runtime/calls/call.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { Instance } from '../../runtime/classes/instance.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { attributeError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { isInt } from '../../runtime/numbers/int.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { equals } from '../../runtime/operations/compare.js';
import { quote, repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { intType, type Type } from '../../runtime/values/type.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import { MappingProxy } from '../../library/core/mapping-proxy.js';
import { callMethod } from '../general.js';
import { LibraryGenerator } from '../library-generator.js';
import { enumByCall } from './by-call.js';

class MembersProxy extends MappingProxy<Dict> {
  snapshot(): Dict {
    return this.owner;
  }
}

class IntMember extends Instance {
  override missingAttribute(thread: Thread, name: string): Value | undefined {
    return optionalAttribute(thread, valueOf(thread, this), name) ?? super.missingAttribute(thread, name);
  }
}

export function isIntMember(value: Value): value is Instance {
  return value instanceof IntMember;
}

export class EnumClass extends UserClass {
  /** With the aliases. */
  readonly byName = new Dict();
  readonly distinct: Instance[] = [];

  /** Whether it is `IntEnum`, or comes from that. */
  get holdsInts(): boolean {
    return this.mro.some(({ shortName, moduleName }) => shortName === 'IntEnum' && moduleName === 'enum');
  }

  override isSubtypeOf(other: Type): boolean {
    return other === intType ? this.holdsInts : super.isSubtypeOf(other);
  }

  /** A name for a value that has a member already is an alias of that one. */
  addMember(thread: Thread, name: string, value: Value): void {
    if (this.holdsInts && !isInt(value)) throw unsupported("a value of an 'IntEnum' that is not an int");
    const made = this.holdsInts ? new IntMember(this) : new Instance(this);
    made.store(thread, '_value_', value);
    made.store(thread, '_name_', makeStr(name));
    made.store(thread, '__objclass__', this);
    if (this.specials.init !== undefined)
      callMethod(thread, made, '__init__', ...(value instanceof Tuple ? value.items : [value]));
    made.store(thread, '_sort_order_', this.distinct.length);
    const member = this.withValue(thread, valueOf(thread, made)) ?? made;
    if (member === made) this.distinct.push(made);
    this.changeAttribute(thread, name, member);
    this.byName.set(thread, makeStr(name), member);
  }

  private withValue(thread: Thread, value: Value): Instance | undefined {
    return this.distinct.find((member) => {
      thread.step();
      return member === value || equals(thread, valueOf(thread, member), value);
    });
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    if (keywords.size === 0 && this.distinct.length === 0 && args.length === 2)
      return enumByCall(thread, this, args);
    if (keywords.size > 0 || this.distinct.length === 0) throw unsupported('this call of an enum class');
    if (args.length === 0)
      throw typeError("EnumType.__call__() missing 1 required positional argument: 'value'");
    const value = args.length === 1 ? args[0] : new Tuple(args);
    const member =
      this.withValue(thread, value) ?? call(thread, this.ownAttribute(thread, '_missing_') ?? null, [value]);
    if (member === null) throw valueError(`${repr(thread, value)} is not a valid ${this.qualifiedName}`);
    if (member instanceof Instance && member.type === this) return member;
    throw typeError(
      `error in ${this.name}._missing_: returned ${repr(thread, member)} instead of None or a valid member`,
    );
  }

  override waitingCall(): undefined {
    return undefined;
  }

  override repr(): string {
    return `<enum ${quote(this.name)}>`;
  }

  override truth(): boolean {
    return true;
  }

  override size(): number {
    return this.distinct.length;
  }

  override getItem(thread: Thread, name: Value): Value {
    return this.byName.getItem(thread, name);
  }

  override contains(thread: Thread, value: Value): boolean {
    return this.withValue(thread, value) !== undefined;
  }

  override iterate(thread: Thread): ValueIterator {
    let position = 0;
    return new LibraryGenerator(thread, '<genexpr>', () => this.distinct[position++]);
  }

  override reversed(thread: Thread): Value {
    let position = this.distinct.length;
    return new LibraryGenerator(thread, '<genexpr>', () => this.distinct[--position]);
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    return name === '__members__' ? new MembersProxy(this.byName) : super.ownAttribute(thread, name);
  }

  override missingAttribute(_thread: Thread, name: string): undefined {
    if (/^_[a-z]\w*_$/.test(name)) throw unsupported(`the attribute '${name}' of an enum class`);
    return undefined;
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (!this.byName.contains(thread, makeStr(name))) return super.changeAttribute(thread, name, value);
    throw attributeError(
      value === undefined
        ? `${quote(this.name)} cannot delete member ${quote(name)}.`
        : `cannot reassign member ${quote(name)}`,
    );
  }
}

export function valueOf(thread: Thread, member: Instance): Value {
  return member.stored(thread, '_value_') ?? null;
}
