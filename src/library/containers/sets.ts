/** The methods of set and frozenset. */
import { expected } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type NativeMethod } from '../../runtime/calls/builtin.js';
import { keyError } from '../../runtime/errors.js';
import * as algebra from '../../runtime/tables/set-algebra.js';
import type { SetTable } from '../../runtime/tables/set-table.js';
import { EmlSet, FrozenSet, frozenSetType, setType, type AnySet } from '../../runtime/values/set.js';
import type { Thread } from '../../runtime/thread.js';
import type { None, Value } from '../../runtime/values/value.js';

type Operation<Result> = (thread: Thread, set: SetTable, other: Value) => Result;
type SetMethod = NativeMethod<SetTable>;

function makeSet(this: Thread, iterable?: Value): EmlSet {
  return iterable === undefined ? new EmlSet() : algebra.addAll(this, new EmlSet(), iterable);
}

function makeFrozenSet(this: Thread, iterable?: Value): FrozenSet {
  if (iterable instanceof FrozenSet) return iterable;
  return iterable === undefined ? new FrozenSet() : algebra.addAll(this, new FrozenSet(), iterable);
}

function asMethod(operation: Operation<Value>): SetMethod {
  return function (set, other) {
    return operation(this, set, other);
  };
}

/** A method that changes the set by each of its arguments in turn. */
function updatingBy(update: Operation<unknown>): SetMethod {
  return function (set, ...others) {
    for (const other of others) update(this, set, other);
    return null;
  };
}

function union(this: Thread, set: SetTable, ...others: Value[]): SetTable {
  return algebra.union(this, set, ...others);
}

function intersection(this: Thread, set: SetTable, ...others: Value[]): SetTable {
  if (others.length === 0) return algebra.copyOf(this, set);
  return others.reduce<SetTable>((shared, other) => algebra.intersection(this, shared, other), set);
}

function intersectionUpdate(this: Thread, set: EmlSet, ...others: Value[]): None {
  set.takeOver(intersection.call(this, set, ...others));
  return null;
}

function difference(this: Thread, set: SetTable, ...others: Value[]): SetTable {
  if (others.length === 0) return algebra.copyOf(this, set);
  const result = algebra.difference(this, set, others[0]);
  for (const other of others.slice(1)) algebra.removeAll(this, result, other);
  return result;
}

function add(this: Thread, set: EmlSet, item: Value): None {
  set.add(this, item);
  return null;
}

function discard(this: Thread, set: EmlSet, item: Value): None {
  set.removeAt(set.search(this, item));
  return null;
}

function remove(this: Thread, set: EmlSet, item: Value): None {
  if (!set.removeAt(set.search(this, item))) throw keyError(item);
  return null;
}

function pop(this: Thread, set: EmlSet): Value {
  return set.pop(this);
}

function clear(set: EmlSet): None {
  set.clear();
  return null;
}

const queries: Readonly<Record<string, Entry<NativeMethod<AnySet>>>> = {
  difference: [difference, 0, Infinity],
  intersection: [intersection, 0, Infinity],
  isdisjoint: [asMethod(algebra.isDisjoint), 1],
  issubset: [asMethod(algebra.isSubset), 1],
  issuperset: [asMethod(algebra.isSuperset), 1],
  symmetric_difference: [asMethod(algebra.symmetricDifference), 1],
  union: [union, 0, Infinity],
};

export const setTable = typeTable<EmlSet>(setType, {
  construct: [makeSet, 0, 1, expected],
  methods: {
    ...queries,
    add: [add, 1],
    clear: [clear, 0],
    copy: [makeSet, 0],
    difference_update: [updatingBy(algebra.removeAll), 0, Infinity],
    discard: [discard, 1],
    intersection_update: [intersectionUpdate, 0, Infinity],
    pop: [pop, 0],
    remove: [remove, 1],
    symmetric_difference_update: [updatingBy(algebra.toggleAll), 1],
    update: [updatingBy(algebra.addAll), 0, Infinity],
  },
});

export const frozenSetTable = typeTable<FrozenSet>(frozenSetType, {
  construct: [makeFrozenSet, 0, 1, expected],
  methods: { ...queries, copy: [makeFrozenSet, 0] },
});
