/** `OrderedDict`. A dict is ordered already, so it adds only what moves entries and what minds their order. */
import { typeTable, type Entry } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { keyError, runtimeError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { equals } from '../../runtime/operations/compare.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { ClosureIterator, forEach, iterate } from '../../runtime/operations/iterate.js';
import { guardCycle } from '../../runtime/operations/repr.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict, DictIterator, dictType, type DictPart } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import {
  isObject,
  type BinaryOperator,
  type ComparisonOperator,
  type None,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';
import { VIEW_TYPES, viewOf } from '../../library/containers/dict-views.js';
import { fill } from '../../library/containers/dict.js';
import { optionalAttribute } from '../general.js';

const orderedDictType = new Type('collections.OrderedDict', { base: dictType, moduleName: 'collections' });
const iteratorType = new Type('odict_iterator');

class OrderedDict extends Dict {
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
function absent(key: Value): EmlException {
  if (key !== null && !(key instanceof Tuple)) return keyError(key);
  return new EmlException(exceptionTypes.KeyError, key?.items ?? []);
}

function fillOrdered(
  thread: Thread,
  dict: OrderedDict,
  source: Value | undefined,
  keywords: Keywords,
): OrderedDict {
  if (source === undefined || optionalAttribute(thread, source, 'keys') !== undefined)
    fill(thread, dict, source);
  else forEach(thread, source, (pair) => setPair(thread, dict, iterate(thread, pair)));
  keywords.forEach((value, name) => dict.set(thread, makeStr(name), value));
  return dict;
}

function setPair(thread: Thread, dict: OrderedDict, parts: ValueIterator): void {
  const key = parts.next();
  if (key === undefined) throw valueError('need more than 0 values to unpack');
  const value = parts.next();
  if (value === undefined) throw valueError('need more than 1 value to unpack');
  if (parts.next() !== undefined) throw valueError('too many values to unpack (expected 2)');
  dict.set(thread, key, value);
}

function construct(this: Thread, sources: Value[], keywords: Keywords): OrderedDict {
  if (sources.length > 1) throw typeError(`expected at most 1 argument, got ${sources.length}`);
  return fillOrdered(this, new OrderedDict(), sources[0], keywords);
}

function update(this: Thread, dict: OrderedDict, sources: Value[], keywords: Keywords): None {
  if (sources.length > 1)
    throw typeError(`update() takes at most 1 positional argument (${sources.length} given)`);
  fillOrdered(this, dict, sources[0], keywords);
  return null;
}

function fromKeys(this: Thread, keys: Value, value: Value = null): OrderedDict {
  const dict = new OrderedDict();
  forEach(this, keys, (key) => dict.set(this, key, value));
  return dict;
}

function copy(this: Thread, dict: OrderedDict): OrderedDict {
  return new OrderedDict().merge(this, dict);
}

function moveToEnd(this: Thread, dict: OrderedDict, key: Value, last: Value = true): None {
  dict.move(this, key, isTruthy(this, last));
  return null;
}

function pop(this: Thread, dict: OrderedDict, key: Value, fallback?: Value): Value {
  const value = dict.delete(this, key);
  if (value !== undefined) return value;
  if (fallback === undefined) throw absent(key);
  return fallback;
}

function popItem(this: Thread, dict: OrderedDict, last: Value = true): Tuple {
  const isLast = isTruthy(this, last);
  if (dict.count === 0) throw keyError('dictionary is empty');
  return dict.popEnd(isLast);
}

function setDefault(this: Thread, dict: OrderedDict, key: Value, fallback: Value = null): Value {
  if (!dict.contains(this, key)) dict.set(this, key, fallback);
  return dict.getItem(this, key);
}

function viewing(part: DictPart): Entry<(dict: OrderedDict) => Value> {
  const type = new Type(`odict_${part}s`, { base: VIEW_TYPES[part] });
  return [(dict) => viewOf(dict, part, { type, walk: (backward) => dict.walk(part, backward) }), 0];
}

export const orderedDictTable = typeTable<OrderedDict>(orderedDictType, {
  construct: inC(construct, '*sources, **keywords'),
  statics: { fromkeys: inC(fromKeys, 'iterable, value=') },
  methods: {
    copy: [copy, 0],
    items: viewing('item'),
    keys: viewing('key'),
    move_to_end: inC(moveToEnd, 'self, key, last='),
    pop: inC(pop, 'self, key, default='),
    popitem: inC(popItem, 'self, last='),
    setdefault: inC(setDefault, 'self, key, default='),
    update: inC(update, 'self, *sources, **keywords'),
    values: viewing('value'),
  },
});
