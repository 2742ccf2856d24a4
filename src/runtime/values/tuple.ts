import { Float } from '../numbers/float.js';
import { compareItems, compareNumbers } from '../operations/compare.js';
import { guardCycle, joinReprs } from '../operations/repr.js';
import { hashItems, hashPair } from '../tables/tuple-hash.js';
import type { Thread } from '../thread.js';
import { Sequence, SequenceIterator } from './sequence.js';
import { Type } from './type.js';
import { twoValues } from './value-arrays.js';
import { isSameAtOnce, type ComparisonOperator, type Value, type ValueIterator } from './value.js';

export const tupleType = new Type('tuple');
const iteratorType = new Type('tuple_iterator');
/** Comparing this many items takes too little time to count. */
const SHORT_TUPLE = 8;

export class Tuple extends Sequence {
  /** Kept, as CPython keeps it, so that a tuple shared many ways is hashed once. */
  private hashLow: number | undefined = undefined;
  private hashHigh = 0;

  /** A pair, the commonest tuple by far, is one object and not three until something asks for its `items`. */
  constructor(
    private array: readonly Value[] | undefined,
    private readonly first: Value = null,
    private readonly second: Value = null,
  ) {
    super();
  }

  static pair(first: Value, second: Value): Tuple {
    return new Tuple(undefined, first, second);
  }

  get items(): readonly Value[] {
    return (this.array ??= twoValues(this.first, this.second));
  }

  get length(): number {
    return this.array === undefined ? 2 : this.array.length;
  }

  /** The index must be from 0 to before `length`. */
  at(index: number): Value {
    if (this.array !== undefined) return this.array[index];
    return index === 0 ? this.first : this.second;
  }

  override size(): number {
    return this.length;
  }

  get type(): Type {
    return tupleType;
  }

  override get plainType(): Type {
    return tupleType;
  }

  protected withItems(items: Value[]): Tuple {
    return new Tuple(items);
  }

  override repr(thread: Thread): string {
    const close = this.items.length === 1 ? ',)' : ')';
    return guardCycle(thread, this, '(...)', () => `(${joinReprs(thread, this.items)}${close}`);
  }

  override hash(thread: Thread): number {
    if (this.hashLow === undefined) {
      this.hashLow =
        this.array === undefined ? hashPair(thread, this.first, this.second) : hashItems(thread, this.array);
      this.hashHigh = thread.hashHigh;
    }
    thread.hashHigh = this.hashHigh;
    return this.hashLow;
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Tuple)) return undefined;
    const order = plainOrderOf(this, other);
    if (order !== undefined) return compareNumbers(operator, order, 0);
    return compareItems(thread, operator, this.items, other.items);
  }

  override plainlyEquals(other: Value): boolean | undefined {
    const order = isTupleKey(this) && isTupleKey(other) ? plainOrderOf(this, other) : undefined;
    return order === undefined ? undefined : order === 0;
  }

  override iterate(): ValueIterator {
    return new SequenceIterator(iteratorType, this);
  }
}

/**
 * Negative, zero or positive, if the first few items decide it and are numbers or short strs, which no program sees
 * being compared. A pair is then spared its array.
 */
export function plainOrderOf(left: Tuple, right: Tuple): number | undefined {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const a = left.at(index);
    const b = right.at(index);
    if (typeof a === 'number' && typeof b === 'number') {
      if (a !== b) return a < b ? -1 : 1;
    } else if (typeof a === 'string' && typeof b === 'string') {
      if (a !== b) return a < b ? -1 : 1;
    } else if (a instanceof Float && b instanceof Float) {
      if (a.value !== b.value) return a.value < b.value ? -1 : a.value > b.value ? 1 : undefined;
    } else {
      return undefined;
    }
    if (index === SHORT_TUPLE) return undefined;
  }
  return left.length - right.length;
}

/** Whether it is a tuple, and of no subclass. V8 compiles the second test well only if it meets few classes. */
export function isTupleKey(key: Value): key is Tuple {
  return key instanceof Tuple && key.constructor === Tuple;
}

/** Whether they are one value, or short tuples of the same values. Python then asks neither. */
export function isPlainlySame(a: Value, b: Value): boolean {
  if (!isTupleKey(a)) return typeof a === 'bigint' ? a === b : isSameAtOnce(a, b);
  if (!isTupleKey(b)) return false;
  if (a === b) return true;
  const { length } = a;
  if (length !== b.length || length > SHORT_TUPLE) return false;
  for (let index = 0; index < length; index++) if (!isSameAtOnce(a.at(index), b.at(index))) return false;
  return true;
}
