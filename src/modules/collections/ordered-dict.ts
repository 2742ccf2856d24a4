/** `OrderedDict`. A dict is ordered already, so it adds only what moves entries and what minds their order. */
import { keyError, runtimeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { equals } from '../../runtime/operations/compare.js';
import { ClosureIterator, forEach } from '../../runtime/operations/iterate.js';
import { guardCycle } from '../../runtime/operations/repr.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict, DictIterator, dictType, type DictPart } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import {
  isObject,
  type BinaryOperator,
  type ComparisonOperator,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';

export const orderedDictType = new Type('collections.OrderedDict', {
  base: dictType,
  moduleName: 'collections',
});
const iteratorType = new Type('odict_iterator');

export class OrderedDict extends Dict {
  /** A loop over it can tell an insertion from the count, and any other change of order from this. */
  private removals = 0;

  override get type(): Type {
    return orderedDictType;
  }

  override delete(thread: Thread, key: Value): Value | undefined {
    // Here CPython's error for an unhashable key does not speak of a dict key.
    if (isObject(key)) hash(thread, key);
    const value = super.delete(thread, key);
    if (value !== undefined) this.removals++;
    return value;
  }

  override clear(): void {
    this.removals++;
    super.clear();
  }

  /** Removes the last entry, or the first. There must be one. */
  popEnd(last: boolean): Tuple {
    this.removals++;
    if (last) return new Tuple(this.popEntry());
    return Tuple.pair(this.keyAt(this.firstPosition) as Value, this.removeAt(this.firstPosition));
  }

  /** A move to the front copies the rest, as the table has no room before its first entry. */
  move(thread: Thread, key: Value, last: boolean): void {
    if (this.count > 0 && isObject(key)) hash(thread, key);
    const position = this.count === 0 ? -1 : this.positionOf(thread, key);
    if (position < 0) throw absent(key);
    if (last ? this.isLast(thread, position) : position === this.firstPosition) return;
    this.removals++;
    if (last) return this.reinsert(thread, position);
    const all = new Dict().merge(thread, this);
    const first = this.keyAt(position) as Value;
    this.clear();
    this.set(thread, first, null);
    this.merge(thread, all);
  }

  private isLast(thread: Thread, position: number): boolean {
    let end = this.endPosition - 1;
    for (; this.keyAt(end) === undefined; end--) thread.step();
    return position === end;
  }

  walk(part: DictPart, backward: boolean): ValueIterator {
    const entries = new DictIterator(this, part, backward);
    const { count, removals } = this;
    let remaining = count;
    return new ClosureIterator(iteratorType, () => {
      if (remaining === 0) return undefined;
      remaining--;
      if (this.count === count && this.removals === removals) return entries.next();
      remaining = 0;
      throw runtimeError('OrderedDict mutated during iteration');
    });
  }

  override iterate(): ValueIterator {
    return this.walk('key', false);
  }

  override reversed(): Value {
    return this.walk('key', true);
  }

  override repr(thread: Thread): string {
    if (this.count === 0) return 'OrderedDict()';
    return guardCycle(
      thread,
      this,
      '...',
      () => `OrderedDict(${new Dict().merge(thread, this).repr(thread)})`,
    );
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    const asDicts = super.compare(thread, operator, other);
    if (!(other instanceof OrderedDict) || asDicts !== (operator === '==')) return asDicts;
    const theirs = other.iterate();
    return (
      forEach(thread, this, (key) => !equals(thread, key, theirs.next() ?? null)) === (operator === '!=')
    );
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (operator !== '|' || !(other instanceof Dict)) return undefined;
    return new OrderedDict().merge(thread, reflected ? other : this).merge(thread, reflected ? this : other);
  }

  override changeAttribute(): never {
    throw unsupported('changing an attribute of an OrderedDict');
  }
}

/** Unlike a dict, it takes a tuple for the error's arguments, and `None` for none. */
export function absent(key: Value): EmlException {
  if (key !== null && !(key instanceof Tuple)) return keyError(key);
  return new EmlException(exceptionTypes.KeyError, key?.items ?? []);
}
