/** `iter`, `next`, and the builtins that make one iterator of others. */
import { expected, takes, type Wording } from '../../runtime/calls/arity.js';
import { functions, typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { equals } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf, toIndex } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { endingAt, Instance } from '../../runtime/classes/instance.js';
import { addInts, subtractInts } from '../../runtime/numbers/int.js';
import { getItem } from '../../runtime/operations/items.js';
import { ClosureIterator, iterate } from '../../runtime/operations/iterate.js';
import { isStr } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { oneValue } from '../../runtime/values/value-arrays.js';
import { isObject, ValueIterator, type Value } from '../../runtime/values/value.js';

const { IndexError, StopIteration } = exceptionTypes;

const callableIteratorType = new Type('callable_iterator');
const enumerateType = new Type('enumerate');
const filterType = new Type('filter');
const mapType = new Type('map');
const reversedType = new Type('reversed');
const zipType = new Type('zip');

/** Unlike a `ClosureIterator`, it does not remember having ended: it asks its sources again each time. */
class Adapter extends ValueIterator {
  constructor(
    readonly type: Type,
    readonly next: () => Value | undefined,
  ) {
    super();
  }
}

/** A `StopIteration` from the function ends the iteration, as Python cannot tell it from its own. */
function callWithin(thread: Thread, callee: Value, args: Value[]): Value | undefined {
  const { depth, handling } = thread;
  try {
    return call(thread, callee, args);
  } catch (thrown) {
    return void thread.recoverOnly(StopIteration, thrown, depth, handling);
  }
}

function nextPair(left: ValueIterator, right: ValueIterator): Tuple | undefined {
  const first = left.next();
  if (first === undefined) return undefined;
  const second = right.next();
  return second === undefined ? undefined : Tuple.pair(first, second);
}

function nextOfEach(sources: readonly ValueIterator[]): Value[] | undefined {
  const first = sources[0].next();
  if (first === undefined) return undefined;
  const items = oneValue(first);
  for (let index = 1; index < sources.length; index++) {
    const item = sources[index].next();
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

function iter(this: Thread, source: Value, sentinel?: Value): Value {
  if (sentinel === undefined) return iterate(this, source).asValue();
  if (!isCallable(source)) throw typeError('iter(v, w): v must be callable');
  return new ClosureIterator(callableIteratorType, () => {
    const item = callWithin(this, source, []);
    return item === undefined || equals(this, sentinel, item) ? undefined : item;
  });
}

function next(this: Thread, iterator: Value, fallback?: Value): Value {
  const item = advance(this, iterator, fallback !== undefined);
  if (item !== undefined) return item;
  if (fallback === undefined) throw new EmlException(StopIteration, []);
  return fallback;
}

/** An instance's own `StopIteration` goes through untouched unless `quietly`, as it may carry a value. */
function advance(thread: Thread, iterator: Value, quietly: boolean): Value | undefined {
  if (iterator instanceof ValueIterator) return iterator.next();
  if (!(iterator instanceof Instance) || iterator.special('__next__') === undefined)
    throw typeError(`'${typeName(iterator)}' object is not an iterator`);
  const fetch = (): Value | undefined => iterator.callSpecial(thread, '__next__');
  return quietly ? endingAt(StopIteration, thread, fetch) : fetch();
}

function reversed(this: Thread, sequence: Value): Value {
  const own = isObject(sequence) ? sequence.reversed?.(this) : undefined;
  if (own !== undefined) return own;
  if (!isIndexable(sequence)) throw typeError(`'${typeName(sequence)}' object is not reversible`);
  let position = lengthOf(this, sequence);
  const previous = (): Value | undefined =>
    position > 0 ? getItem(this, sequence, (position = subtractInts(position, 1))) : undefined;
  if (!(sequence instanceof Instance)) return new ClosureIterator(reversedType, previous);
  const iterator = new ClosureIterator(reversedType, () =>
    endingAt(StopIteration, this, () => endingAt(IndexError, this, previous)),
  );
  iterator.hintLength = (thread) => sequence.hintLength(thread);
  return iterator;
}

function isIndexable(value: Value): boolean {
  if (value instanceof Instance) return value.special('__getitem__') !== undefined;
  return isStr(value) || (isObject(value) && value.getItem !== undefined);
}

function enumerate(this: Thread, iterable: Value, start: Value = 0): ValueIterator {
  let position = toIndex(this, start);
  const source = iterate(this, iterable);
  return new Adapter(enumerateType, () => {
    const item = source.next();
    if (item === undefined) return undefined;
    const pair = Tuple.pair(position, item);
    position = addInts(position, 1);
    return pair;
  });
}

function zip(this: Thread, ...iterables: Value[]): ValueIterator {
  const sources = iterables.map((iterable) => iterate(this, iterable));
  return new Adapter(zipType, () => {
    this.step();
    if (sources.length === 2) return nextPair(sources[0], sources[1]);
    const items = sources.length > 0 ? nextOfEach(sources) : undefined;
    return items && new Tuple(items);
  });
}

function map(this: Thread, callee: Value, ...iterables: Value[]): ValueIterator {
  const sources = iterables.map((iterable) => iterate(this, iterable));
  return new Adapter(mapType, () => {
    this.step();
    const args = nextOfEach(sources);
    return args && callWithin(this, callee, args);
  });
}

function filter(this: Thread, test: Value, iterable: Value): ValueIterator {
  const source = iterate(this, iterable);
  return new Adapter(filterType, () => {
    for (let item = source.next(); item !== undefined; item = source.next()) {
      this.step();
      const verdict = test === null ? item : callWithin(this, test, [item]);
      if (verdict === undefined) break;
      if (isTruthy(this, verdict)) return item;
    }
    return undefined;
  });
}

const enumerateWording: Wording = (signature, given) =>
  given === 0 ? "enumerate() missing required argument 'iterable'" : takes(signature, given);

export const iteratorFunctions = functions({ iter: [iter, 1, 2], next: [next, 1, 2] });

export const iteratorTables = [
  typeTable(enumerateType, { construct: [enumerate, 1, 2, enumerateWording] }),
  typeTable(filterType, { construct: [filter, 2] }),
  typeTable(mapType, { construct: [map, 2, Infinity, () => 'map() must have at least two arguments.'] }),
  typeTable(reversedType, { construct: [reversed, 1, 1, expected] }),
  typeTable(zipType, { construct: [zip, 0, Infinity] }),
];
