import { asIndex, fitsMachineWord } from '../operations/convert.js';
import { indexError, overflowError, typeError } from '../errors.js';
import {
  addInts,
  chargeInt,
  chargeProduct,
  decimalOf,
  floorDivideInts,
  isHuge,
  moduloInts,
  multiplyInts,
  negateInt,
  subtractInts,
} from '../numbers/int.js';
import { ClosureIterator, toArray } from '../operations/iterate.js';
import { Slice } from './slice.js';
import type { Thread } from '../thread.js';
import { hashItems } from '../tables/tuple-hash.js';
import { Type, typeName } from './type.js';
import { EmlObject, ValueIterator, type ComparisonOperator, type Int, type Value } from './value.js';

export const rangeType = new Type('range');
const iteratorType = new Type('range_iterator');

export class Range extends EmlObject {
  /** The step must not be 0. */
  constructor(
    readonly start: Int,
    readonly stop: Int,
    readonly step: Int,
  ) {
    super();
  }

  get type(): Type {
    return rangeType;
  }

  /** The number of items, which may be more than `len` can return. */
  count(thread: Thread): Int {
    chargeInt(thread, this.start);
    chargeInt(thread, this.stop);
    const distance = subtractInts(this.start, this.stop);
    chargeProduct(thread, distance, this.step);
    const count = negateInt(floorDivideInts(distance, this.step));
    return count > 0 ? count : 0;
  }

  /** The position of an integer in the range. */
  positionOf(thread: Thread, item: Int): Int | undefined {
    chargeInt(thread, item);
    chargeInt(thread, this.start);
    const offset = subtractInts(item, this.start);
    chargeProduct(thread, offset, this.step);
    const position = floorDivideInts(offset, this.step);
    return moduloInts(offset, this.step) === 0 && position >= 0 && position < this.count(thread)
      ? position
      : undefined;
  }

  private at(thread: Thread, position: Int): Int {
    chargeInt(thread, this.start);
    return addInts(this.start, multiplyInts(thread, position, this.step));
  }

  /** Equal ranges have the same items, whatever their bounds. */
  private essence(thread: Thread): Value[] {
    const count = this.count(thread);
    return [count, count > 0 ? this.start : null, count > 1 ? this.step : null];
  }

  override repr(thread: Thread): string {
    const parts = this.step === 1 ? [this.start, this.stop] : [this.start, this.stop, this.step];
    return `range(${parts.map((part) => decimalOf(thread, part)).join(', ')})`;
  }

  override truth(thread: Thread): boolean {
    return this.count(thread) > 0;
  }

  override size(thread: Thread): Int {
    const count = this.count(thread);
    if (!fitsMachineWord(count)) throw overflowError('Python int too large to convert to C ssize_t');
    return count;
  }

  override hash(thread: Thread): number {
    return hashItems(thread, this.essence(thread));
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Range) || (operator !== '==' && operator !== '!=')) return undefined;
    const theirs = other.essence(thread);
    return this.essence(thread).every((part, index) => part === theirs[index]) === (operator === '==');
  }

  override getItem(thread: Thread, key: Value): Value {
    const count = this.count(thread);
    if (key instanceof Slice) {
      const [start, stop, step] = key.indices(thread, count);
      return new Range(this.at(thread, start), this.at(thread, stop), multiplyInts(thread, this.step, step));
    }
    const index = asIndex(thread, key);
    if (index === undefined)
      throw typeError(`range indices must be integers or slices, not ${typeName(key)}`);
    chargeInt(thread, index);
    const position = index < 0 ? addInts(index, count) : index;
    if (position < 0 || position >= count) throw indexError('range object index out of range');
    return this.at(thread, position);
  }

  override contains(thread: Thread, item: Value): boolean | undefined {
    if (typeof item !== 'number' && typeof item !== 'bigint' && typeof item !== 'boolean') return undefined;
    return this.positionOf(thread, typeof item === 'boolean' ? Number(item) : item) !== undefined;
  }

  override iterate(thread: Thread): ValueIterator {
    const items = new RangeIterator(this.start, this.stop, this.step);
    if (!isHuge(this.start) && !isHuge(this.step)) return items;
    return new ClosureIterator(iteratorType, () => {
      const item = items.next();
      chargeInt(thread, item ?? 0);
      return item;
    });
  }

  override copyItems(thread: Thread): Value[] {
    thread.reserve(Number(this.size(thread)));
    return toArray(thread, this.iterate(thread));
  }

  override reversed(thread: Thread): Value {
    const last = this.at(thread, subtractInts(this.count(thread), 1));
    return new Range(last, this.at(thread, -1), negateInt(this.step)).iterate(thread);
  }
}

class RangeIterator extends ValueIterator {
  constructor(
    private current: Int,
    private readonly stop: Int,
    private readonly step: Int,
  ) {
    super();
  }

  get type(): Type {
    return iteratorType;
  }

  next(): Int | undefined {
    const { current } = this;
    if (this.step > 0 ? current >= this.stop : current <= this.stop) return undefined;
    this.current = addInts(current, this.step);
    return current;
  }

  override countLeft(thread: Thread): Int {
    return new Range(this.current, this.stop, this.step).count(thread);
  }
}
