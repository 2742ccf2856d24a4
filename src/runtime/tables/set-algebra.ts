/**
 * Operations between a set and any iterable. Which operand is walked, and whether the result starts as a copy,
 * decide the order of the result, so each choice here is the one CPython makes.
 */
import { Dict, dictType } from '../values/dict.js';
import { hash } from './hash.js';
import { forEach } from '../operations/iterate.js';
import { SetTable } from './set-table.js';
import type { Thread } from '../thread.js';
import type { Value } from '../values/value.js';

function isPlainDict(value: Value): value is Dict {
  return value instanceof Dict && value.type === dictType;
}

export function copyOf(thread: Thread, set: SetTable): SetTable {
  return set.blank().merge(thread, set);
}

export function addAll<Target extends SetTable>(thread: Thread, set: Target, other: Value): Target {
  if (other instanceof SetTable) return set.merge(thread, other);
  if (isPlainDict(other)) set.makeRoom(thread, other.count);
  forEach(thread, other, (item) => set.add(thread, item));
  return set;
}

export function union(thread: Thread, set: SetTable, ...others: Value[]): SetTable {
  const result = copyOf(thread, set);
  for (const other of others) if (other !== set) addAll(thread, result, other);
  return result;
}

/** A new set, of the type of `model`, with the keys of `source` that pass. */
function select(
  thread: Thread,
  model: SetTable,
  source: SetTable,
  passes: (key: Value, low: number, high: number) => boolean,
): SetTable {
  const result = model.blank();
  result.isSeeded = source.isSeeded;
  source.some(thread, (key, low, high) => {
    if (passes(key, low, high)) result.insert(thread, key, low, high);
  });
  return result;
}

function bySize(set: SetTable, other: SetTable): { smaller: SetTable; larger: SetTable } {
  return other.count > set.count ? { smaller: set, larger: other } : { smaller: other, larger: set };
}

export function intersection(thread: Thread, set: SetTable, other: Value): SetTable {
  if (other === set) return copyOf(thread, set);
  if (other instanceof SetTable) {
    const { smaller, larger } = bySize(set, other);
    return select(thread, set, smaller, (key, low, high) => larger.find(thread, key, low, high) >= 0);
  }
  const result = set.blank();
  forEach(thread, other, (item) => {
    const low = hash(thread, item);
    const high = thread.hashHigh;
    if (set.find(thread, item, low, high) < 0) return false;
    result.insert(thread, item, low, high);
    return result.count >= set.count;
  });
  return result;
}

export function keepOnly(thread: Thread, set: SetTable, other: Value): void {
  set.takeOver(intersection(thread, set, other));
}

export function difference(thread: Thread, set: SetTable, other: Value): SetTable {
  if (other instanceof SetTable && set.count >> 2 <= other.count)
    return select(thread, set, set, (key, low, high) => other.find(thread, key, low, high) < 0);
  if (isPlainDict(other) && set.count >> 2 <= other.count)
    return select(thread, set, set, (key) => !other.contains(thread, key));
  const result = copyOf(thread, set);
  removeAll(thread, result, other);
  return result;
}

export function removeAll(thread: Thread, set: SetTable, other: Value): void {
  if (other === set) return set.clear();
  if (other instanceof SetTable) {
    const doomed = other.count >> 3 > set.count ? intersection(thread, set, other) : other;
    doomed.some(thread, (key, low, high) => void set.removeAt(set.find(thread, key, low, high)));
  } else {
    forEach(thread, other, (item) => void set.removeAt(set.slotOf(thread, item)));
  }
  set.sweep(thread);
}

export function symmetricDifference(thread: Thread, set: SetTable, other: Value): SetTable {
  const result = addAll(thread, set.blank(), other);
  toggleAll(thread, result, set);
  return result;
}

/** Removes those items of `other` that the set has, and adds the rest. */
export function toggleAll(thread: Thread, set: SetTable, other: Value): void {
  if (other === set) return set.clear();
  const toggle = (key: Value, low: number, high: number): void => {
    if (!set.removeAt(set.find(thread, key, low, high))) set.insert(thread, key, low, high);
  };
  if (isPlainDict(other)) {
    forEach(thread, other, (key) => toggle(key, hash(thread, key), thread.hashHigh));
  } else {
    const source = other instanceof SetTable ? other : addAll(thread, set.blank(), other);
    set.isSeeded ||= source.isSeeded;
    source.some(thread, toggle);
  }
}

export function isSubset(thread: Thread, set: SetTable, other: Value): boolean {
  if (!(other instanceof SetTable)) return intersection(thread, set, other).count === set.count;
  if (set.count > other.count) return false;
  return !set.some(thread, (key, low, high) => other.find(thread, key, low, high) < 0);
}

export function isSuperset(thread: Thread, set: SetTable, other: Value): boolean {
  if (other instanceof SetTable) return isSubset(thread, other, set);
  return !forEach(thread, other, (item) => set.slotOf(thread, item) < 0);
}

export function isDisjoint(thread: Thread, set: SetTable, other: Value): boolean {
  if (!(other instanceof SetTable)) return !forEach(thread, other, (item) => set.slotOf(thread, item) >= 0);
  const { smaller, larger } = bySize(set, other);
  return !smaller.some(thread, (key, low, high) => larger.find(thread, key, low, high) >= 0);
}
