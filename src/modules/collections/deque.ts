import { compareItems } from '../../runtime/operations/compare.js';
import { asIndex } from '../../runtime/operations/convert.js';
import { memoryError, runtimeError, typeError } from '../../runtime/errors.js';
import { unhashable } from '../../runtime/tables/hash.js';
import { ClosureIterator, forEach } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import { guardCycle, joinReprs } from '../../runtime/operations/repr.js';
import { repeatItems } from '../../runtime/values/sequence.js';
import { positionOf } from '../../runtime/values/slice.js';
import type { Thread } from '../../runtime/thread.js';
import { Type, typeName } from '../../runtime/values/type.js';
import {
  EmlObject,
  type ComparisonOperator,
  type Int,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';
import { Ring } from './ring.js';

const inCollections = { moduleName: 'collections' };
export const dequeType = new Type('collections.deque', inCollections);
const forwardType = new Type('collections._deque_iterator', inCollections);
const backwardType = new Type('collections._deque_reverse_iterator', inCollections);

export type End = 'left' | 'right';

export class Deque extends EmlObject {
  readonly ring = new Ring();
  /** `maxlen`, or `Infinity` without one. */
  readonly room: number;

  constructor(readonly maxLength: Int | null) {
    super();
    this.room = Number(maxLength ?? Infinity);
  }

  get type(): Type {
    return dequeType;
  }

  /** A full deque drops an item from the other end. */
  add(thread: Thread, end: End, item: Value): void {
    const { ring } = this;
    const isFull = ring.length >= this.room;
    if (!isFull) thread.growTo(ring.length + 1);
    if (end === 'right') ring.push(item);
    else ring.unshift(item);
    if (!isFull) return;
    if (end === 'right') ring.shift();
    else ring.pop();
  }

  addAll(thread: Thread, end: End, iterable: Value): this {
    const source = iterable === this ? new List(this.copyItems(thread)) : iterable;
    forEach(thread, source, (item) => this.add(thread, end, item));
    return this;
  }

  /** Keeps `maxlen`. */
  copy(thread: Thread): Deque {
    return new Deque(this.maxLength).addAll(thread, 'right', this);
  }

  replaceItems(thread: Thread, items: Value[]): this {
    this.ring.clear();
    return this.addAll(thread, 'right', new List(items));
  }

  override repr(thread: Thread): string {
    const bound = this.maxLength === null ? '' : `, maxlen=${this.maxLength}`;
    return guardCycle(
      thread,
      this,
      '[...]',
      () => `deque([${joinReprs(thread, this.copyItems(thread))}]${bound})`,
    );
  }

  override size(): number {
    return this.ring.length;
  }

  override hash(): never {
    throw unhashable(this);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Deque)) return undefined;
    if (this.size() !== other.size() && (operator === '==' || operator === '!=')) return operator === '!=';
    return compareItems(thread, operator, this.copyItems(thread), other.copyItems(thread));
  }

  override concat(thread: Thread, other: Value, inPlace: boolean): Value {
    if (!inPlace && !(other instanceof Deque))
      throw typeError(`can only concatenate deque (not "${typeName(other)}") to deque`);
    return (inPlace ? this : this.copy(thread)).addAll(thread, 'right', other);
  }

  override repeat(thread: Thread, count: number, inPlace: boolean): Value {
    const size = this.size();
    if (size > 1 && size * count >= 2 ** 63) throw memoryError();
    const needed = size === 0 ? 0 : Math.min(count, Math.ceil(this.room / size));
    const items = repeatItems(thread, this.copyItems(thread), needed);
    return (inPlace ? this : new Deque(this.maxLength)).replaceItems(thread, items);
  }

  override getItem(thread: Thread, key: Value): Value {
    return this.ring.at(this.positionFor(thread, key));
  }

  override setItem(thread: Thread, key: Value, item: Value): true {
    this.ring.put(this.positionFor(thread, key), item);
    return true;
  }

  override deleteItem(thread: Thread, key: Value): true {
    const position = this.positionFor(thread, key);
    thread.charge(this.ring.rotate(-position));
    this.ring.shift();
    this.ring.rotate(position);
    return true;
  }

  private positionFor(thread: Thread, key: Value): number {
    const index = asIndex(thread, key);
    if (index === undefined) throw typeError(`sequence index must be integer, not '${typeName(key)}'`);
    return positionOf(index, this.size(), 'deque index');
  }

  override iterate(): ValueIterator {
    return this.walk(false);
  }

  override reversed(): Value {
    return this.walk(true);
  }

  /** Only a forward walk notices a change that is made after its last item. */
  private walk(backward: boolean): ValueIterator {
    const { ring } = this;
    const { version, length } = ring;
    let taken = 0;
    return new ClosureIterator(backward ? backwardType : forwardType, () => {
      if (backward && taken === length) return undefined;
      if (ring.version !== version) throw runtimeError('deque mutated during iteration');
      if (taken === length) return undefined;
      return ring.at(backward ? length - ++taken : taken++);
    });
  }

  override copyItems(thread: Thread): Value[] {
    thread.reserve(this.size());
    return this.ring.toArray();
  }
}
