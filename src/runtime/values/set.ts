import { compareNumbers } from '../operations/compare.js';
import { keyError, runtimeError } from '../errors.js';
import { unhashable } from '../tables/hash.js';
import { guardCycle, joinReprs } from '../operations/repr.js';
import {
  addAll,
  difference,
  intersection,
  isSubset,
  keepOnly,
  removeAll,
  symmetricDifference,
  toggleAll,
  union,
} from '../tables/set-algebra.js';
import { hashKeys } from '../tables/set-hash.js';
import { SetTable } from '../tables/set-table.js';
import type { Thread } from '../thread.js';
import { Type } from './type.js';
import { noValues } from './value-arrays.js';
import { ValueIterator, type BinaryOperator, type ComparisonOperator, type Value } from './value.js';

export const setType = new Type('set');
export const frozenSetType = new Type('frozenset');
const iteratorType = new Type('set_iterator');

type Operations<Result> = Partial<
  Record<BinaryOperator, (thread: Thread, set: SetTable, other: Value) => Result>
>;

const OPERATIONS: Operations<SetTable> = {
  '|': union,
  '&': intersection,
  '-': difference,
  '^': symmetricDifference,
};

/** Each takes any iterable. */
export const SET_UPDATES: Operations<unknown> = {
  '|': addAll,
  '&': keepOnly,
  '-': removeAll,
  '^': toggleAll,
};

/** What set and frozenset have in common. */
export abstract class AnySet extends SetTable {
  /** As `slotOf`, but a mutable set stands for the frozenset that equals it. */
  search(thread: Thread, key: Value): number {
    if (!(key instanceof EmlSet)) return this.slotOf(thread, key);
    const low = hashKeys(thread, key);
    return this.find(thread, key, low, thread.hashHigh);
  }

  /** Call before the program gets to see the order. */
  protected revealOrder(thread: Thread): void {
    if (this.isSeeded && this.count > 1) thread.observedHashOrder = true;
  }

  override repr(thread: Thread): string {
    const { name } = this.type;
    if (this.count === 0) return `${name}()`;
    return guardCycle(thread, this, `${name}(...)`, () => {
      const display = `{${joinReprs(thread, this.copyItems(thread))}}`;
      return this.type === setType ? display : `${name}(${display})`;
    });
  }

  override size(): number {
    return this.count;
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof AnySet)) return undefined;
    if (operator === '!=') return !this.compare(thread, '==', other);
    if (!compareNumbers(operator, this.count, other.count)) return false;
    return operator[0] === '>' ? isSubset(thread, other, this) : isSubset(thread, this, other);
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    return other instanceof AnySet && !reflected ? OPERATIONS[operator]?.(thread, this, other) : undefined;
  }

  override contains(thread: Thread, item: Value): boolean {
    return this.search(thread, item) >= 0;
  }

  override iterate(thread: Thread): ValueIterator {
    this.revealOrder(thread);
    return new SetIterator(thread, this);
  }

  override copyItems(thread: Thread): Value[] {
    this.revealOrder(thread);
    thread.reserve(this.count);
    thread.charge(this.capacity);
    const items = noValues();
    for (let slot = 0; slot < this.capacity; slot++) {
      const key = this.keyAt(slot);
      if (key !== undefined) items.push(key);
    }
    return items;
  }
}

export class EmlSet extends AnySet {
  /** Where `pop` goes on from. */
  private popSlot = 0;

  get type(): Type {
    return setType;
  }

  blank(): EmlSet {
    return new EmlSet();
  }

  pop(thread: Thread): Value {
    if (this.count === 0) throw keyError('pop from an empty set');
    this.revealOrder(thread);
    const onward = this.nextSlot(thread, this.popSlot & (this.capacity - 1));
    const slot = onward >= 0 ? onward : this.nextSlot(thread, 0);
    const key = this.keyAt(slot) as Value;
    this.removeAt(slot);
    this.popSlot = slot + 1;
    return key;
  }

  override hash(): never {
    throw unhashable(this);
  }

  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined {
    const update = SET_UPDATES[operator];
    if (!update || !(other instanceof AnySet)) return undefined;
    update(thread, this, other);
    return this;
  }
}

/** Whoever makes one fills it before anyone else sees it. */
export class FrozenSet extends AnySet {
  private hashLow: number | undefined = undefined;
  private hashHigh = 0;

  get type(): Type {
    return frozenSetType;
  }

  blank(): FrozenSet {
    return new FrozenSet();
  }

  override hash(thread: Thread): number {
    if (this.hashLow !== undefined) {
      thread.hashHigh = this.hashHigh;
      return this.hashLow;
    }
    this.hashLow = hashKeys(thread, this);
    this.hashHigh = thread.hashHigh;
    return this.hashLow;
  }
}

class SetIterator extends ValueIterator {
  /** Negative once it has reached the end. */
  private slot = 0;
  private expectedCount: number;

  constructor(
    private readonly thread: Thread,
    private readonly set: AnySet,
  ) {
    super();
    this.expectedCount = set.count;
  }

  get type(): Type {
    return iteratorType;
  }

  next(): Value | undefined {
    if (this.slot < 0) return undefined;
    if (this.set.count !== this.expectedCount) {
      this.expectedCount = -1;
      throw runtimeError('Set changed size during iteration');
    }
    this.slot = this.set.nextSlot(this.thread, this.slot);
    return this.slot < 0 ? undefined : this.set.keyAt(this.slot++);
  }
}

/** The frozenset that CPython's compiler makes of a display of constants. */
export function constantSet(thread: Thread, items: readonly Value[]): FrozenSet {
  const set = new FrozenSet();
  for (const item of items) set.add(thread, item);
  return set;
}

/** What such a display evaluates to. Its order can differ from that of adding the items one by one. */
export function setFromConstant(thread: Thread, frozen: FrozenSet): EmlSet {
  return new EmlSet().merge(thread, frozen);
}
