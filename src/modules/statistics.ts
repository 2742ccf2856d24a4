/** The averages and spreads of the module `statistics`. Each is computed exactly, and rounded once. */
import { functions, typeTable, type Entry, type Native } from '../runtime/calls/builtin.js';
import { inPython } from '../runtime/calls/declared.js';
import { errorOf, typeError } from '../runtime/errors.js';
import { unsupported } from '../runtime/halt.js';
import type { ModuleFactory } from '../runtime/library.js';
import { Float } from '../runtime/numbers/float.js';
import { bitLength, divideInts, makeInt } from '../runtime/numbers/int.js';
import { toArray } from '../runtime/operations/iterate.js';
import { binary } from '../runtime/operations/operators.js';
import type { Thread } from '../runtime/thread.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import { EmlException } from '../runtime/values/exception.js';
import { List } from '../runtime/values/list.js';
import { Tuple } from '../runtime/values/tuple.js';
import { Type, typeOf } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import { Counter } from './collections/counter.js';
import { fromNumber } from './fractions/construct.js';
import { asRational, Fraction } from './fractions/fraction.js';
import { callBuiltin, callMethod } from './general.js';
import type { LibraryModule } from './library-module.js';
import { isqrt } from './math/integers.js';
import { fsum } from './math/sums.js';

const errorType = new Type('StatisticsError', { base: exceptionTypes.ValueError, moduleName: 'statistics' });
/** With this many bits, and the last set if any were lost, a root rounds as the exact one would. */
const ROOT_BITS = 64;

function exact(thread: Thread, value: Value): Fraction {
  thread.step();
  if (value instanceof Float ? Number.isFinite(value.value) : asRational(value))
    return fromNumber(thread, value);
  if (value instanceof Float || typeOf(value).moduleName !== 'builtins')
    throw unsupported('a statistic of such values');
  throw typeError(`can't convert type '${typeOf(value).shortName}' to numerator/denominator`);
}

function total(thread: Thread, terms: readonly Value[]): Value {
  return callBuiltin(thread, 'sum', [new Tuple(terms)]);
}

/** The result has the widest type among the data. For ints, that is a float unless it is whole. */
function likeData(result: Fraction, data: readonly Value[]): Value {
  if (data.some((item) => item instanceof Float)) return new Float(result.asFloat());
  if (data.some((item) => item instanceof Fraction)) return result;
  return result.denominator === 1 ? result.numerator : new Float(result.asFloat());
}

function mean(this: Thread, iterable: Value): Value {
  const data = toArray(this, iterable);
  if (data.length === 0) throw errorOf(errorType, 'mean requires at least one data point');
  const sum = total(
    this,
    data.map((item) => exact(this, item)),
  );
  return likeData(binary(this, '/', sum, data.length) as Fraction, data);
}

function fmean(this: Thread, iterable: Value, weights: Value = null): Value {
  if (weights !== null) throw unsupported("'fmean' with weights");
  const data = toArray(this, iterable);
  if (data.length === 0) throw errorOf(errorType, 'fmean requires at least one data point');
  return binary(this, '/', fsum.call(this, new Tuple(data)), data.length);
}

/** `name` is that of a variance or a standard deviation, of a sample or with a `p` of a population. */
function spread(name: string): Entry<Native> {
  const lost = name.startsWith('p') ? 0 : 1;
  function run(this: Thread, iterable: Value, centre: Value = null): Value {
    if (centre !== null) throw unsupported(`'${name}' about a given mean`);
    const data = toArray(this, iterable);
    const terms = data.map((item) => exact(this, item));
    if (data.length <= lost)
      throw errorOf(errorType, `${name} requires at least ${lost ? 'two data points' : 'one data point'}`);
    const squares = total(
      this,
      terms.map((term) => binary(this, '**', term, 2)),
    );
    const excess = binary(this, '/', binary(this, '**', total(this, terms), 2), data.length);
    const variance = binary(this, '/', binary(this, '-', squares, excess), data.length - lost) as Fraction;
    return name.endsWith('stdev') ? new Float(rootOf(this, variance)) : likeData(variance, data);
  }
  return inPython(run, lost ? 'data, xbar=' : 'data, mu=');
}

function rootOf(thread: Thread, { numerator, denominator }: Fraction): number {
  const shift = BigInt(ROOT_BITS + bitLength(denominator));
  const scaled = BigInt(numerator) << (2n * shift);
  const root = BigInt(isqrt.call(thread, makeInt(scaled / BigInt(denominator))));
  return divideInts(makeInt(root * root * BigInt(denominator) === scaled ? root : root | 1n), 1n << shift);
}

/** `between` decides between the two middle items of an even number. */
function median(between: (thread: Thread, low: Value, high: Value) => Value): Entry<Native> {
  function run(this: Thread, data: Value): Value {
    const { items } = callBuiltin(this, 'sorted', [data]) as List;
    if (items.length === 0) throw errorOf(errorType, 'no median for empty data');
    const middle = items.length >> 1;
    return items.length % 2 === 1 ? items[middle] : between(this, items[middle - 1], items[middle]);
  }
  return inPython(run, 'data');
}

function multimode(this: Thread, data: Value): List {
  const counter = new Counter();
  callMethod(this, counter, 'update', callBuiltin(this, 'iter', [data]));
  const ranking = counter.ranking(this);
  return new List(ranking.filter(([, count]) => count === ranking[0][1]).map(([item]) => item));
}

function mode(this: Thread, data: Value): Value {
  const { items } = multimode.call(this, data);
  if (items.length === 0) throw errorOf(errorType, 'no mode for empty data');
  return items[0];
}

const setUp: ModuleFactory = () => ({
  ...functions({
    fmean: inPython(fmean, 'data, weights='),
    mean: inPython(mean, 'data'),
    median: median((thread, low, high) => binary(thread, '/', binary(thread, '+', low, high), 2)),
    median_high: median((_thread, _low, high) => high),
    median_low: median((_thread, low) => low),
    mode: inPython(mode, 'data'),
    multimode: inPython(multimode, 'data'),
    ...Object.fromEntries(['pstdev', 'pvariance', 'stdev', 'variance'].map((name) => [name, spread(name)])),
  }),
  StatisticsError: errorType,
});

export const statisticsModule: LibraryModule = {
  setUp,
  tables: [
    typeTable(errorType, { construct: [(...args) => new EmlException(errorType, args), 0, Infinity] }),
  ],
};
