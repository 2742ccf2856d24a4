/** The module `functools`. */
import { functions } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { isCallable } from '../../runtime/calls/callable.js';
import { inC, inPython } from '../../runtime/calls/declared.js';
import { typeError } from '../../runtime/errors.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { isTruthy, toSize } from '../../runtime/operations/convert.js';
import { attemptIterator, forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { isInteger } from '../../library/numbers/int.js';
import { LibraryFunction } from '../library-function.js';
import type { LibraryModule } from '../library-module.js';
import { CachedFunction } from './cache.js';
import { cachedPropertyTable } from './cached-property.js';
import { ComparingKey, totalOrdering } from './ordering.js';
import { partial, partialTable, placeholder } from './partial.js';
import { ASSIGNMENTS, updateWrapper, UPDATES } from './wrapping.js';

const DEFAULT_CAPACITY = 128;

function reduce(this: Thread, combine: Value, iterable: Value, initial?: Value): Value {
  const items = attemptIterator(this, iterable);
  if (!items) throw typeError('reduce() arg 2 must support iteration');
  let total = initial;
  forEach(this, items, (item) => {
    total = total === undefined ? item : call(this, combine, [total, item]);
  });
  if (total === undefined) throw typeError('reduce() of empty iterable with no initial value');
  return total;
}

function cached(thread: Thread, callee: Value, size: Value, typed: Value): CachedFunction {
  if (!isCallable(callee)) throw typeError('the first argument must be callable');
  const capacity = size === null ? undefined : Number(size) < 0 ? 0 : toSize(thread, size);
  return new CachedFunction(thread, callee, { capacity, isTyped: isTruthy(thread, typed) });
}

function cache(this: Thread, callee: Value): Value {
  return cached(this, callee, null, false);
}

function lruCache(this: Thread, size: Value = DEFAULT_CAPACITY, typed: Value = false): Value {
  if (isCallable(size)) return cached(this, size, DEFAULT_CAPACITY, typed);
  if (size !== null && !isInteger(size))
    throw typeError('Expected first argument to be an integer, a callable, or None');
  const decorate = (thread: Thread, [callee]: Value[]): Value => cached(thread, callee, size, typed);
  return new LibraryFunction(
    'functools',
    'lru_cache.<locals>.decorating_function',
    'user_function',
    decorate,
  );
}

const setUp: ModuleFactory = () => {
  const assignments = new Tuple(ASSIGNMENTS);
  const updates = new Tuple(UPDATES);
  function wraps(
    this: Thread,
    wrapped: Value,
    assigned: Value = assignments,
    updated: Value = updates,
  ): Value {
    return partial.call(
      this,
      [members.update_wrapper],
      new Map(Object.entries({ wrapped, assigned, updated })),
    );
  }
  const members = functions({
    cache: inPython(cache, 'user_function, /'),
    cmp_to_key: inC((comparison: Value) => new ComparingKey(comparison), 'mycmp'),
    lru_cache: inPython(lruCache, 'maxsize=, typed='),
    reduce: inC(reduce, 'function, iterable, /, initial='),
    update_wrapper: inPython(updateWrapper, 'wrapper, wrapped, assigned=, updated='),
    wraps: inPython(wraps, 'wrapped, assigned=, updated='),
  });
  return {
    ...members,
    total_ordering: new LibraryFunction('functools', 'total_ordering', 'cls', totalOrdering),
    cached_property: cachedPropertyTable.type,
    partial: partialTable.type,
    Placeholder: placeholder,
    WRAPPER_ASSIGNMENTS: assignments,
    WRAPPER_UPDATES: updates,
  };
};

export const functoolsModule: LibraryModule = { setUp, tables: [cachedPropertyTable, partialTable] };
