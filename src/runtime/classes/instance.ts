import { call } from '../calls/call.js';
import { callMember, given, ProgramFunction } from '../calls/function.js';
import { NO_KEYWORDS, type Keywords } from '../calls/parameters.js';
import { calling, CallRequest, type Procedure } from '../calls/procedure.js';
import { attributeError, overflowError, typeError, valueError } from '../errors.js';
import { Float } from '../numbers/float.js';
import { isInt } from '../numbers/int.js';
import { fitsMachineWord, isTruthy, toIndex, toSize } from '../operations/convert.js';
import { hashPrimitive, splitHash, unhashable } from '../tables/hash.js';
import type { Thread } from '../thread.js';
import { exceptionTypes } from '../values/exception-types.js';
import { notImplemented } from '../values/not-implemented.js';
import { isStr, makeStr, textOf } from '../values/text.js';
import { typeName, type Type } from '../values/type.js';
import {
  ValueIterator,
  type BinaryOperator,
  type ComparisonOperator,
  type EmlObject,
  type Int,
  type UnaryOperator,
  type Value,
} from '../values/value.js';
import { bound } from './descriptors.js';
import { readAttribute, writeAttribute } from './instance-attributes.js';
import { iterateByIndex, NextCaller } from './instance-iterators.js';
import { InstanceStorage } from './instance-storage.js';
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from './special-names.js';
import type { UserClass } from './user-class.js';

/** An object of a program's class. Each protocol goes to the special method, and checks what comes back. */
export class Instance extends InstanceStorage {
  constructor(readonly userClass: UserClass) {
    super(userClass.emptyShape);
  }

  get type(): Type {
    return this.userClass;
  }

  /** A special method. Python looks for those on the class alone. */
  special(name: string): Value | undefined {
    return this.userClass.resolved.get(name);
  }

  /** Gives `undefined` if the class has no such method. */
  override callSpecial(thread: Thread, name: string, a?: Value, b?: Value): Value | undefined {
    return this.callFound(thread, this.special(name), a, b);
  }

  /** As `callSpecial`, for what was found under the name. */
  callFound(thread: Thread, member: Value | undefined, a?: Value, b?: Value): Value | undefined {
    if (member === undefined) return undefined;
    return member instanceof ProgramFunction
      ? member.callOn(thread, this, a, b)
      : call(thread, bound(thread, member, this, this.userClass), given(a, b));
  }

  private callOperator(thread: Thread, member: Value | undefined, other: Value): Value | undefined {
    const result = this.callFound(thread, member, other);
    return result === notImplemented ? undefined : result;
  }

  private callForText(thread: Thread, name: string, blamed = name): string | undefined {
    const result = this.callSpecial(thread, name);
    if (result === undefined) return undefined;
    if (!isStr(result)) throw typeError(`${blamed} returned non-string (type ${typeName(result)})`);
    return textOf(result);
  }

  /** A class opts out of a protocol by setting its method to `None`. */
  private refuseIfNone(name: string, complaint: string): void {
    if (this.special(name) === null) throw typeError(`'${this.type.name}' ${complaint}`);
  }

  override repr(thread: Thread): string | undefined {
    return this.callForText(thread, '__repr__');
  }

  override str(thread: Thread): string | undefined {
    return this.callForText(thread, '__str__') ?? this.callForText(thread, '__repr__', '__str__');
  }

  override format(thread: Thread, spec: string): string | undefined {
    const result = this.callSpecial(thread, '__format__', makeStr(spec));
    if (result === undefined) return undefined;
    if (!isStr(result)) throw typeError(`__format__ must return a str, not ${typeName(result)}`);
    return textOf(result);
  }

  override truth(thread: Thread): boolean | undefined {
    const { bool } = this.userClass.specials;
    if (bool === null) throw typeError(`'${this.type.name}' cannot be interpreted as a boolean`);
    const result = this.callFound(thread, bool);
    if (result === undefined || typeof result === 'boolean') return result;
    throw typeError(`__bool__ should return bool, returned ${typeName(result)}`);
  }

  override size(thread: Thread): Int | undefined {
    const result = this.callFound(thread, this.userClass.specials.len);
    if (result === undefined) return undefined;
    const size = toIndex(thread, result);
    if (size < 0) throw valueError('__len__() should return >= 0');
    if (!fitsMachineWord(size)) throw overflowError("cannot fit 'int' into an index-sized integer");
    return size;
  }

  override hintLength(thread: Thread): Int | undefined {
    const size = endingAt(exceptionTypes.TypeError, thread, () => this.size(thread));
    if (size !== undefined) return size;
    const hint = endingAt(exceptionTypes.TypeError, thread, () =>
      this.callSpecial(thread, '__length_hint__'),
    );
    if (hint === undefined || hint === notImplemented) return undefined;
    if (!isInt(hint) && typeof hint !== 'boolean')
      throw typeError(`__length_hint__ must be an integer, not ${typeName(hint)}`);
    if (toSize(thread, hint) < 0) throw valueError('__length_hint__() should return >= 0');
    return toIndex(thread, hint);
  }

  override hash(thread: Thread): number | undefined {
    const { specials } = this.userClass;
    if (specials.hash === null) throw unhashable(this);
    const result = this.callFound(thread, specials.hash);
    if (result === undefined) return undefined;
    if (!isInt(result) && typeof result !== 'boolean')
      throw typeError('__hash__ method should return an integer');
    return typeof result === 'bigint' && fitsMachineWord(result)
      ? splitHash(thread, result)
      : hashPrimitive(thread, result);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    const { eq, lt, ne } = this.userClass.specials;
    if (operator === '==' || operator === '<')
      return this.callOperator(thread, operator === '<' ? lt : eq, other);
    if (operator !== '!=' || ne !== undefined)
      return this.callOperator(thread, this.special(COMPARISON_METHODS[operator]), other);
    const equal = this.callOperator(thread, eq, other);
    return equal === undefined ? undefined : !isTruthy(thread, equal);
  }

  /** A subclass has the first word in a comparison, and in arithmetic if it has a reflected method of its own. */
  override precedes(left: EmlObject, operator?: BinaryOperator): boolean {
    if (left.type === this.userClass || !this.userClass.isSubtypeOf(left.type)) return false;
    if (operator === undefined || !(left instanceof Instance)) return true;
    const { reflected } = BINARY_METHODS[operator];
    return this.special(reflected) !== left.special(reflected);
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    const methods = BINARY_METHODS[operator];
    return this.callOperator(thread, this.special(reflected ? methods.reflected : methods.forward), other);
  }

  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined {
    return this.callOperator(thread, this.special(BINARY_METHODS[operator].inPlace), other);
  }

  override unary(thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined {
    return this.callSpecial(thread, UNARY_METHODS[operator]);
  }

  override asIndex(thread: Thread): Int | undefined {
    const result = this.callSpecial(thread, '__index__');
    if (result === undefined || isInt(result)) return result;
    if (typeof result === 'boolean') return Number(result);
    throw typeError(`__index__ returned non-int (type ${typeName(result)})`);
  }

  override asFloat(thread: Thread): number | undefined {
    const result = this.callSpecial(thread, '__float__');
    if (result === undefined || result instanceof Float) return result?.value;
    throw typeError(`${this.type.name}.__float__ returned non-float (type ${typeName(result)})`);
  }

  override getItem(thread: Thread, key: Value): Value | undefined {
    return this.callFound(thread, this.userClass.specials.getitem, key);
  }

  override setItem(thread: Thread, key: Value, item: Value): true | undefined {
    return this.callOneOf(thread, '__setitem__', '__delitem__', key, item);
  }

  override deleteItem(thread: Thread, key: Value): true | undefined {
    return this.callOneOf(thread, '__delitem__', '__setitem__', key);
  }

  /** CPython takes a class that can set for one that can delete, and the other way round. */
  private callOneOf(thread: Thread, name: string, partner: string, a: Value, b?: Value): true | undefined {
    if (this.callSpecial(thread, name, a, b) !== undefined) return true;
    if (this.special(partner) !== undefined) throw attributeError(name);
    return undefined;
  }

  override contains(thread: Thread, item: Value): boolean | undefined {
    this.refuseIfNone('__contains__', 'object is not a container');
    const result = this.callSpecial(thread, '__contains__', item);
    return result === undefined ? undefined : isTruthy(thread, result);
  }

  override iterate(thread: Thread): ValueIterator | undefined {
    this.refuseIfNone('__iter__', 'object is not iterable');
    const result = this.callSpecial(thread, '__iter__');
    if (result === undefined)
      return this.special('__getitem__') === undefined ? undefined : iterateByIndex(thread, this);
    if (result instanceof ValueIterator) return result;
    if (result instanceof Instance && result.special('__next__') !== undefined)
      return new NextCaller(thread, result);
    throw typeError(`iter() returned non-iterator of type '${typeName(result)}'`);
  }

  override reversed(thread: Thread): Value | undefined {
    this.refuseIfNone('__reversed__', 'object is not reversible');
    return this.callSpecial(thread, '__reversed__');
  }

  override call(thread: Thread, args: Value[]): Value | undefined {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value | undefined {
    const member = this.special('__call__');
    return member === undefined ? undefined : callMember(thread, member, this, args, keywords);
  }

  override waitingCall(thread: Thread, args: Value[], keywords: Keywords): Procedure | undefined {
    const member = this.special('__call__');
    return member === undefined
      ? undefined
      : calling(new CallRequest(bound(thread, member, this, this.type), args, keywords));
  }

  override readFor(thread: Thread, instance: Value | undefined, owner: Type): Value | undefined {
    return this.callSpecial(thread, '__get__', instance ?? null, owner);
  }

  override governsWrites(): boolean {
    return this.special('__set__') !== undefined || this.special('__delete__') !== undefined;
  }

  override writeFor(thread: Thread, instance: Value, value: Value | undefined): void {
    if (value === undefined) this.callOneOf(thread, '__delete__', '__set__', instance);
    else this.callOneOf(thread, '__set__', '__delete__', instance, value);
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (this.userClass.specials.getattr === undefined || this.special(name) === undefined)
      return readAttribute(thread, this, name);
    // `__getattr__` also stands in for a descriptor that raises.
    return thread.attempt(
      () => readAttribute(thread, this, name),
      exceptionTypes.AttributeError,
      () => this.missingAttribute(thread, name),
    );
  }

  override missingAttribute(thread: Thread, name: string): Value | undefined {
    return this.callFound(thread, this.userClass.specials.getattr, makeStr(name));
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    const hooked =
      value === undefined
        ? this.callSpecial(thread, '__delattr__', makeStr(name))
        : this.callSpecial(thread, '__setattr__', makeStr(name), value);
    return hooked !== undefined || writeAttribute(thread, this, name, value);
  }
}

/** Turns the exception with which a program ends an iteration into `undefined`. */
export function endingAt<Result>(type: Type, thread: Thread, fetch: () => Result): Result | undefined {
  return thread.attempt<Result | undefined>(fetch, type, () => undefined);
}
