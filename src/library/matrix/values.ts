/** Arrays, and the scalars that indexing and `sum` give in place of Python's numbers. Each can yield the other. */
import { toSize } from '../../runtime/operations/convert.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { hash, hashIdentity, unhashable } from '../../runtime/tables/hash.js';
import { ClosureIterator } from '../../runtime/operations/iterate.js';
import { repr, str } from '../../runtime/operations/repr.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { floatType, Type } from '../../runtime/values/type.js';
import type {
  BinaryOperator,
  ComparisonOperator,
  Int,
  UnaryOperator,
  Value,
  ValueIterator,
} from '../../runtime/values/value.js';
import { callBuiltin } from '../core/slots.js';
import { arrayRepr, arrayStr } from './array-text.js';
import { toGrid } from './coerce.js';
import { toPython, type Dtype, type Element } from './dtype.js';
import { assign, calculate, calculateUnary, compareGrids, mapGrid, update } from './elementwise.js';
import { Grid, NumpyValue, scalarGrid } from './grid.js';
import { roundToPlaces } from './round.js';
import { select } from './select.js';

export const arrayType = new Type('numpy.ndarray', { moduleName: 'numpy' });
export const scalarTypes: Readonly<Record<Dtype, Type>> = {
  bool: new Type('numpy.bool', { moduleName: 'numpy' }),
  int64: new Type('numpy.int64', { moduleName: 'numpy' }),
  float64: new Type('numpy.float64', { base: floatType, moduleName: 'numpy' }),
};
const iteratorType = new Type('iterator');

/** An array shares the grid's storage, and a scalar is a copy. */
export function fromGrid(grid: Grid): NdArray | Scalar {
  return grid.rank > 0 ? new NdArray(grid) : new Scalar(scalarGrid(grid.dtype, grid.first));
}

/** The operators, which are the same for arrays and scalars. */
abstract class Operand extends NumpyValue {
  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    const theirs = toGrid(thread, other);
    const [left, right] = reflected ? [theirs, this.grid] : [this.grid, theirs];
    const result = (part: BinaryOperator): Value => fromGrid(calculate(thread, part, left, right));
    return operator === 'divmod' ? new Tuple([result('//'), result('%')]) : result(operator);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value {
    if ((other === null || isStr(other)) && (operator === '==' || operator === '!=')) {
      const { storage, shape } = mapGrid(thread, this.grid, () => Number(operator === '!='));
      return shape.length === 0 && other === null
        ? operator === '!='
        : fromGrid(new Grid('bool', storage, shape));
    }
    return fromGrid(compareGrids(thread, operator, this.grid, toGrid(thread, other)));
  }

  override unary(thread: Thread, operator: UnaryOperator | 'abs'): Value {
    return fromGrid(calculateUnary(thread, operator, this.grid));
  }
}

export class Scalar extends Operand {
  /** Named as in `Float`, whose methods a float64 inherits. */
  readonly value: Element = this.grid.first;

  get type(): Type {
    return scalarTypes[this.grid.dtype];
  }

  /** The Python number. */
  get item(): Value {
    return toPython(this.value, this.grid.dtype);
  }

  override repr(thread: Thread): string {
    const text = this.str(thread);
    return this.grid.dtype === 'bool' ? `np.${text}_` : `np.${this.grid.dtype}(${text})`;
  }

  override str(thread: Thread): string {
    return repr(thread, this.item);
  }

  override format(thread: Thread, spec: string): string {
    return str(thread, callBuiltin(thread, 'format', [this.item, makeStr(spec)]));
  }

  override truth(): boolean {
    return this.value !== 0;
  }

  override hash(thread: Thread): number {
    return Number.isNaN(this.value) ? hashIdentity(thread, this) : hash(thread, this.item);
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    const repeats = operator === '*' && (isStr(other) || other instanceof Sequence);
    const concatenates = operator === '+' && reflected && isStr(other);
    return repeats || concatenates ? undefined : super.binary(thread, operator, other, reflected);
  }

  override asIndex(): Int | undefined {
    return this.grid.dtype === 'int64' ? this.value : undefined;
  }

  override asFloat(): number {
    return Number(this.value);
  }

  override callSpecial(thread: Thread, name: string, places?: Value): Value | undefined {
    if (name === '__int__' || (name === '__trunc__' && this.grid.dtype === 'float64')) {
      return callBuiltin(thread, 'int', [this.item]);
    }
    if (name !== '__round__' || this.grid.dtype === 'bool') return undefined;
    if (places === undefined) return callBuiltin(thread, 'round', [this.item]);
    return fromGrid(roundToPlaces(thread, this.grid, toSize(thread, places)));
  }

  override getItem(): never {
    throw unsupported('indexing a numpy scalar');
  }
}

export class NdArray extends Operand {
  get type(): Type {
    return arrayType;
  }

  override repr(thread: Thread): string {
    return arrayRepr(thread, this.grid);
  }

  override str(thread: Thread): string {
    return arrayStr(thread, this.grid);
  }

  override truth(): boolean {
    const { size, first } = this.grid;
    if (size === 1) return first !== 0;
    throw valueError(
      size === 0
        ? 'The truth value of an empty array is ambiguous. Use `array.size > 0` to check that an array is not empty.'
        : 'The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()',
    );
  }

  override size(): number {
    return this.grid.shape[0];
  }

  override hash(): never {
    throw unhashable(this);
  }

  override inPlace(thread: Thread, operator: BinaryOperator, other: Value): Value {
    update(thread, operator, this.grid, toGrid(thread, other));
    return this;
  }

  override asIndex(): never {
    throw typeError('only integer scalar arrays can be converted to a scalar index');
  }

  override asFloat(): never {
    throw typeError('only 0-dimensional arrays can be converted to Python scalars');
  }

  override callSpecial(_thread: Thread, name: string): undefined {
    if (name === '__int__') this.asFloat();
  }

  override getItem(thread: Thread, key: Value): Value {
    return fromGrid(select(thread, this.grid, key));
  }

  override setItem(thread: Thread, key: Value, item: Value): true {
    assign(thread, select(thread, this.grid, key), toGrid(thread, item));
    return true;
  }

  override deleteItem(): never {
    throw valueError('cannot delete array elements');
  }

  override contains(thread: Thread, item: Value): boolean {
    return (this.compare(thread, '==', item) as NdArray).grid.storage.includes(1);
  }

  override iterate(): ValueIterator {
    let index = 0;
    return new ClosureIterator(iteratorType, () =>
      index < this.size() ? fromGrid(this.grid.at(index++)) : undefined,
    );
  }
}
