/** The methods of list and tuple. */
import { expected } from '../../runtime/calls/arity.js';
import { typeTable } from '../../runtime/calls/builtin.js';
import { isTruthy, toSize } from '../../runtime/operations/convert.js';
import { indexError, valueError } from '../../runtime/errors.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { List, listType, sourceForList } from '../../runtime/values/list.js';
import type { Sequence } from '../../runtime/values/sequence.js';
import { clampBound, positionOf } from '../../runtime/values/slice.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple, tupleType } from '../../runtime/values/tuple.js';
import type { None, Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import { countEqual, searchBound } from './searching.js';
import { sortValues } from './sort/sort.js';

export function makeList(this: Thread, iterable?: Value): List {
  return new List(iterable === undefined ? [] : toArray(this, sourceForList(this, iterable)));
}

function makeTuple(this: Thread, iterable?: Value): Tuple {
  if (iterable instanceof Tuple && iterable.type === tupleType) return iterable;
  return new Tuple(iterable === undefined ? [] : toArray(this, iterable));
}

function index(this: Thread, sequence: Sequence, item: Value, start: Value = 0, stop?: Value): number {
  const { length } = sequence.items;
  const from = searchBound(this, start, length);
  const position = sequence.find(
    this,
    item,
    from,
    stop === undefined ? Infinity : searchBound(this, stop, length),
  );
  if (position < 0)
    throw valueError(`${sequence.plainType.name}.index(x): x not in ${sequence.plainType.name}`);
  return position;
}

function append(this: Thread, list: List, item: Value): None {
  list.append(this, item);
  return null;
}

function extend(this: Thread, list: List, iterable: Value): None {
  list.extend(this, iterable);
  return null;
}

/** Python clamps an out-of-range position instead of raising. */
function insert(this: Thread, list: List, position: Value, item: Value): None {
  const at = clampBound(this, toSize(this, position), list.items.length, 0);
  this.growTo(list.items.length + 1);
  this.charge(list.items.length - at);
  list.items.splice(at, 0, item);
  return null;
}

function pop(this: Thread, list: List, position?: Value): Value {
  const wanted = position === undefined ? -1 : toSize(this, position);
  if (list.items.length === 0) throw indexError('pop from empty list');
  if (wanted === -1) return list.items.pop() as Value;
  return removeAt(this, list, positionOf(wanted, list.items.length, 'pop index'));
}

function remove(this: Thread, list: List, item: Value): None {
  const position = list.find(this, item, 0, Infinity);
  if (position < 0) throw valueError('list.remove(x): x not in list');
  removeAt(this, list, position);
  return null;
}

function removeAt(thread: Thread, { items }: List, position: number): Value {
  thread.charge(items.length - position);
  return position === 0 ? (items.shift() as Value) : items.splice(position, 1)[0];
}

function clear(list: List): None {
  list.items.length = 0;
  return null;
}

function reverse(this: Thread, list: List): None {
  this.charge(list.items.length);
  list.items.reverse();
  return null;
}

/** The list looks empty to the keys and comparisons. What they put in it is dropped, and noticed even once it is gone. */
function sort(this: Thread, list: List, key: Value = null, reverse: Value = false): None {
  const isReversed = isTruthy(this, reverse);
  const { items } = list;
  let wasFilled = false;
  const watched = new Proxy<Value[]>([], {
    set(target, property, value) {
      wasFilled ||= property !== 'length';
      return Reflect.set(target, property, value);
    },
  });
  list.items = watched;
  try {
    sortValues(this, items, key, isReversed);
    if (wasFilled || list.items !== watched) throw valueError('list modified during sort');
  } finally {
    list.items = items;
  }
  return null;
}

export const listTable = typeTable<List>(listType, {
  construct: [makeList, 0, 1, expected],
  methods: {
    append: [append, 1],
    clear: [clear, 0],
    copy: [makeList, 0],
    count: [countEqual, 1],
    extend: [extend, 1],
    index: [index, 1, 3],
    insert: [insert, 2],
    pop: [pop, 0, 1],
    remove: [remove, 1],
    reverse: [reverse, 0],
    sort: inC(sort, 'self, *, key=, reverse='),
  },
});

export const tupleTable = typeTable<Tuple>(tupleType, {
  construct: [makeTuple, 0, 1, expected],
  methods: { count: [countEqual, 1], index: [index, 1, 3] },
});
