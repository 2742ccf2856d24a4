import { equals } from '../operations/compare.js';
import { keyError, runtimeError } from '../errors.js';
import { HashTable } from '../tables/hash-table.js';
import { unhashable } from '../tables/hash.js';
import { guardCycle, joinItems, repr } from '../operations/repr.js';
import type { Thread } from '../thread.js';
import { findMember, type Method } from '../calls/builtin.js';
import { makeStr } from './text.js';
import { Tuple } from './tuple.js';
import { Type } from './type.js';
import { noValues } from './value-arrays.js';
import { ValueIterator, type BinaryOperator, type ComparisonOperator, type Value } from './value.js';

export const dictType = new Type('dict');

export class Dict extends HashTable {
  get type(): Type {
    return dictType;
  }

  /** What `dict[key]` gives for an absent key: Python's `__missing__`. */
  protected missing(_thread: Thread, key: Value): Value {
    throw keyError(key);
  }

  override repr(thread: Thread): string {
    const show = ([key, value]: [Value, Value]): string => `${repr(thread, key)}: ${repr(thread, value)}`;
    return guardCycle(thread, this, '{...}', () => `{${joinItems(thread, this.entries(), show)}}`);
  }

  override size(): number {
    return this.count;
  }

  override hash(): never {
    throw unhashable(this);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Dict) || (operator !== '==' && operator !== '!=')) return undefined;
    return this.hasSameEntries(thread, other) === (operator === '==');
  }

  private hasSameEntries(thread: Thread, other: Dict): boolean {
    if (this.count !== other.count) return false;
    for (let position = this.firstPosition; position < this.endPosition; position++) {
      const key = this.keyAt(position);
      if (key === undefined) continue;
      const value = this.valueAt(position);
      thread.step();
      const theirs = other.get(thread, key);
      if (theirs === undefined || !equals(thread, value, theirs)) return false;
    }
    return true;
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (operator !== '|' || reflected || !(other instanceof Dict)) return undefined;
    // A subtype on the right, such as defaultdict, decides the type of the result.
    const theirs = other.type === dictType ? undefined : other.binary(thread, operator, this, true);
    return theirs ?? new Dict().merge(thread, this).merge(thread, other);
  }

  /** Unlike `|`, it takes whatever `update` does. */
  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value | undefined {
    if (operator !== '|') return undefined;
    (findMember(thread, dictType, 'update') as Method).call(thread, [this, other]);
    return this;
  }

  override getItem(thread: Thread, key: Value): Value {
    const value = this.get(thread, key);
    return value === undefined ? this.missing(thread, key) : value;
  }

  override setItem(thread: Thread, key: Value, item: Value): true {
    this.set(thread, key, item);
    return true;
  }

  override deleteItem(thread: Thread, key: Value): true {
    if (this.delete(thread, key) === undefined) throw keyError(key);
    return true;
  }

  override contains(thread: Thread, key: Value): boolean {
    return this.get(thread, key) !== undefined;
  }

  override iterate(): ValueIterator {
    return new DictIterator(this, 'key', false);
  }

  override copyItems(thread: Thread, part: DictPart = 'key'): Value[] {
    thread.reserve(this.count);
    const items = noValues();
    for (let position = this.firstPosition; position < this.endPosition; position++) {
      const key = this.keyAt(position);
      if (key !== undefined) items.push(partOf(part, key, this.valueAt(position)));
    }
    return items;
  }

  override reversed(): Value {
    return new DictIterator(this, 'key', true);
  }
}

/** A dict with these names as its keys. */
export function dictOf(thread: Thread, entries: Iterable<[string, Value]>): Dict {
  const dict = new Dict();
  for (const entry of entries) dict.set(thread, makeStr(entry[0]), entry[1]);
  return dict;
}

export type DictPart = 'key' | 'value' | 'item';

function partOf(part: DictPart, key: Value, value: Value): Value {
  return part === 'item' ? Tuple.pair(key, value) : part === 'key' ? key : value;
}

function iteratorTypes(prefix: string): Record<DictPart, Type> {
  const typeFor = (part: DictPart): Type => new Type(`${prefix}${part}iterator`);
  return { key: typeFor('key'), value: typeFor('value'), item: typeFor('item') };
}

const forwardTypes = iteratorTypes('dict_');
const backwardTypes = iteratorTypes('dict_reverse');

export class DictIterator extends ValueIterator {
  private position: number;
  private expectedCount: number;
  private remaining: number;
  private isDone = false;

  constructor(
    private readonly dict: Dict,
    private readonly part: DictPart,
    private readonly backward: boolean,
  ) {
    super();
    this.position = backward ? dict.endPosition - 1 : dict.firstPosition;
    this.expectedCount = this.remaining = dict.count;
  }

  get type(): Type {
    return (this.backward ? backwardTypes : forwardTypes)[this.part];
  }

  override countLeft(): number {
    return this.isDone || this.dict.count !== this.expectedCount ? 0 : this.remaining;
  }

  next(): Value | undefined {
    if (this.isDone) return undefined;
    const { dict } = this;
    if (dict.count !== this.expectedCount) {
      this.expectedCount = -1;
      throw runtimeError('dictionary changed size during iteration');
    }
    while (this.backward ? this.position >= 0 : this.position < dict.endPosition) {
      const position = this.backward ? this.position-- : this.position++;
      const key = dict.keyAt(position);
      if (key === undefined) continue;
      if (this.remaining-- === 0 && !this.backward) {
        this.isDone = true;
        throw runtimeError('dictionary keys changed during iteration');
      }
      return partOf(this.part, key, dict.valueAt(position));
    }
    this.isDone = true;
    return undefined;
  }
}
