/** The tools that join iterables, or make one item of several. */
import type { Keywords } from '../../runtime/calls/parameters.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { isTruthy, toSize } from '../../runtime/operations/convert.js';
import { iterate, toArray } from '../../runtime/operations/iterate.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value, ValueIterator } from '../../runtime/values/value.js';
import { Adapter, callWithin } from '../../library/containers/adapters.js';
import { toolType, type Advance } from './tool.js';

export const chainType = toolType('chain');

/** `chain.from_iterable` */
export function flatten(this: Thread, iterables: Value): Adapter {
  let outer: ValueIterator | undefined = iterate(this, iterables);
  let inner: ValueIterator | undefined;
  return new Adapter(chainType, () => {
    for (;;) {
      const item = inner?.next();
      if (item !== undefined) return item;
      this.step();
      // It stays ended if there is no next iterable, or if getting at it raises.
      const rest = outer;
      outer = inner = undefined;
      const iterable = rest?.next();
      if (iterable === undefined) return undefined;
      inner = iterate(this, iterable);
      outer = rest;
    }
  });
}

export function chain(this: Thread, ...iterables: Value[]): Adapter {
  return flatten.call(this, new Tuple(iterables));
}

export function accumulate(this: Thread, iterable: Value, add: Value = null, initial: Value = null): Advance {
  const source = iterate(this, iterable);
  let first = initial ?? undefined;
  let total: Value | undefined;
  return () => {
    let item = first ?? source.next();
    first = undefined;
    if (item !== undefined && total !== undefined)
      item = add === null ? binary(this, '+', total, item) : callWithin(this, add, [total, item]);
    if (item !== undefined) total = item;
    return item;
  };
}

export function starmap(this: Thread, callee: Value, iterable: Value): Advance {
  const source = iterate(this, iterable);
  return () => {
    const args = source.next();
    return args === undefined ? undefined : callWithin(this, callee, toArray(this, args));
  };
}

export function pairwise(this: Thread, iterable: Value): Advance {
  let source: ValueIterator | undefined = iterate(this, iterable);
  let previous: Value | undefined;
  return () => {
    const first = previous === undefined ? source?.next() : previous;
    previous = first === undefined ? undefined : source?.next();
    if (first !== undefined && previous !== undefined) return Tuple.pair(first, previous);
    return (source = undefined);
  };
}

export function batched(this: Thread, iterable: Value, n: Value, strict: Value = false): Advance {
  const size = toSize(this, n);
  const isStrict = isTruthy(this, strict);
  if (size < 1) throw valueError('n must be at least one');
  let source: ValueIterator | undefined = iterate(this, iterable);
  return () => {
    const items = source;
    source = undefined;
    const batch: Value[] = [];
    while (batch.length < size) {
      this.step();
      const item = items?.next();
      if (item === undefined) break;
      this.growTo(batch.push(item));
    }
    if (batch.length === 0) return undefined;
    if (isStrict && batch.length < size) throw valueError('batched(): incomplete batch');
    source = items;
    return new Tuple(batch);
  };
}

export function zipLongest(this: Thread, fill: Value = null, iterables: Value[], others: Keywords): Advance {
  if (others.size > 0) throw typeError('zip_longest() got an unexpected keyword argument');
  const sources = iterables.map((iterable): ValueIterator | undefined => iterate(this, iterable));
  let active = sources.length;
  return () => {
    if (active === 0) return undefined;
    this.charge(sources.length);
    const items: Value[] = [];
    for (let index = 0; index < sources.length; index++) {
      const item = sources[index]?.next();
      if (item === undefined && sources[index]) {
        sources[index] = undefined;
        if (--active === 0) return undefined;
      }
      items.push(item === undefined ? fill : item);
    }
    return new Tuple(items);
  };
}
