/** `sum` and `dot`. With floats, the order of the additions decides the last digits. */
import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { Thread } from '../../runtime/thread.js';
import { exactly, exactProduct, exactSum, nearestFloat } from '../numbers/exact.js';
import { promote, type Dtype, type Element } from './dtype.js';
import { calculate, elementsAs } from './elementwise.js';
import { Grid, scalarGrid, shapeText, sizeOf } from './grid.js';
import { arithmeticKernel } from './kernels.js';

/** numpy halves a run until it is no longer than a block, and adds up a block in this many lanes. */
const BLOCK = 128;
const LANES = 8;

function pairwiseSum(items: readonly number[], start: number, count: number): number {
  if (count > BLOCK) {
    const half = Math.floor(count / 2 / LANES) * LANES;
    return pairwiseSum(items, start, half) + pairwiseSum(items, start + half, count - half);
  }
  const inLanes = count - (count % LANES);
  const lanes = new Array<number>(LANES).fill(0);
  for (let index = 0; index < inLanes; index++) lanes[index % LANES] += items[start + index];
  let sum = lanes[0] + lanes[1] + (lanes[2] + lanes[3]) + (lanes[4] + lanes[5] + (lanes[6] + lanes[7]));
  for (let index = inLanes; index < count; index++) sum += items[start + index];
  return sum;
}

function sumOf(elements: Element[], dtype: Dtype, isPairwise: boolean): Element {
  if (dtype === 'float64' && isPairwise) return pairwiseSum(elements as number[], 0, elements.length);
  return elements.reduce(arithmeticKernel('+', dtype).combine, 0);
}

export function sumAll(thread: Thread, grid: Grid): Grid {
  const dtype = promote(grid.dtype, 'int64');
  return scalarGrid(
    dtype,
    sumOf((grid.isColumnMajor ? grid.transposed() : grid).elements(thread), dtype, true),
  );
}

/** For two dimensions. Only a sum along the storage is pairwise. */
export function sumAlong(thread: Thread, grid: Grid, axis: number): Grid {
  const lines = axis === 0 ? grid.transposed() : grid;
  const dtype = promote(grid.dtype, 'int64');
  const sums = rowsOf(thread, lines, dtype).map((line) => sumOf(line, dtype, !lines.isColumnMajor));
  return new Grid(dtype, sums, [sums.length]);
}

/** A grid of one dimension counts as one row. */
function rowsOf(thread: Thread, grid: Grid, dtype: Dtype): Element[][] {
  if (grid.rank === 1) return [elementsAs(thread, grid, dtype)];
  thread.reserve(grid.shape[0]);
  return Array.from({ length: grid.shape[0] }, (_, index) => elementsAs(thread, grid.at(index), dtype));
}

export function dot(thread: Thread, left: Grid, right: Grid): Grid {
  if (right.dtype === 'int64' && right.rank === 0 && !fitsMachineWord(right.first)) {
    throw unsupported("'dot' with an int beyond int64");
  }
  // The BLAS adds each product to a zero, which loses the sign of `-0.0`. numpy makes a lone product itself.
  const isLoneProduct = sizeOf(left.shape) === 1 && sizeOf(right.shape) === 1;
  if (right.rank === 0) {
    const product = calculate(thread, '*', left, right);
    return isLoneProduct ? product : calculate(thread, '+', product, scalarGrid('bool', 0));
  }
  const axis = left.rank - 1;
  if (left.shape[axis] !== right.shape[0]) {
    throw valueError(
      `shapes ${shapeText(left.shape)} and ${shapeText(right.shape)} not aligned: ` +
        `${left.shape[axis]} (dim ${axis}) != ${right.shape[0]} (dim 0)`,
    );
  }
  const dtype = promote(left.dtype, right.dtype);
  const shape = [...left.shape.slice(0, -1), ...right.shape.slice(1)];
  thread.reserve(sizeOf(shape));
  const columns = rowsOf(thread, right.transposed(), dtype);
  const addProduct =
    dtype === 'float64' && shape.length === 2 ? (addFused as AddProduct) : productAdder(dtype);
  const zero = isLoneProduct && dtype === 'float64' ? -0 : 0;
  const inner = (row: Element[], column: Element[]): Element =>
    row.reduce((sum, element, index) => {
      thread.step();
      return addProduct(sum, element, column[index]);
    }, zero);
  const products = rowsOf(thread, left, dtype).flatMap((row) => columns.map((column) => inner(row, column)));
  return new Grid(dtype, products, shape);
}

type AddProduct = (sum: Element, a: Element, b: Element) => Element;

function productAdder(dtype: Dtype): AddProduct {
  const [add, multiply] = [arithmeticKernel('+', dtype).combine, arithmeticKernel('*', dtype).combine];
  return (sum, a, b) => add(sum, multiply(a, b));
}

/** `sum + a * b`, rounded once, as the BLAS under numpy multiplies two matrices on current processors. */
function addFused(sum: number, a: number, b: number): number {
  const product = a * b;
  const isExact = Math.fround(a) === a && Math.fround(b) === b;
  if (isExact || sum === 0 || product === 0 || !Number.isFinite(sum + product)) return sum + product;
  return nearestFloat(exactSum(exactly(sum), exactProduct(exactly(a), exactly(b))));
}
