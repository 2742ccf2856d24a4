/** How numpy reads a value as an array. */
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { valueError } from '../../runtime/errors.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { unsupported } from '../../runtime/halt.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { Range } from '../../runtime/values/range.js';
import { Sequence } from '../../runtime/values/sequence.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { cast, dtypeOfNumber, elementOfNumber, promote, type Dtype } from './dtype.js';
import { Grid, NumpyValue, scalarGrid, shapeText } from './grid.js';

/** Each item becomes a grid of its own while the type of the whole is worked out. */
const BYTES_PER_LEAF = 200;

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
  while (level.some(isNested)) {
    let count = 0;
    const rows = level.map((item) => {
      const row = isNested(item) ? rowOf(thread, item) : undefined;
      thread.checkSize((count += row?.length ?? 0));
      return row;
    });
    const length = rows[0]?.length;
    if (length === undefined || rows.some((row) => row?.length !== length)) throw ragged(shape);
    if (shape.push(length) > 2) throw unsupported('a matrix of more than two dimensions');
    thread.reserve(count, BYTES_PER_LEAF);
    level = (rows as Value[][]).flat();
  }
  return fromLeaves(level.map(leafGrid), shape);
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

function fromLeaves(leaves: Grid[], shape: number[]): Grid {
  if (!leaves.every((leaf) => fitsMachineWord(leaf.first)))
    throw unsupported('a matrix of ints beyond int64');
  const dtype = leaves.reduce<Dtype>(
    (widest, leaf) => promote(widest, leaf.dtype),
    leaves[0]?.dtype ?? 'float64',
  );
  return new Grid(
    dtype,
    leaves.map((leaf) => cast(leaf.first, leaf.dtype, dtype)),
    shape,
  );
}
