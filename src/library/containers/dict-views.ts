import { typeTable } from '../../runtime/calls/builtin.js';
import { compareNumbers, equals } from '../../runtime/operations/compare.js';
import { Dict, DictIterator, dictType, type DictPart } from '../../runtime/values/dict.js';
import { unhashable } from '../../runtime/tables/hash.js';
import { contains } from '../../runtime/operations/items.js';
import { forEach, toArray } from '../../runtime/operations/iterate.js';
import { guardCycle, joinReprs } from '../../runtime/operations/repr.js';
import { addAll, intersection } from '../../runtime/tables/set-algebra.js';
import { AnySet, EmlSet, SET_UPDATES } from '../../runtime/values/set.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import {
  EmlObject,
  type BinaryOperator,
  type ComparisonOperator,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';

export const VIEW_TYPES: Readonly<Record<DictPart, Type>> = {
  key: new Type('dict_keys'),
  value: new Type('dict_values'),
  item: new Type('dict_items'),
};

/** For a subtype of dict whose views have types and iterators of their own. */
interface OwnView {
  readonly type: Type;
  walk(backward: boolean): ValueIterator;
}

/** A live view of one part of a dict's entries. */
class DictView extends EmlObject {
  constructor(
    readonly dict: Dict,
    readonly part: DictPart,
    private readonly own: OwnView | undefined,
  ) {
    super();
  }

  get type(): Type {
    return this.own?.type ?? VIEW_TYPES[this.part];
  }

  override repr(thread: Thread): string {
    const show = (): string => `${this.type.name}([${joinReprs(thread, toArray(thread, this))}])`;
    return guardCycle(thread, this, '...', show);
  }

  override size(): number {
    return this.dict.count;
  }

  override iterate(): ValueIterator {
    return this.own?.walk(false) ?? new DictIterator(this.dict, this.part, false);
  }

  override copyItems(thread: Thread): Value[] {
    return this.dict.copyItems(thread, this.part);
  }

  override reversed(): Value {
    return this.own?.walk(true) ?? new DictIterator(this.dict, this.part, true);
  }
}

/** Keys and items are distinct, so their views also act as sets. */
class SetView extends DictView {
  override hash(): never {
    throw unhashable(this);
  }

  override contains(thread: Thread, item: Value): boolean {
    if (this.part === 'key') return this.dict.contains(thread, item);
    if (!(item instanceof Tuple) || item.items.length !== 2) return false;
    return hasEntry(thread, this.dict, item.items[0], item.items[1]);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!isSetLike(other)) return undefined;
    if (operator === '!=') return !this.compare(thread, '==', other);
    if (!compareNumbers(operator, this.size(), other.size())) return false;
    const [inner, outer] = operator[0] === '>' ? [other, this] : [this, other];
    return !forEach(thread, inner, (item) => !outer.contains(thread, item));
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (operator === '&') return sharedWith(thread, this, other);
    if (operator === '^' && this.part === 'item' && other instanceof SetView && other.part === 'item')
      return differingEntries(thread, this.dict, other.dict);
    const update = SET_UPDATES[operator];
    if (!update) return undefined;
    const result = toSet(thread, reflected ? other : this);
    update(thread, result, reflected ? this : other);
    return result;
  }
}

export function viewOf(dict: Dict, part: DictPart, own?: OwnView): DictView {
  return part === 'value' ? new DictView(dict, part, own) : new SetView(dict, part, own);
}

function isSetLike(value: Value): value is AnySet | SetView {
  return value instanceof AnySet || value instanceof SetView;
}

function hasEntry(thread: Thread, dict: Dict, key: Value, value: Value): boolean {
  const found = dict.get(thread, key);
  return found !== undefined && equals(thread, found, value);
}

/** A set made from a dict is sized ahead, which affects its order. */
function toSet(thread: Thread, operand: Value): EmlSet {
  const isKeys = operand instanceof SetView && operand.part === 'key' && operand.dict.type === dictType;
  return addAll(thread, new EmlSet(), isKeys ? operand.dict : operand);
}

function sharedWith(thread: Thread, view: SetView, other: Value): Value {
  if (other instanceof EmlSet && view.size() <= other.count) return intersection(thread, other, view);
  if (other instanceof SetView && other.size() > view.size()) return sharedWith(thread, other, view);
  const result = new EmlSet();
  forEach(thread, other, (item) => {
    if (view.contains(thread, item)) result.add(thread, item);
  });
  return result;
}

/** Entries that both dicts have are never hashed, so their values may be unhashable. */
function differingEntries(thread: Thread, left: Dict, right: Dict): EmlSet {
  const onlyLeft = new Dict().merge(thread, left);
  const result = new EmlSet();
  for (const [key, value] of right.entries()) {
    thread.step();
    if (hasEntry(thread, onlyLeft, key, value)) onlyLeft.delete(thread, key);
    else result.add(thread, new Tuple([key, value]));
  }
  return addAll(thread, result, viewOf(onlyLeft, 'item'));
}

function isDisjoint(this: Thread, view: SetView, other: Value): boolean {
  const [walked, searched] = isSetLike(other) && other.size() > view.size() ? [view, other] : [other, view];
  return !forEach(this, walked, (item) => contains(this, searched, item));
}

export const viewTables = [VIEW_TYPES.key, VIEW_TYPES.item].map((type) =>
  typeTable<SetView>(type, { methods: { isdisjoint: [isDisjoint, 1] } }),
);
