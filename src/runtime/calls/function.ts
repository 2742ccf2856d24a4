import { BoundBuiltin, Builtin } from './builtin.js';
import { call, callWithKeywords } from './call.js';
import { NO_KEYWORDS, type Keywords } from './parameters.js';
import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { hash, hashIdentity } from '../tables/hash.js';
import { addressOf, repr, str } from '../operations/repr.js';
import { isStr, makeStr, textOf } from '../values/text.js';
import type { Thread } from '../thread.js';
import { Type, typeOf } from '../values/type.js';
import { joinArrays, oneValue } from '../values/value-arrays.js';
import {
  AttributeHolder,
  EmlObject,
  isObject,
  type ComparisonOperator,
  type Value,
} from '../values/value.js';
import { bound } from '../classes/descriptors.js';

export const functionType = new Type('function');
export const boundMethodType = new Type('method');

export interface FunctionInfo {
  readonly name: string;
  readonly qualifiedName: string;
  readonly moduleName: string;
  readonly doc: string | undefined;
}

/** What `def` makes. Found on a class, it binds to the instance. The evaluator has the kinds. */
export abstract class ProgramFunction extends AttributeHolder {
  constructor(readonly info: FunctionInfo) {
    super();
  }

  abstract override call(thread: Thread, args: Value[]): Value;

  /** As a special method, of which none takes more than two arguments after `self`. */
  callOn(thread: Thread, self: Value, a?: Value, b?: Value): Value {
    return this.call(thread, given(self, a, b));
  }

  get type(): Type {
    return functionType;
  }

  override readFor(_thread: Thread, instance: Value | undefined): Value {
    return asMethodOf(instance, this);
  }

  override repr(thread: Thread): string {
    return `<function ${str(thread, this.ownAttribute(thread, '__qualname__') ?? null)} at ${addressOf(thread, this)}>`;
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const stored = super.ownAttribute(thread, name);
    if (stored !== undefined) return stored;
    const { info } = this;
    if (name === '__name__') return makeStr(info.name);
    if (name === '__qualname__') return makeStr(info.qualifiedName);
    if (name === '__module__') return makeStr(info.moduleName);
    if (name === '__doc__') return info.doc === undefined ? null : makeStr(info.doc);
    return undefined;
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (name === '__name__' || name === '__qualname__') {
      if (!isStr(value)) throw typeError(`${name} must be set to a string object`);
    } else if (
      name !== '__doc__' &&
      name !== '__module__' &&
      thread.library.python.hasAttribute(functionType, name)
    ) {
      // Python would act on a new `__defaults__` or `__code__`.
      throw unsupported(`changing '${name}' of a function`);
    }
    return super.changeAttribute(thread, name, value);
  }
}

export class BoundMethod extends EmlObject {
  constructor(
    readonly method: Value,
    readonly self: Value,
  ) {
    super();
  }

  get type(): Type {
    return boundMethodType;
  }

  override repr(thread: Thread): string {
    const name = this.ownAttribute(thread, '__qualname__') ?? this.ownAttribute(thread, '__name__');
    return `<bound method ${isStr(name) ? textOf(name) : '?'} of ${repr(thread, this.self)}>`;
  }

  override hash(thread: Thread): number {
    return hash(thread, this.method) ^ (isObject(this.self) ? hashIdentity(thread, this.self) : 0);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof BoundMethod) || (operator !== '==' && operator !== '!=')) return undefined;
    return (this.method === other.method && this.self === other.self) === (operator === '==');
  }

  override call(thread: Thread, args: Value[]): Value {
    return call(thread, this.method, joinArrays(oneValue(this.self), args));
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return callWithKeywords(thread, this.method, joinArrays(oneValue(this.self), args), keywords);
  }

  override ownAttribute(thread: Thread, name: string): Value | undefined {
    if (name === '__self__') return this.self;
    if (name === '__func__') return this.method;
    return isObject(this.method) ? this.method.ownAttribute?.(thread, name) : undefined;
  }
}

/** `readFor`, for a callable that binds as a function does. */
export function asMethodOf(instance: Value | undefined, callable: Value): Value {
  return instance === undefined ? callable : new BoundMethod(callable, instance);
}

/** As `call`, for a function such as a sort's key. The commonest kinds are spared an array. */
export function callWithOne(thread: Thread, callee: Value, argument: Value): Value {
  if (callee instanceof ProgramFunction) return callee.callOn(thread, argument);
  if (callee instanceof BoundBuiltin && callee.method.accepts(1))
    return callee.method.run.call(thread, callee.self, argument);
  if (callee instanceof Builtin && callee.accepts(1)) return callee.run.call(thread, argument);
  return call(thread, callee, oneValue(argument));
}

/** The arguments that were not left out. */
export function given(...args: (Value | undefined)[]): Value[] {
  return args.filter((arg) => arg !== undefined);
}

/** Calls what was found on the class of `self`. */
export function callMember(
  thread: Thread,
  member: Value,
  self: Value,
  args: Value[],
  keywords = NO_KEYWORDS,
): Value {
  return member instanceof ProgramFunction
    ? callWithKeywords(thread, member, joinArrays(oneValue(self), args), keywords)
    : callWithKeywords(thread, bound(thread, member, self, typeOf(self)), args, keywords);
}
