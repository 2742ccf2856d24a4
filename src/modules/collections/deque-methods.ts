import { typeTable, type NativeMethod } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { toIndex, toSize } from '../../runtime/operations/convert.js';
import { indexError, typeError, valueError } from '../../runtime/errors.js';
import { isInt, moduloInts } from '../../runtime/numbers/int.js';
import { clampBound } from '../../runtime/values/slice.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, None, Value } from '../../runtime/values/value.js';
import { countEqual, firstEqual, searchBound } from '../../library/containers/searching.js';
import { Deque, dequeType, type End } from './deque.js';

function makeDeque(this: Thread, iterable?: Value, maxLength: Value = null): Deque {
  const deque = new Deque(maxLength === null ? null : checkMaxLength(this, maxLength));
  return iterable === undefined ? deque : deque.addAll(this, 'right', iterable);
}

function checkMaxLength(thread: Thread, value: Value): Int {
  if (!isInt(value) && typeof value !== 'boolean') throw typeError('an integer is required');
  if (toSize(thread, value) < 0) throw valueError('maxlen must be non-negative');
  return toIndex(thread, value);
}

function appendAt(end: End): NativeMethod<Deque> {
  return function (deque, item) {
    deque.add(this, end, item);
    return null;
  };
}

function extendAt(end: End): NativeMethod<Deque> {
  return function (deque, iterable) {
    deque.addAll(this, end, iterable);
    return null;
  };
}

function popAt(end: End): NativeMethod<Deque> {
  return ({ ring }) => {
    if (ring.length === 0) throw indexError('pop from an empty deque');
    return end === 'right' ? ring.pop() : ring.shift();
  };
}

function index(
  this: Thread,
  deque: Deque,
  item: Value,
  start: Value = 0,
  stop: Value = deque.size(),
): number {
  const size = deque.size();
  const position = firstEqual(
    this,
    deque,
    item,
    searchBound(this, start, size),
    searchBound(this, stop, size),
  );
  if (position < 0) throw valueError('deque.index(x): x not in deque');
  return position;
}

function insert(this: Thread, deque: Deque, position: Value, item: Value): None {
  const at = clampBound(this, toSize(this, position), deque.size(), 0);
  if (deque.size() === deque.room) throw indexError('deque already at its maximum size');
  this.charge(deque.ring.rotate(-at));
  deque.add(this, 'left', item);
  deque.ring.rotate(at);
  return null;
}

function remove(this: Thread, deque: Deque, item: Value): None {
  const { ring } = deque;
  const { version } = ring;
  const position = firstEqual(this, deque, item);
  if (ring.version !== version) throw indexError('deque mutated during iteration');
  if (position < 0) throw valueError('deque.remove(x): x not in deque');
  deque.deleteItem(this, position);
  return null;
}

function rotate(this: Thread, { ring }: Deque, count: Value = 1): None {
  const exact = toIndex(this, count);
  toSize(this, exact);
  this.charge(ring.rotate(Number(moduloInts(exact, ring.length || 1))));
  return null;
}

function reverse(this: Thread, deque: Deque): None {
  deque.replaceItems(this, deque.copyItems(this).reverse());
  return null;
}

function clear(deque: Deque): None {
  deque.ring.clear();
  return null;
}

function copy(this: Thread, deque: Deque): Deque {
  return deque.copy(this);
}

export const dequeTable = typeTable<Deque>(dequeType, {
  construct: inC(makeDeque, 'iterable=, maxlen='),
  methods: {
    __copy__: [copy, 0],
    append: [appendAt('right'), 1],
    appendleft: [appendAt('left'), 1],
    clear: [clear, 0],
    copy: [copy, 0],
    count: [countEqual, 1],
    extend: [extendAt('right'), 1],
    extendleft: [extendAt('left'), 1],
    index: [index, 1, 3],
    insert: [insert, 2],
    pop: [popAt('right'), 0],
    popleft: [popAt('left'), 0],
    remove: [remove, 1],
    reverse: [reverse, 0],
    rotate: [rotate, 0, 1],
  },
  properties: { maxlen: ({ maxLength }) => maxLength },
});
