import { fitsMachineWord } from '../../runtime/operations/convert.js';
import { indexError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { unsupported } from '../../runtime/halt.js';
import { isInt } from '../../runtime/numbers/int.js';
import { Slice } from '../../runtime/values/slice.js';
import { isStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { NumpyValue, type Grid } from './grid.js';

/** The part that a subscript names, as a view: a slice of the first axis, an index, or a tuple of indexes. */
export function select(thread: Thread, grid: Grid, key: Value): Grid {
  if (key instanceof Slice) {
    const { start, step, count } = key.within(thread, grid.shape[0]);
    if (step !== 1) throw unsupported('slicing a matrix with a step');
    return grid.slice(start, start + count);
  }
  if (key instanceof Tuple) thread.charge(key.length);
  const indexes = (key instanceof Tuple ? key.items : [key]).map(integerOf);
  if (indexes.length > grid.rank) {
    throw indexError(
      `too many indices for array: array is ${grid.rank}-dimensional, but ${indexes.length} were indexed`,
    );
  }
  return indexes.reduce<Grid>((part, index, axis) => {
    const [length] = part.shape;
    if (index < -length || index >= length) {
      throw indexError(`index ${index} is out of bounds for axis ${axis} with size ${length}`);
    }
    return part.at(index < 0 ? Number(index) + length : Number(index));
  }, grid);
}

function integerOf(key: Value): Int {
  if (isInt(key) && fitsMachineWord(key)) return key;
  const scalar = key instanceof NumpyValue && key.grid.rank === 0 ? key.grid : undefined;
  if (scalar?.dtype === 'int64') return scalar.first;
  if (isStr(key) || key instanceof Float || scalar?.dtype === 'float64') {
    throw indexError(
      'only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) and integer or boolean arrays ' +
        'are valid indices',
    );
  }
  throw unsupported(`indexing a matrix with this '${typeName(key)}'`);
}
