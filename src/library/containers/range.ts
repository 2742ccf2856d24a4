/** The methods and attributes of range and slice. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { toIndex } from '../../runtime/operations/convert.js';
import { valueError } from '../../runtime/errors.js';
import { isInt } from '../../runtime/numbers/int.js';
import { Range, rangeType } from '../../runtime/values/range.js';
import { Slice, sliceType } from '../../runtime/values/slice.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { countEqual, firstEqual } from './searching.js';

function makeRange(this: Thread, first: Value, stop?: Value, step: Value = 1): Range {
  if (stop === undefined) return new Range(0, toIndex(this, first), 1);
  const range = new Range(toIndex(this, first), toIndex(this, stop), toIndex(this, step));
  if (range.step === 0) throw valueError('range() arg 3 must not be zero');
  return range;
}

function count(this: Thread, range: Range, item: Value): number {
  const found = range.contains(this, item);
  return found === undefined ? countEqual.call(this, range, item) : Number(found);
}

function index(this: Thread, range: Range, item: Value): Int {
  const isInteger = isInt(item) || typeof item === 'boolean';
  const position = isInteger ? range.positionOf(this, toIndex(this, item)) : firstEqual(this, range, item);
  if (position !== undefined && position >= 0) return position;
  const noun = isInteger ? 'range' : 'sequence';
  throw valueError(`${noun}.index(x): x not in ${noun}`);
}

function indices(this: Thread, slice: Slice, length: Value): Tuple {
  const size = toIndex(this, length);
  if (size < 0) throw valueError('length should not be negative');
  return new Tuple(slice.indices(this, size));
}

function makeSlice(first: Value, stop?: Value, step?: Value): Slice {
  return stop === undefined ? new Slice(null, first) : new Slice(first, stop, step);
}

export const rangeTable = typeTable<Range>(rangeType, {
  construct: [makeRange, 1, 3],
  methods: { count: [count, 1], index: [index, 1] },
  properties: { start: ({ start }) => start, stop: ({ stop }) => stop, step: ({ step }) => step },
});

export const sliceTable = typeTable<Slice>(sliceType, {
  construct: [makeSlice, 1, 3],
  methods: { indices: [indices, 1] },
  properties: { start: ({ start }) => start, stop: ({ stop }) => stop, step: ({ step }) => step },
});
