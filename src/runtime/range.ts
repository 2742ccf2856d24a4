import { asIndex, fitsMachineWord } from './convert.js';
import { indexError, overflowError, typeError } from './errors.js';
import {
  addInts,
  floorDivideInts,
  intToDecimal,
  makeInt,
  moduloInts,
  negateInt,
  subtractInts,
} from './int.js';
import { toArray } from './iterate.js';
import { Slice, sliceBound } from './slice.js';
import type { Thread } from './thread.js';
import { hashItems } from './tuple-hash.js';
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
  get count(): Int {
    const count = negateInt(floorDivideInts(subtractInts(this.start, this.stop), this.step));
    return count > 0 ? count : 0;
  }

  /** The position of an integer in the range. */
  positionOf(item: Int): Int | undefined {
    const offset = subtractInts(item, this.start);
    const position = floorDivideInts(offset, this.step);
    return moduloInts(offset, this.step) === 0 && position >= 0 && position < this.count
      ? position
      : undefined;
  }

  private at(position: Int): Int {
    return makeInt(BigInt(this.start) + BigInt(position) * BigInt(this.step));
  }

  /** Equal ranges have the same items, whatever their bounds. */
  private get essence(): Value[] {
    const { count } = this;
    return [count, count > 0 ? this.start : null, count > 1 ? this.step : null];
  }

  override repr(): string {
    const parts = this.step === 1 ? [this.start, this.stop] : [this.start, this.stop, this.step];
    return `range(${parts.map(intToDecimal).join(', ')})`;
  }

  override truth(): boolean {
    return this.count > 0;
  }

  override size(): Int {
    if (!fitsMachineWord(this.count)) throw overflowError('Python int too large to convert to C ssize_t');
    return this.count;
  }

  override hash(thread: Thread): number {
    return hashItems(thread, this.essence);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Range) || (operator !== '==' && operator !== '!=')) return undefined;
    const theirs = other.essence;
    return this.essence.every((part, index) => part === theirs[index]) === (operator === '==');
  }

  override getItem(thread: Thread, key: Value): Value {
    const { count } = this;
    if (key instanceof Slice) {
      const start = clamp(sliceBound(thread, key.start) ?? 0, count);
      return new Range(
        this.at(start),
        this.at(clamp(sliceBound(thread, key.stop) ?? count, count)),
        this.step,
      );
    }
    const index = asIndex(thread, key);
    if (index === undefined)
      throw typeError(`range indices must be integers or slices, not ${typeName(key)}`);
    const position = index < 0 ? addInts(index, count) : index;
    if (position < 0 || position >= count) throw indexError('range object index out of range');
    return this.at(position);
  }

  override contains(_thread: Thread, item: Value): boolean | undefined {
    if (typeof item !== 'number' && typeof item !== 'bigint' && typeof item !== 'boolean') return undefined;
    return this.positionOf(typeof item === 'boolean' ? Number(item) : item) !== undefined;
  }

  override iterate(): ValueIterator {
    return new RangeIterator(this.start, this.stop, this.step);
  }

  override copyItems(thread: Thread): Value[] {
    thread.reserve(Number(this.size()));
    return toArray(thread, this.iterate());
  }

  override reversed(): Value {
    return new RangeIterator(this.at(subtractInts(this.count, 1)), this.at(-1), negateInt(this.step));
  }
}

function clamp(bound: Int, count: Int): Int {
  const position = bound < 0 ? addInts(bound, count) : bound;
  return position < 0 ? 0 : position > count ? count : position;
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

  next(): Value | undefined {
    const { current } = this;
    if (this.step > 0 ? current >= this.stop : current <= this.stop) return undefined;
    this.current = addInts(current, this.step);
    return current;
  }
}
