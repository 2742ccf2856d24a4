import { equals } from '../operations/compare.js';
import { asIndex } from '../operations/convert.js';
import { typeError } from '../errors.js';
import type { EmlException } from './exception.js';
import { positionOf, Slice, strideOf, type Stride } from './slice.js';
import { isStr } from './text.js';
import type { Thread } from '../thread.js';
import { typeName, type Type } from './type.js';
import { joinArrays } from './value-arrays.js';
import { EmlObject, isObject, ValueIterator, type Int, type Value } from './value.js';

/** What list and tuple have in common. */
export abstract class Sequence extends EmlObject {
  abstract readonly items: readonly Value[];

  /** `list` or `tuple`, even for a subtype. */
  get plainType(): Type {
    return this.type;
  }

  /** Another of that type, which takes over the array. */
  protected abstract withItems(items: Value[]): Sequence;

  override size(): number {
    return this.items.length;
  }

  override getItem(thread: Thread, key: Value): Value {
    if (key instanceof Slice) {
      const stride = strideOf(key.numbers(thread), this.items.length);
      return this.withItems(itemsAt(thread, this.items, stride));
    }
    if (typeof key === 'number' && key >= 0 && key < this.items.length) return this.items[key];
    const index = this.indexFrom(thread, key);
    return this.items[positionOf(index, this.items.length, `${this.plainType.name} index`)];
  }

  override contains(thread: Thread, item: Value): boolean {
    return this.find(thread, item, 0, Infinity) >= 0;
  }

  /** The first position of an equal item within `start..stop`, or -1. */
  find(thread: Thread, item: Value, start: number, stop: number): number {
    for (let index = start; index < stop && index < this.items.length; index++) {
      thread.step();
      if (equals(thread, this.items[index], item)) return index;
    }
    return -1;
  }

  override copyItems(thread: Thread): Value[] {
    thread.reserve(this.items.length);
    return this.items.slice();
  }

  override concat(thread: Thread, other: Value, _inPlace: boolean): Value {
    if (!(other instanceof Sequence) || other.plainType !== this.plainType)
      throw cannotConcatenate(this.withItems([]), other);
    thread.reserve(this.items.length + other.items.length);
    return this.withItems(joinArrays(this.items, other.items));
  }

  override repeat(thread: Thread, count: number, _inPlace: boolean): Value {
    return this.withItems(repeatItems(thread, this.items, count));
  }

  protected indexFrom(thread: Thread, key: Value): Int {
    const index = asIndex(thread, key);
    if (index !== undefined) return index;
    throw typeError(`${this.plainType.name} indices must be integers or slices, not ${typeName(key)}`);
  }
}

function itemsAt(thread: Thread, items: readonly Value[], { start, step, count }: Stride): Value[] {
  thread.reserve(count);
  if (step === 1) return items.slice(start, start + count);
  const picked = new Array<Value>(count);
  for (let index = 0; index < count; index++) picked[index] = items[start + index * step];
  return picked;
}

export function cannotConcatenate(left: Value, right: Value): EmlException {
  return typeError(`can only concatenate ${typeName(left)} (not "${typeName(right)}") to ${typeName(left)}`);
}

export function repeatItems(thread: Thread, items: readonly Value[], count: number): Value[] {
  const size = items.length * count;
  thread.reserve(size);
  if (items.length === 1) return new Array<Value>(size).fill(items[0]);
  const repeated = new Array<Value>(size);
  for (let index = 0; index < size; index++) repeated[index] = items[index % items.length];
  return repeated;
}

/** It sees changes to a list, until it has once reached the end. */
export class SequenceIterator extends ValueIterator {
  private index = 0;

  constructor(
    readonly type: Type,
    private sequence: Sequence | undefined,
  ) {
    super();
  }

  next(): Value | undefined {
    const items = this.sequence?.items;
    if (items && this.index < items.length) return items[this.index++];
    return (this.sequence = undefined);
  }

  override countLeft(): number {
    return Math.max(0, (this.sequence?.size() ?? 0) - this.index);
  }
}

/**
 * Whether CPython gives the type room for a sequence's operations, filled or not, which changes some errors. It
 * does so for every container, and for the types of the standard modules.
 */
export function mayBeSequence(value: Value): boolean {
  if (!isObject(value)) return typeof value === 'string';
  const { moduleName } = value.type;
  return value.size !== undefined || isStr(value) || (moduleName !== 'builtins' && moduleName !== 'numpy');
}
