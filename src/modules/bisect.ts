/** The module `bisect`. */
import { functions, type Entry, type Native } from '../runtime/calls/builtin.js';
import { call } from '../runtime/calls/call.js';
import { inC } from '../runtime/calls/declared.js';
import { Instance } from '../runtime/classes/instance.js';
import { overflowError, typeError, valueError } from '../runtime/errors.js';
import type { ModuleFactory } from '../runtime/library.js';
import { addInts, floorDivideInts } from '../runtime/numbers/int.js';
import { asIndex, fitsMachineWord, lengthOf, toIndex, toSize } from '../runtime/operations/convert.js';
import { getItem } from '../runtime/operations/items.js';
import type { Thread } from '../runtime/thread.js';
import { Dict, dictType } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { isStr } from '../runtime/values/text.js';
import { typeName } from '../runtime/values/type.js';
import { isObject, type Int, type Value } from '../runtime/values/value.js';
import { isLess } from '../library/containers/sort/sort.js';
import { callMethod } from './general.js';
import type { LibraryModule } from './library-module.js';

type Side = 'left' | 'right';

/** Where `key` belongs among the keys of the items from `low` up to `high`. */
export function bisect(
  thread: Thread,
  side: Side,
  items: Value,
  key: Value,
  low: Int,
  high: Int,
  keyOf: Value,
): Int {
  while (low < high) {
    const middle = floorDivideInts(addInts(low, high), 2);
    const item = getItem(thread, items, middle);
    const probe = keyOf === null ? item : call(thread, keyOf, [item]);
    if (side === 'left' ? isLess(thread, probe, key) : !isLess(thread, key, probe)) low = addInts(middle, 1);
    else high = middle;
  }
  return low;
}

function searching(side: Side, inserts: boolean): Entry<Native> {
  function run(
    this: Thread,
    items: Value,
    item: Value,
    lo: Value = 0,
    hi: Value = null,
    keyOf: Value = null,
  ): Value {
    const low = toIndex(this, lo);
    const isNegative = toSize(this, low) < 0;
    const limit = upperBound(this, hi);
    const key = inserts && keyOf !== null ? call(this, keyOf, [item]) : item;
    if (isNegative) throw valueError('lo must be non-negative');
    const high = limit === -1 ? lengthOf(this, items) : limit;
    if (!(items instanceof List)) checkIndexable(items);
    const position = bisect(this, side, items, key, low, high, keyOf);
    return inserts ? insert(this, items, position, item) : position;
  }
  return inC(run, 'a, x, lo=, hi=, *, key=');
}

/** -1 stands for the length. */
function upperBound(thread: Thread, hi: Value): Int {
  const bound = hi === null ? -1 : asIndex(thread, hi);
  if (bound === undefined) throw typeError(`argument should be integer or None, not '${typeName(hi)}'`);
  if (!fitsMachineWord(bound)) throw overflowError("cannot fit 'int' into an index-sized integer");
  return bound;
}

function checkIndexable(items: Value): void {
  if (items instanceof Dict && items.type === dictType) throw typeError('dict is not a sequence');
  const hasItems =
    items instanceof Instance
      ? items.special('__getitem__') !== undefined
      : isStr(items) || (isObject(items) && items.getItem !== undefined);
  if (!hasItems) throw typeError(`'${typeName(items)}' object does not support indexing`);
}

function insert(thread: Thread, items: Value, position: Int, item: Value): null {
  if (items instanceof List) {
    thread.growTo(items.items.length + 1);
    thread.charge(items.items.length - Number(position));
    items.items.splice(Number(position), 0, item);
  } else {
    callMethod(thread, items, 'insert', position, item);
  }
  return null;
}

const setUp: ModuleFactory = () => {
  const members = functions({
    bisect_left: searching('left', false),
    bisect_right: searching('right', false),
    insort_left: searching('left', true),
    insort_right: searching('right', true),
  });
  return { ...members, bisect: members.bisect_right, insort: members.insort_right };
};

export const bisectModule: LibraryModule = { setUp };
