import { compareItems } from './compare.js';
import { guardCycle, joinReprs } from './repr.js';
import { Sequence, SequenceIterator } from './sequence.js';
import type { Thread } from './thread.js';
import { hashItems } from './tuple-hash.js';
import { Type } from './type.js';
import type { ComparisonOperator, Value, ValueIterator } from './value.js';

export const tupleType = new Type('tuple');
const iteratorType = new Type('tuple_iterator');
/** Comparing this many items takes too little time to count. */
const SHORT_TUPLE = 8;

export class Tuple extends Sequence {
  /** Kept, as CPython keeps it, so that a tuple shared many ways is hashed once. */
  private hashLow: number | undefined = undefined;
  private hashHigh = 0;

  constructor(readonly items: readonly Value[]) {
    super();
  }

  get type(): Type {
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
      this.hashLow = hashItems(thread, this.items);
      this.hashHigh = thread.hashHigh;
    }
    thread.hashHigh = this.hashHigh;
    return this.hashLow;
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    return other instanceof Tuple ? compareItems(thread, operator, this.items, other.items) : undefined;
  }

  override iterate(): ValueIterator {
    return new SequenceIterator(iteratorType, this);
  }
}

/** Whether they are one value, or short tuples of the same values. Python then asks neither. */
export function isPlainlySame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (!(a instanceof Tuple) || !(b instanceof Tuple)) return false;
  const { length } = a.items;
  if (length !== b.items.length || length > SHORT_TUPLE) return false;
  for (let index = 0; index < length; index++) if (a.items[index] !== b.items[index]) return false;
  return true;
}
