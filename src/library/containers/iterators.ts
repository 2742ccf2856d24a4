/** `iter`, `next` and `reversed`. */
import { expected } from '../../runtime/calls/arity.js';
import { functions, typeTable } from '../../runtime/calls/builtin.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { endingAt, Instance } from '../../runtime/classes/instance.js';
import { typeError } from '../../runtime/errors.js';
import { subtractInts } from '../../runtime/numbers/int.js';
import { equals } from '../../runtime/operations/compare.js';
import { lengthOf } from '../../runtime/operations/convert.js';
import { getItem } from '../../runtime/operations/items.js';
import { ClosureIterator, iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { stopIterationOf } from '../../runtime/values/generator.js';
import { isStr } from '../../runtime/values/text.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { isObject, ValueIterator, type Value } from '../../runtime/values/value.js';
import { callWithin } from './adapters.js';

const { IndexError, StopIteration } = exceptionTypes;

const callableIteratorType = new Type('callable_iterator');
const reversedType = new Type('reversed');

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
  if (fallback === undefined) throw stopIterationOf(iterator);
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

export const iteratorFunctions = functions({ iter: [iter, 1, 2], next: [next, 1, 2] });

export const reversedTable = typeTable(reversedType, { construct: [reversed, 1, 1, expected] });
