import { compareItems } from '../operations/compare.js';
import { memoryError, typeError, valueError } from '../errors.js';
import { unhashable } from '../tables/hash.js';
import { attemptIterator, ClosureIterator, forEach, iterate, toArray } from '../operations/iterate.js';
import { guardCycle, joinReprs } from '../operations/repr.js';
import { repeatItems, Sequence, SequenceIterator } from './sequence.js';
import { positionOf, Slice, strideOf, type Stride } from './slice.js';
import type { Thread } from '../thread.js';
import { Type } from './type.js';
import { isObject, type ComparisonOperator, type Value, type ValueIterator } from './value.js';

export const listType = new Type('list');
const iteratorType = new Type('list_iterator');
const reverseIteratorType = new Type('list_reverseiterator');
/** No machine has room for this many items. */
const MAX_HINT = 2 ** 40;

export class List extends Sequence {
  /** The list takes over the array. */
  constructor(public items: Value[]) {
    super();
  }

  get type(): Type {
    return listType;
  }

  protected withItems(items: Value[]): List {
    return new List(items);
  }

  append(thread: Thread, item: Value): void {
    thread.growTo(this.items.length + 1);
    this.items.push(item);
  }

  extend(thread: Thread, iterable: Value): void {
    if (!(iterable instanceof Sequence)) {
      forEach(thread, sourceForList(thread, iterable, this.items.length), (item) =>
        this.append(thread, item),
      );
      return;
    }
    // The length is read first, since a list can be extended by itself.
    const { items } = iterable;
    const count = items.length;
    thread.growTo(this.items.length + count);
    thread.reserve(count);
    for (let index = 0; index < count; index++) this.items.push(items[index]);
  }

  override repr(thread: Thread): string {
    return guardCycle(thread, this, '[...]', () => `[${joinReprs(thread, this.items)}]`);
  }

  override hash(): never {
    throw unhashable(this);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof List)) return undefined;
    const isEquality = operator === '==' || operator === '!=';
    if (isEquality && this.items.length !== other.items.length) return operator === '!=';
    return compareItems(thread, operator, this.items, other.items);
  }

  override setItem(thread: Thread, key: Value, item: Value): true {
    if (key instanceof Slice) this.replaceSlice(thread, key, item);
    else this.items[this.positionToChange(thread, key)] = item;
    return true;
  }

  override deleteItem(thread: Thread, key: Value): true {
    if (key instanceof Slice) {
      this.deleteAt(thread, strideOf(key.numbers(thread), this.items.length));
    } else {
      const position = this.positionToChange(thread, key);
      thread.charge(this.items.length - position);
      this.items.splice(position, 1);
    }
    return true;
  }

  private positionToChange(thread: Thread, key: Value): number {
    return positionOf(this.indexFrom(thread, key), this.items.length, 'list assignment index');
  }

  private replaceSlice(thread: Thread, slice: Slice, iterable: Value): void {
    const numbers = slice.numbers(thread);
    const source = iterable instanceof Sequence ? iterable : attemptIterator(thread, iterable);
    if (!source) throw typeError('must assign iterable to extended slice');
    const inserted = toArray(thread, sourceForList(thread, source));
    const { start, step, count } = strideOf(numbers, this.items.length);
    if (inserted.length === count) {
      for (let index = 0; index < count; index++) this.items[start + index * step] = inserted[index];
    } else if (step === 1) {
      thread.reserve(this.items.length - count + inserted.length);
      this.items = this.items.slice(0, start).concat(inserted, this.items.slice(start + count));
    } else {
      throw valueError(
        `attempt to assign sequence of size ${inserted.length} to extended slice of size ${count}`,
      );
    }
  }

  private deleteAt(thread: Thread, { start, step, count }: Stride): void {
    if (count === 0) return;
    const { items } = this;
    const first = Math.min(start, start + (count - 1) * step);
    const gap = Math.abs(step);
    thread.charge(items.length - first);
    let kept = first;
    for (let index = first; index < items.length; index++) {
      const offset = index - first;
      if (offset >= count * gap || offset % gap !== 0) items[kept++] = items[index];
    }
    items.length = kept;
  }

  override concat(thread: Thread, other: Value, inPlace: boolean): Value {
    if (!inPlace) return super.concat(thread, other, inPlace);
    this.extend(thread, other);
    return this;
  }

  override repeat(thread: Thread, count: number, inPlace: boolean): Value {
    if (!inPlace) return super.repeat(thread, count, inPlace);
    if (this.items.length > 0) this.items = repeatItems(thread, this.items, count);
    return this;
  }

  override iterate(): ValueIterator {
    return new SequenceIterator(iteratorType, this);
  }

  override reversed(): Value {
    let index = this.items.length;
    return new ClosureIterator(reverseIteratorType, () => (index > 0 ? this.items[--index] : undefined));
  }
}

/** What to fill a list of `present` items from, once the iterable has been asked for its length. */
export function sourceForList(thread: Thread, iterable: Value, present = 0): Value {
  if (!isObject(iterable) || !iterable.hintLength) return iterable;
  const iterator = iterate(thread, iterable);
  const hint = iterable.hintLength(thread) ?? 0;
  // CPython makes room for that many at once, unless the total is more than it can count.
  if (hint > MAX_HINT && BigInt(hint) + BigInt(present) < 2n ** 63n) throw memoryError();
  return iterator;
}
