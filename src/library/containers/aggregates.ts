/** The builtins that take in a whole container. */
import { expected } from '../../runtime/calls/arity.js';
import { functions, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { holds } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf } from '../../runtime/operations/convert.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import { callWithOne } from '../../runtime/calls/function.js';
import { keywordComplaint } from '../../runtime/calls/complaints.js';
import { makeList } from './sequences.js';
import { sortValues } from './sort/sort.js';

const KEYWORDS_APART = { wording: expected, countsFirst: true, complaint: keywordComplaint() };

function len(this: Thread, value: Value): Int {
  return value instanceof List ? value.items.length : lengthOf(this, value);
}

function sorted(this: Thread, iterable: Value, key: Value = null, reverse: Value = false): List {
  const list = makeList.call(this, iterable);
  sortValues(this, list.items, key, isTruthy(this, reverse));
  return list;
}

type Operator = '<' | '>';

const NAMES = { '<': 'min', '>': 'max' } as const;

/** Of equal items, the earlier one stays. */
function beats(thread: Thread, operator: Operator, item: Value, best: Value): boolean {
  if (typeof best === 'number' && typeof item === 'number')
    return operator === '<' ? item < best : item > best;
  if (best instanceof Float && item instanceof Float)
    return operator === '<' ? item.value < best.value : item.value > best.value;
  return holds(thread, operator, item, best);
}

function bestOf(
  thread: Thread,
  operator: Operator,
  iterable: Value,
  key: Value = null,
  fallback?: Value,
): Value {
  let best: Value | undefined;
  let bestRank: Value = null;
  forEach(thread, iterable, (item) => {
    const rank = key === null ? item : callWithOne(thread, key, item);
    if (best !== undefined && !beats(thread, operator, rank, bestRank)) return;
    best = item;
    bestRank = rank;
  });
  if (best !== undefined) return best;
  if (fallback === undefined) throw valueError(`${NAMES[operator]}() iterable argument is empty`);
  return fallback;
}

function extreme(thread: Thread, operator: Operator, args: readonly Value[]): Value {
  if (args.length === 1) return bestOf(thread, operator, args[0]);
  let best = args[0];
  for (let index = 1; index < args.length; index++)
    if (beats(thread, operator, args[index], best)) best = args[index];
  return best;
}

function min(this: Thread, ...args: Value[]): Value {
  return extreme(this, '<', args);
}

function max(this: Thread, ...args: Value[]): Value {
  return extreme(this, '>', args);
}

function extremeEntry(operator: Operator, positional: Native): Entry<Native> {
  function run(
    this: Thread,
    first: Value,
    key: Value | undefined,
    fallback: Value | undefined,
    rest: Value[],
  ): Value {
    if (rest.length === 0) return bestOf(this, operator, first, key, fallback);
    if (fallback === undefined) return bestOf(this, operator, new List([first, ...rest]), key);
    throw typeError(`Cannot specify a default for ${NAMES[operator]}() with multiple positional arguments`);
  }
  return inC(run, 'first, /, *rest, key=, default=', { positional, ...KEYWORDS_APART });
}

function any(this: Thread, iterable: Value): boolean {
  return forEach(this, iterable, (item) => isTruthy(this, item));
}

function all(this: Thread, iterable: Value): boolean {
  return !forEach(this, iterable, (item) => !isTruthy(this, item));
}

export const aggregateFunctions = functions({
  all: [all, 1],
  any: [any, 1],
  len: [len, 1],
  max: extremeEntry('>', max),
  min: extremeEntry('<', min),
  sorted: inC(sorted, 'iterable, /, *, key=, reverse=', {
    name: 'sort',
    ...KEYWORDS_APART,
  }),
});
