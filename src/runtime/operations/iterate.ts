import { typeError } from '../errors.js';
import { exceptionTypes } from '../values/exception-types.js';
import { Sequence } from '../values/sequence.js';
import { countCodePoints, isStr, textOf, fromCodePoint } from '../values/text.js';
import type { Thread } from '../thread.js';
import { Type, typeName } from '../values/type.js';
import { noValues } from '../values/value-arrays.js';
import { isObject, ValueIterator, type Value } from '../values/value.js';

/** An iterator whose state lives in a closure. Once `advance` has given `undefined`, it is not asked again. */
export class ClosureIterator extends ValueIterator {
  constructor(
    readonly type: Type,
    private advance: (() => Value | undefined) | undefined,
  ) {
    super();
  }

  next(): Value | undefined {
    const item = this.advance?.();
    if (item === undefined) this.advance = undefined;
    return item;
  }
}

const asciiIteratorType = new Type('str_ascii_iterator');
const strIteratorType = new Type('str_iterator');

class StrIterator extends ValueIterator {
  private offset = 0;

  constructor(private readonly text: string) {
    super();
  }

  get type(): Type {
    return /[\u0080-\uffff]/.test(this.text) ? strIteratorType : asciiIteratorType;
  }

  next(): Value | undefined {
    if (this.offset >= this.text.length) return undefined;
    const point = this.text.codePointAt(this.offset) as number;
    this.offset += point > 0xffff ? 2 : 1;
    return fromCodePoint(point);
  }

  override countLeft(thread: Thread): number {
    thread.charge(this.text.length);
    return countCodePoints(this.text.slice(this.offset));
  }
}

/** An iterator over the value, or `undefined` if it is not iterable. */
export function asIterator(thread: Thread, value: Value): ValueIterator | undefined {
  if (isStr(value)) return new StrIterator(textOf(value));
  return isObject(value) ? value.iterate?.(thread) : undefined;
}

/** As `asIterator`, for the operations that put their own message in place of any `TypeError` of `__iter__`. */
export function attemptIterator(thread: Thread, value: Value): ValueIterator | undefined {
  return thread.attempt(
    () => asIterator(thread, value),
    exceptionTypes.TypeError,
    () => undefined,
  );
}

export function iterate(thread: Thread, value: Value): ValueIterator {
  const iterator = asIterator(thread, value);
  if (!iterator) throw typeError(`'${typeName(value)}' object is not iterable`);
  return iterator;
}

/** Visits each item and counts the steps. It stops early, and returns true, once `visit` returns true. */
export function forEach(thread: Thread, iterable: Value, visit: (item: Value) => boolean | void): boolean {
  if (iterable instanceof Sequence) return forEachIn(thread, iterable, visit);
  const iterator = iterate(thread, iterable);
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
    thread.step();
    if (visit(item) === true) return true;
  }
  return false;
}

/** A visit may change a list, or replace its array. */
function forEachIn(thread: Thread, sequence: Sequence, visit: (item: Value) => boolean | void): boolean {
  for (let index = 0; index < sequence.items.length; index++) {
    const item = sequence.items[index];
    thread.step();
    if (visit(item) === true) return true;
  }
  return false;
}

/** The items in a new array, which is the caller's to change. */
export function toArray(thread: Thread, iterable: Value): Value[] {
  if (typeof iterable === 'string') return charactersOf(thread, iterable);
  const copy = isObject(iterable) ? iterable.copyItems?.(thread) : undefined;
  if (copy) return copy;
  const items = noValues();
  const iterator = iterate(thread, iterable);
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
    thread.step();
    thread.growTo(items.push(item));
  }
  return items;
}

function charactersOf(thread: Thread, text: string): Value[] {
  thread.reserve(text.length);
  const characters = new Array<Value>(text.length);
  for (let index = 0; index < text.length; index++) characters[index] = text[index];
  return characters;
}
