import type { ArithmeticOperator, ComparisonOperator, UnaryOperator } from '../../syntax/ast.js';
import type { Keywords } from '../calls/parameters.js';
import type { WaitingProcedure } from '../calls/procedure.js';
import type { Thread } from '../thread.js';
import type { Type } from './type.js';

/**
 * Any EML value, in its one form: `None` is null, a bool is a boolean, and int.ts and text.ts give the rules
 * for int and str. `undefined` is never a value, so it is free to mean "absent".
 */
export type Value = number | bigint | string | boolean | null | EmlObject;

export type None = null;

/** A number while it is a safe integer, and a bigint otherwise. Never `-0`. */
export type Int = number | bigint;

export type BinaryOperator = ArithmeticOperator | '**' | 'divmod';
export type { ComparisonOperator, UnaryOperator };

/**
 * A value that is not a JS primitive. The optional methods are the protocols that it can take part in.
 * Leaving one out, or returning `undefined` from it, declines; the general operation of the same name then
 * tries what Python tries next, or raises Python's error. Only the general operations call these methods.
 */
export abstract class EmlObject {
  abstract get type(): Type;

  repr?(thread: Thread): string | undefined;
  str?(thread: Thread): string | undefined;
  /** `format(this, spec)` */
  format?(thread: Thread, spec: string): string | undefined;
  truth?(thread: Thread): boolean | undefined;
  /** `len(this)` */
  size?(thread: Thread): Int | undefined;
  /** As `hash` in hash.ts. Declining hashes by identity. */
  hash?(thread: Thread): number | undefined;
  compare?(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined;
  /** `this == other`, where that is quick to tell and no program can see it being decided. */
  plainlyEquals?(other: Value): boolean | undefined;

  /** Whether, as the right operand, it is asked before `left` is. A comparison has no `operator`. */
  precedes?(left: EmlObject, operator?: BinaryOperator): boolean;

  /** `this operator other`, or `other operator this` when reflected. */
  binary?(thread: Thread, operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined;
  inPlace?(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined;
  unary?(thread: Thread, operator: UnaryOperator | 'abs'): Value | undefined;
  /** A sequence's `+`, tried once both operands have declined `binary`. It raises its own type error. */
  concat?(thread: Thread, other: Value, inPlace: boolean): Value;
  /** A sequence's `*`, tried once both operands have declined `binary`. The count is never negative. */
  repeat?(thread: Thread, count: number, inPlace: boolean): Value;
  /** `__index__` */
  asIndex?(thread: Thread): Int | undefined;
  /** `__float__` */
  asFloat?(thread: Thread): number | undefined;
  /** A special method that has no protocol of its own here, such as `__int__` or `__round__`. */
  callSpecial?(thread: Thread, name: string, a?: Value, b?: Value): Value | undefined;

  getItem?(thread: Thread, key: Value): Value | undefined;
  setItem?(thread: Thread, key: Value, item: Value): true | undefined;
  deleteItem?(thread: Thread, key: Value): true | undefined;
  /** Declining searches by iteration. */
  contains?(thread: Thread, item: Value): boolean | undefined;
  iterate?(thread: Thread): ValueIterator | undefined;
  /** What iteration would give, in a new array, for a value that knows its size and can do it faster. */
  copyItems?(thread: Thread): Value[];
  /** CPython asks for a length before it fills a list. A program sees it asked, and a bad answer refused. */
  hintLength?(thread: Thread): Int | undefined;
  /** `reversed(this)`. Declining falls back on `size` and `getItem`. */
  reversed?(thread: Thread): Value | undefined;

  /** The callee may keep or change `args`. */
  call?(thread: Thread, args: Value[]): Value | undefined;
  /** As `call`, with at least one keyword. It is a protocol apart, so that no callee can overlook them. */
  callWithKeywords?(thread: Thread, args: Value[], keywords: Keywords): Value | undefined;
  /** The same call, in a form that a wait can pass through. Declining leaves it to the two above. */
  waitingCall?(thread: Thread, args: Value[], keywords: Keywords): WaitingProcedure | undefined;

  /** An attribute of this very object. It comes before the members of the type's table. */
  ownAttribute?(thread: Thread, name: string): Value | undefined;
  /** The last resort for an attribute, after the type's table. */
  missingAttribute?(thread: Thread, name: string): Value | undefined;
  /** Deletes the attribute when `value` is undefined. */
  changeAttribute?(thread: Thread, name: string, value: Value | undefined): true | undefined;
  ownAttributeNames?(): string[];

  /**
   * `__get__`: what it gives when it is found on the class `owner`, for an instance or, with `undefined`, for the
   * class itself. A callable that binds as a function does returns `asMethodOf(instance, this)`.
   */
  readFor?(thread: Thread, instance: Value | undefined, owner: Type): Value | undefined;
  /** `__set__`, or with `undefined`, `__delete__`. It is asked only if `governsWrites`. */
  writeFor?(thread: Thread, instance: Value, value: Value | undefined): void;
  /** Whether it is a data descriptor, which comes before an instance's own attribute. */
  governsWrites?(): boolean;
}

export abstract class ValueIterator extends EmlObject {
  /** The next item, or `undefined` at the end. Whoever loops over it counts the steps. */
  abstract next(): Value | undefined;

  override iterate(): ValueIterator {
    return this;
  }

  /** `__length_hint__` */
  countLeft?(thread: Thread): Int;

  /** As `next`, for an iterator that may have to wait for its items. */
  waitingNext?(): WaitingProcedure<Value | undefined>;

  /** The value of the `StopIteration` with which it has just ended. */
  takeResult(): Value {
    return null;
  }

  /** What `iter()` hands to the program. */
  asValue(): Value {
    return this;
  }
}

/** An object on which a program may set attributes, but seldom does: a function or an exception. */
export abstract class AttributeHolder extends EmlObject {
  attributes: Map<string, Value> | undefined = undefined;

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return this.attributes?.get(name);
  }

  override changeAttribute(_thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (value === undefined) return this.attributes?.delete(name) || undefined;
    (this.attributes ??= new Map()).set(name, value);
    return true;
  }

  override ownAttributeNames(): string[] {
    return [...(this.attributes?.keys() ?? [])];
  }
}

/** A variable that outlives a frame. It holds `undefined` while unbound. */
export class Cell {
  constructor(public value: Value | undefined) {}
}

export function isObject(value: Value | undefined): value is EmlObject {
  return typeof value === 'object' && value !== null;
}

/**
 * `a === b`, but false for bigints, as comparing those can take long. V8 calls out for a `===` that has met several
 * types, so each type has its own.
 */
export function isSameAtOnce(a: Value, b: Value | undefined): boolean {
  if (typeof a === 'number') return typeof b === 'number' && a === b;
  if (typeof a === 'string') return typeof b === 'string' && a === b;
  if (typeof a === 'object') return typeof b === 'object' && a === b;
  return typeof a === 'boolean' && a === b;
}
