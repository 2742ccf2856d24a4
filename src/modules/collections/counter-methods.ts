import { Builtin, typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { isSmallInt } from '../../runtime/numbers/int.js';
import { toSize } from '../../runtime/operations/convert.js';
import { Dict, DictIterator, dictOf } from '../../runtime/values/dict.js';
import { errorOf } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { hash } from '../../runtime/tables/hash.js';
import { ClosureIterator, forEach } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { isObject, type None, type Value, type ValueIterator } from '../../runtime/values/value.js';
import { sum } from '../../library/numbers/sum.js';
import { viewOf } from '../../library/containers/dict-views.js';
import { extremes } from '../heapq/selection.js';
import { chainType } from '../itertools/combining.js';
import { Counter, counterType } from './counter.js';

const countOfTally = new Builtin('count', 'count', [(tally) => (tally as Tuple).at(1), 1]);

function makeCounter(this: Thread, source?: Value, keywords?: Keywords): Counter {
  const counter = new Counter();
  update.call(this, counter, source, keywords);
  return counter;
}

function update(this: Thread, counter: Counter, source: Value = null, keywords?: Keywords): None {
  if (source instanceof Dict && counter.count === 0) {
    counter.merge(this, source);
  } else if (source instanceof Dict) {
    adjust(this, counter, source, (mine, theirs) => binary(this, '+', theirs, mine));
  } else if (source !== null) {
    forEach(this, source, (key) => countOne(this, counter, key));
  }
  return keywords?.size ? update.call(this, counter, dictOf(this, keywords)) : null;
}

function countOne(thread: Thread, counter: Counter, key: Value): void {
  // Here CPython's error for an unhashable key does not speak of a dict key.
  if (isObject(key)) hash(thread, key);
  const count = counter.getItem(thread, key);
  counter.set(thread, key, isSmallInt(count) ? count + 1 : binary(thread, '+', count, 1));
}

function subtract(this: Thread, counter: Counter, source: Value = null, keywords?: Keywords): None {
  if (source !== null) adjust(this, counter, source, (mine, theirs) => binary(this, '-', mine, theirs));
  return keywords?.size ? subtract.call(this, counter, dictOf(this, keywords)) : null;
}

/** A dict gives a count for each key. In any other iterable each item counts 1. */
function adjust(
  thread: Thread,
  counter: Counter,
  source: Value,
  combine: (mine: Value, theirs: Value) => Value,
): void {
  forEach(thread, source, (key) => {
    const theirs = source instanceof Dict ? source.getItem(thread, key) : 1;
    counter.set(thread, key, combine(counter.getItem(thread, key), theirs));
  });
}

function mostCommon(this: Thread, counter: Counter, limit: Value = null): Value {
  if (limit === null) return new List(counter.ranking(this).map((tally) => new Tuple(tally)));
  return extremes(this, true, limit, viewOf(counter, 'item'), countOfTally);
}

function elements(this: Thread, counter: Counter): ValueIterator {
  const keys = new DictIterator(counter, 'key', false);
  let key: Value | undefined;
  let remaining = 0;
  return new ClosureIterator(chainType, () => {
    while (remaining <= 0) {
      this.step();
      key = keys.next();
      if (key === undefined) break;
      remaining = toSize(this, counter.getItem(this, key));
    }
    remaining--;
    return key;
  });
}

function total(this: Thread, counter: Counter): Value {
  return sum.call(this, viewOf(counter, 'value'));
}

function fromKeys(): never {
  throw errorOf(
    exceptionTypes.NotImplementedError,
    'Counter.fromkeys() is undefined.  Use Counter(iterable) instead.',
  );
}

export const counterTable = typeTable<Counter>(counterType, {
  construct: inPython(makeCounter, 'cls, iterable=, /, **counts', { name: 'Counter.__init__' }),
  statics: { fromkeys: inPython(fromKeys, 'cls, iterable, v=') },
  methods: {
    copy: inPython(makeCounter, 'self'),
    elements: inPython(elements, 'self'),
    most_common: inPython(mostCommon, 'self, n='),
    subtract: inPython(subtract, 'self, iterable=, /, **counts'),
    total: inPython(total, 'self'),
    update: inPython(update, 'self, iterable=, /, **counts'),
  },
});
