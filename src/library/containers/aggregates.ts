/** The builtins that take in a whole container. */
import { expected } from '../../runtime/calls/arity.js';
import { functions } from '../../runtime/calls/builtin.js';
import { holds } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf } from '../../runtime/operations/convert.js';
import { valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { List } from '../../runtime/values/list.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { makeList } from './sequences.js';
import { sortValues } from './sort/sort.js';

function len(this: Thread, value: Value): Int {
  return lengthOf(this, value);
}

function sorted(this: Thread, iterable: Value): List {
  const list = makeList.call(this, iterable);
  sortValues(this, list.items);
  return list;
}

/** Of equal items, the earlier one stays. */
function better(thread: Thread, operator: '<' | '>', best: Value, item: Value): Value {
  if (typeof best === 'number' && typeof item === 'number')
    return (operator === '<' ? item < best : item > best) ? item : best;
  if (best instanceof Float && item instanceof Float)
    return (operator === '<' ? item.value < best.value : item.value > best.value) ? item : best;
  return holds(thread, operator, item, best) ? item : best;
}

function bestOf(thread: Thread, operator: '<' | '>', iterable: Value): Value {
  let best: Value | undefined;
  forEach(thread, iterable, (item) => {
    best = best === undefined ? item : better(thread, operator, best, item);
  });
  if (best === undefined)
    throw valueError(`${operator === '<' ? 'min' : 'max'}() iterable argument is empty`);
  return best;
}

function extreme(thread: Thread, operator: '<' | '>', args: readonly Value[]): Value {
  if (args.length === 1) return bestOf(thread, operator, args[0]);
  let best = args[0];
  for (let index = 1; index < args.length; index++) best = better(thread, operator, best, args[index]);
  return best;
}

function min(this: Thread, ...args: Value[]): Value {
  return extreme(this, '<', args);
}

function max(this: Thread, ...args: Value[]): Value {
  return extreme(this, '>', args);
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
  max: [max, 1, Infinity],
  min: [min, 1, Infinity],
  sorted: [sorted, 1, 1, expected],
});
