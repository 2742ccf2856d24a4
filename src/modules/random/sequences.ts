/** The methods of `Random` that draw from a sequence. */
import { ByteString } from '../../runtime/values/byte-string.js';
import { holds } from '../../runtime/operations/compare.js';
import { lengthOf, toFloat, toSize } from '../../runtime/operations/convert.js';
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
import { isInteger, plainInt } from '../../library/numbers/int.js';
import { bisect } from '../bisect.js';
import type { Generator } from './generator.js';

export function choice(this: Thread, self: Generator, sequence: Value): Value {
  const size = lengthOf(this, sequence);
  if (size === 0) throw indexError('Cannot choose from an empty sequence');
  return getItem(this, sequence, self.below(this, size));
}

export function choices(
  this: Thread,
  self: Generator,
  population: Value,
  weights: Value = null,
  totals: Value = null,
  k: Value = 1,
): List {
  const size = Number(lengthOf(this, population));
  if (weights !== null && totals !== null)
    throw typeError('Cannot specify both weights and cumulative weights');
  if (isInteger(weights))
    throw typeError(`The number of choices must be a keyword argument: k=${str(this, weights)}`);
  const bounds = weights === null ? totals : runningTotals(this, weights);
  const draw =
    bounds === null ? (): Int => truncate(self.fraction() * size) : weighted(this, self, bounds, size);
  const count = toSize(this, k);
  this.reserve(Math.max(count, 0));
  const chosen = new List([]);
  while (chosen.items.length < count) {
    this.step();
    chosen.append(this, getItem(this, population, draw()));
  }
  return chosen;
}

/** Draws positions, given the running totals of their weights. */
function weighted(thread: Thread, generator: Generator, bounds: Value, size: number): () => Int {
  if (lengthOf(thread, bounds) !== size)
    throw valueError('The number of weights does not match the population');
  const total = toFloat(thread, binary(thread, '+', getItem(thread, bounds, -1), new Float(0)));
  if (total <= 0) throw valueError('Total of weights must be greater than zero');
  if (!Number.isFinite(total)) throw valueError('Total of weights must be finite');
  return () => bisect(thread, 'right', bounds, new Float(generator.fraction() * total), 0, size - 1, null);
}

function runningTotals(thread: Thread, weights: Value): List {
  const totals = toArray(thread, weights);
  for (let index = 1; index < totals.length; index++)
    totals[index] = binary(thread, '+', totals[index - 1], totals[index]);
  return new List(totals);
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

export function sample(
  this: Thread,
  self: Generator,
  population: Value,
  wanted: Value,
  counts: Value = null,
): List {
  if (!isSequence(population))
    throw typeError('Population must be a sequence.  For dicts or sets, use sorted(d).');
  if (counts !== null) return sampleRepeated(this, self, population, wanted, runningTotals(this, counts));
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

/** Samples as if each item came as many times as its count says. */
function sampleRepeated(
  thread: Thread,
  generator: Generator,
  population: Value,
  wanted: Value,
  totals: List,
): List {
  const { length } = totals.items;
  if (length !== lengthOf(thread, population))
    throw valueError('The number of counts does not match the population');
  const total = length === 0 ? 0 : totals.items[length - 1];
  if (!isInteger(total)) throw typeError('Counts must be integers');
  if (plainInt(total) < 0) throw valueError('Counts must be non-negative');
  const { items } = sample.call(thread, generator, new Range(0, plainInt(total), 1), wanted);
  return new List(
    items.map((place) =>
      getItem(thread, population, bisect(thread, 'right', totals, place, 0, length - 1, null)),
    ),
  );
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
