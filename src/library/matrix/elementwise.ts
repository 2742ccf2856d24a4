/** Operations on grids, element by element, with numpy's broadcasting. */
import { errorOf, valueError } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { unsupported } from '../../runtime/halt.js';
import { negateInt } from '../../runtime/numbers/int.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import type { BinaryOperator, ComparisonOperator, UnaryOperator } from '../../runtime/values/value.js';
import { cast, promote, wrap, type Dtype, type Element } from './dtype.js';
import { Grid, shapeText, type Shape } from './grid.js';
import { arithmeticKernel, comparisonKernel, type Kernel } from './kernels.js';

const castingErrorType = new Type('UFuncTypeError', {
  base: exceptionTypes.TypeError,
  moduleName: 'numpy._core._exceptions',
});

const UFUNC_NAMES: Partial<Record<BinaryOperator, string>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
  '//': 'floor_divide',
  '**': 'power',
};

/** Lines the shapes up at their ends. A length of 1 stretches to match the other. */
function commonShape(a: Shape, b: Shape): Shape | undefined {
  if (a.length < b.length) return commonShape(b, a);
  const padded = [1, 1, ...b].slice(b.length + 2 - a.length);
  const fits = a.every((length, axis) => length === padded[axis] || length === 1 || padded[axis] === 1);
  return fits ? a.map((length, axis) => (length === 1 ? padded[axis] : length)) : undefined;
}

/** The error lists the shape of an `output` too. */
function broadcast(left: Grid, right: Grid, ...output: Grid[]): Shape {
  const shape = commonShape(left.shape, right.shape);
  if (shape) return shape;
  const shapes = [left, right, ...output].map((grid) => `${shapeText(grid.shape)} `);
  throw valueError(`operands could not be broadcast together with shapes ${shapes.join('')}`);
}

export function elementsAs(thread: Thread, grid: Grid, dtype: Dtype | undefined): Element[] {
  thread.step();
  const elements = grid.elements(thread);
  return dtype ? elements.map((element) => cast(element, grid.dtype, dtype)) : elements;
}

/** The result is laid out by columns if that suits every operand that has a layout. */
function apply(thread: Thread, kernel: Kernel, left: Grid, right: Grid): Grid {
  const shape = broadcast(left, right);
  const [a, b] = [left.stretched(shape), right.stretched(shape)];
  const laidOut = [left, right].filter((grid) => grid.shape[0] > 1 && grid.shape[1] > 1);
  if (laidOut.length > 0 && laidOut.every((grid) => grid.isColumnMajor)) {
    return combineAll(thread, kernel, a.transposed(), b.transposed()).transposed();
  }
  return combineAll(thread, kernel, a, b);
}

function combineAll(thread: Thread, { input, output, combine }: Kernel, left: Grid, right: Grid): Grid {
  const others = elementsAs(thread, right, input);
  const results = elementsAs(thread, left, input).map((element, index) => {
    thread.step();
    return combine(element, others[index]);
  });
  return new Grid(output, results, left.shape);
}

export function calculate(thread: Thread, operator: BinaryOperator, left: Grid, right: Grid): Grid {
  if (operator === '**' && left.rank > 0 && right.rank === 0) {
    // numpy takes short cuts for these, which give other types and signs than its general power.
    if (left.dtype === 'bool') throw unsupported('a power of a matrix of bools');
    if (left.dtype === 'float64' && right.first === 0.5)
      return mapGrid(thread, left, (x) => Math.sqrt(x as number));
  }
  return apply(thread, arithmeticKernel(operator, promote(left.dtype, right.dtype)), left, right);
}

export function compareGrids(thread: Thread, operator: ComparisonOperator, left: Grid, right: Grid): Grid {
  return apply(thread, comparisonKernel(operator, left.dtype, right.dtype), left, right);
}

/** `target operator= operand`, which can change neither the type nor the shape of the target. */
export function update(thread: Thread, operator: BinaryOperator, target: Grid, operand: Grid): void {
  const { output } = arithmeticKernel(operator, promote(target.dtype, operand.dtype));
  if (output !== target.dtype) {
    throw errorOf(
      castingErrorType,
      `Cannot cast ufunc '${UFUNC_NAMES[operator]}' output from dtype('${output}') to dtype('${target.dtype}') ` +
        "with casting rule 'same_kind'",
    );
  }
  const [own, needed] = [shapeText(target.shape), shapeText(broadcast(target, operand, target))];
  if (own !== needed) {
    throw valueError(
      `non-broadcastable output operand with shape ${own} doesn't match the broadcast shape ${needed}`,
    );
  }
  target.fill(calculate(thread, operator, target, operand).elements(thread));
}

/** `target[:] = source` */
export function assign(thread: Thread, target: Grid, source: Grid): void {
  if (source.rank > target.rank) throw unsupported('storing a sequence in a smaller part of a matrix');
  const shape = commonShape(target.shape, source.shape);
  if (!shape || shapeText(shape) !== shapeText(target.shape)) {
    throw valueError(
      `could not broadcast input array from shape ${shapeText(source.shape)} into shape ${shapeText(target.shape)}`,
    );
  }
  target.fill(elementsAs(thread, source.stretched(shape), target.dtype));
}

/** A new grid of the same type, shape and layout. */
export function mapGrid(thread: Thread, grid: Grid, change: (element: Element) => Element): Grid {
  if (grid.isColumnMajor) return mapGrid(thread, grid.transposed(), change).transposed();
  return new Grid(grid.dtype, grid.elements(thread).map(change), grid.shape);
}

export function calculateUnary(thread: Thread, operator: UnaryOperator | 'abs', grid: Grid): Grid {
  const { dtype } = grid;
  if (operator === '~' || (dtype === 'bool' && operator !== 'abs')) {
    throw unsupported(`unary '${operator}' on numpy's ${dtype}`);
  }
  return mapGrid(thread, grid, (element) => {
    if (operator === '+') return element;
    if (dtype === 'float64') return operator === '-' ? -element : Math.abs(element as number);
    return operator === '-' || element < 0 ? wrap(negateInt(element)) : element;
  });
}
