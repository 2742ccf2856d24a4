/** The methods of `Random` that draw from a sequence. */
import { ByteString } from '../../runtime/values/byte-string.js';
import { holds } from '../../runtime/operations/compare.js';
import { lengthOf, toFloat } from '../../runtime/operations/convert.js';
import { indexError, typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { truncate } from '../../runtime/numbers/int.js';
import { getItem, setItem } from '../../runtime/operations/items.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import { binary } from '../../runtime/operations/operators.js';
import { Range } from '../../runtime/values/range.js';
import { str } from '../../runtime/operations/repr.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { isStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Int, None, Value } from '../../runtime/values/value.js';
import { isInteger } from '../../library/numbers/int.js';
import type { Generator } from './generator.js';

export function choice(this: Thread, self: Generator, sequence: Value): Value {
  const size = lengthOf(this, sequence);
  if (size === 0) throw indexError('Cannot choose from an empty sequence');
  return getItem(this, sequence, self.below(this, size));
}

/** It chooses once, as the count can only be given by keyword. */
export function choices(this: Thread, self: Generator, population: Value, weights: Value = null): List {
  const size = Number(lengthOf(this, population));
  const position =
    weights === null ? truncate(self.fraction() * size) : weightedPosition(this, self, weights, size);
  return new List([getItem(this, population, position)]);
}

function weightedPosition(thread: Thread, generator: Generator, weights: Value, size: number): number {
  const bounds = runningTotals(thread, weights);
  if (bounds.length !== size) throw valueError('The number of weights does not match the population');
  const total = toFloat(thread, binary(thread, '+', getItem(thread, new List(bounds), -1), new Float(0)));
  if (total <= 0) throw valueError('Total of weights must be greater than zero');
  if (!Number.isFinite(total)) throw valueError('Total of weights must be finite');
  const point = new Float(generator.fraction() * total);
  let low = 0;
  let high = size - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(thread, '<', point, bounds[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

function runningTotals(thread: Thread, weights: Value): Value[] {
  if (isInteger(weights))
    throw typeError(`The number of choices must be a keyword argument: k=${str(thread, weights)}`);
  const totals = toArray(thread, weights);
  for (let index = 1; index < totals.length; index++)
    totals[index] = binary(thread, '+', totals[index - 1], totals[index]);
  return totals;
}

export function shuffle(this: Thread, self: Generator, sequence: Value): None {
  for (let last = Number(lengthOf(this, sequence)) - 1; last > 0; last--) {
    this.step();
    const other = self.below(this, last + 1);
    const chosen = getItem(this, sequence, other);
    const displaced = getItem(this, sequence, last);
    setItem(this, sequence, last, chosen);
    setItem(this, sequence, other, displaced);
  }
  return null;
}

export function sample(this: Thread, self: Generator, population: Value, wanted: Value): List {
  if (!isSequence(population))
    throw typeError('Population must be a sequence.  For dicts or sets, use sorted(d).');
  const size = lengthOf(this, population);
  if (!holds(this, '<=', 0, wanted) || !holds(this, '<=', wanted, size)) {
    throw valueError('Sample larger than population or is negative');
  }
  const { items } = binary(this, '*', new List([null]), wanted) as List;
  const draw =
    size <= poolLimit(items.length)
      ? fromPool(this, self, population)
      : byRejection(this, self, population, size);
  return new List(items.map(() => draw()));
}

/** Whether it is a `collections.abc.Sequence`. */
function isSequence(value: Value): boolean {
  if (isStr(value) || typeName(value) === 'collections.deque') return true;
  return value instanceof Sequence || value instanceof Range || value instanceof ByteString;
}

/** The largest population of which CPython makes a copy. The two ways of sampling give different results. */
function poolLimit(count: number): number {
  if (count <= 5) return 21;
  let slots = 1;
  while (slots < 3 * count) slots *= 4;
  return 21 + slots;
}

function fromPool(thread: Thread, generator: Generator, population: Value): () => Value {
  const pool = toArray(thread, population);
  return () => {
    const position = Number(generator.below(thread, pool.length));
    const item = pool[position];
    pool[position] = pool[pool.length - 1];
    pool.pop();
    return item;
  };
}

function byRejection(thread: Thread, generator: Generator, population: Value, size: Int): () => Value {
  const taken = new Set<Int>();
  return () => {
    thread.step();
    let position = generator.below(thread, size);
    while (taken.has(position)) position = generator.below(thread, size);
    taken.add(position);
    return getItem(thread, population, position);
  };
}
