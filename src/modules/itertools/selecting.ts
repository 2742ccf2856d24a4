/** The tools that let some of the items through. */
import { valueError } from '../../runtime/errors.js';
import { asIndex, fitsMachineWord, isTruthy } from '../../runtime/operations/convert.js';
import { iterate } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import { callWithin } from '../../library/containers/adapters.js';
import type { Advance } from './tool.js';

/** The first item that fails the test. */
function firstFailure(thread: Thread, test: Value | undefined, source: ValueIterator): Value | undefined {
  for (let item = source.next(); item !== undefined; item = source.next()) {
    thread.step();
    const verdict = test === undefined ? item : callWithin(thread, test, [item]);
    if (verdict === undefined) break;
    if (!isTruthy(thread, verdict)) return item;
  }
  return undefined;
}

export function filterfalse(this: Thread, test: Value, iterable: Value): Advance {
  const source = iterate(this, iterable);
  return () => firstFailure(this, test ?? undefined, source);
}

export function dropwhile(this: Thread, test: Value, iterable: Value): Advance {
  const source = iterate(this, iterable);
  let hasStarted = false;
  return () => {
    const item = hasStarted ? source.next() : firstFailure(this, test, source);
    hasStarted ||= item !== undefined;
    return item;
  };
}

export function takewhile(this: Thread, test: Value, iterable: Value): Advance {
  const source = iterate(this, iterable);
  let hasStopped = false;
  return () => {
    const item = hasStopped ? undefined : source.next();
    const verdict = item === undefined ? undefined : callWithin(this, test, [item]);
    if (verdict === undefined) return undefined;
    hasStopped = !isTruthy(this, verdict);
    return hasStopped ? undefined : item;
  };
}

export function compress(this: Thread, data: Value, selectors: Value): Advance {
  const source = iterate(this, data);
  const verdicts = iterate(this, selectors);
  return () => {
    for (let item = source.next(); item !== undefined; item = source.next()) {
      this.step();
      const verdict = verdicts.next();
      if (verdict === undefined) break;
      if (isTruthy(this, verdict)) return item;
    }
    return undefined;
  };
}

export function islice(this: Thread, iterable: Value, ...bounds: Value[]): Advance {
  const { start, stop, step } = boundsOf(this, bounds.length === 1 ? [null, ...bounds] : bounds);
  let source: ValueIterator | undefined = iterate(this, iterable);
  let taken = 0;
  let wanted = start;
  return () => {
    // It stays ended if the source ends or raises.
    const items = source;
    source = undefined;
    for (; taken < wanted; taken++) {
      this.step();
      if (items?.next() === undefined) return undefined;
    }
    const item = taken < stop ? items?.next() : undefined;
    if (item === undefined) return undefined;
    source = items;
    taken++;
    wanted = Math.min(wanted + step, stop);
    return item;
  };
}

function boundsOf(thread: Thread, bounds: Value[]): { start: number; stop: number; step: number } {
  // CPython takes whatever is not a machine integer for -1.
  const read = (bound: Value = null, whenNone: number): number => {
    const index = bound === null ? whenNone : asIndex(thread, bound);
    return index !== undefined && fitsMachineWord(index) ? Number(index) : -1;
  };
  const expectation = 'for islice() must be None or an integer: 0 <= x <= sys.maxsize.';
  const stop = read(bounds[1], Infinity);
  if (stop === -1) throw valueError(`Stop argument ${expectation}`);
  const start = read(bounds[0], 0);
  if (start < 0 || stop < 0) throw valueError(`Indices ${expectation}`);
  const step = read(bounds[2], 1);
  if (step < 1) throw valueError('Step for islice() must be a positive integer or None.');
  return { start, stop, step };
}
