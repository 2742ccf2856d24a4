/** How numpy reads a value as an array. */
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { valueError } from '../../runtime/errors.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { unsupported } from '../../runtime/halt.js';
import { forEach, toArray } from '../../runtime/operations/iterate.js';
import { Range } from '../../runtime/values/range.js';
import { Sequence } from '../../runtime/values/sequence.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { cast, dtypeOfNumber, elementOfNumber, promote, type Dtype } from './dtype.js';
import { Grid, NumpyValue, scalarGrid, shapeText } from './grid.js';

/** An array or a scalar as it is, and anything else in a new grid. */
export function toGrid(thread: Thread, value: Value): Grid {
  return isNested(value) && !(value instanceof NumpyValue) ? gather(thread, value) : leafGrid(value);
}

export function isNested(value: Value): boolean {
  return value instanceof NumpyValue
    ? value.grid.rank > 0
    : value instanceof Sequence || value instanceof Range;
}

function leafGrid(value: Value): Grid {
  if (value instanceof NumpyValue) return value.grid;
  const dtype = dtypeOfNumber(value);
  if (!dtype) throw unsupported(`a '${typeName(value)}' in a matrix operation`);
  return scalarGrid(dtype, elementOfNumber(value));
}

/** Descends a level at a time, for as long as everything on the level is a sequence of one length. */
function gather(thread: Thread, data: Value): Grid {
  const shape: number[] = [];
  let level = [data];
  while (forEach(thread, new Tuple(level), isNested)) {
    let count = 0;
    const rows = level.map((item) => {
      thread.step();
      const row = isNested(item) ? rowOf(thread, item) : undefined;
      thread.checkSize((count += row?.length ?? 0));
      return row;
    });
    const length = rows[0]?.length;
    if (length === undefined || rows.some((row) => row?.length !== length)) throw ragged(shape);
    if (shape.push(length) > 2) throw unsupported('a matrix of more than two dimensions');
    level = flatten(thread, rows as Value[][], count);
  }
  return fromLeaves(thread, level, shape);
}

function flatten(thread: Thread, rows: readonly Value[][], count: number): Value[] {
  thread.reserve(count);
  const items: Value[] = [];
  for (const row of rows) {
    thread.hasten(row.length);
    thread.step();
    for (const item of row) items.push(item);
  }
  return items;
}

function rowOf(thread: Thread, row: Value): Value[] {
  // It has a type and perhaps a width, which would be lost with no items to carry them.
  if (row instanceof NumpyValue && row.grid.size === 0) throw unsupported('an empty matrix inside a list');
  return toArray(thread, row);
}

function ragged(shape: number[]): EmlException {
  return valueError(
    'setting an array element with a sequence. The requested array has an inhomogeneous shape after ' +
      `${shape.length} dimensions. The detected shape was ${shapeText(shape, ', ')} + inhomogeneous part.`,
  );
}

/** No leaf's grid is kept, as one takes many times the room of its element. */
function fromLeaves(thread: Thread, leaves: Value[], shape: number[]): Grid {
  let dtype: Dtype = leaves.length === 0 ? 'float64' : 'bool';
  for (const leaf of leaves) {
    thread.step();
    const grid = leafGrid(leaf);
    if (!fitsMachineWord(grid.first)) throw unsupported('a matrix of ints beyond int64');
    dtype = promote(dtype, grid.dtype);
  }
  thread.reserve(leaves.length);
  const elements = leaves.map((leaf) => {
    thread.step();
    const grid = leafGrid(leaf);
    return cast(grid.first, grid.dtype, dtype);
  });
  return new Grid(dtype, elements, shape);
}
