/** The module `heapq`. */
import { functions, type Entry, type Native } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { typeError } from '../../runtime/errors.js';
import type { ModuleFactory } from '../../runtime/library.js';
import type { Thread } from '../../runtime/thread.js';
import { List } from '../../runtime/values/list.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type { LibraryModule } from '../library-module.js';
import { MAX_HEAP, MIN_HEAP, type HeapOrder } from './heap.js';
import { extremes, merge } from './selection.js';

function operations(order: HeapOrder, suffix: string): Record<string, Entry<Native>> {
  const asHeap = (value: Value, name: string, place = ''): List => {
    if (value instanceof List) return value;
    const given = value === null ? 'None' : typeName(value);
    throw typeError(`${name}${suffix}() argument ${place}must be list, not ${given}`);
  };
  function heapify(this: Thread, heap: Value): Value {
    order.heapify(this, asHeap(heap, 'heapify'));
    return null;
  }
  function heappop(this: Thread, heap: Value): Value {
    return order.pop(this, asHeap(heap, 'heappop'));
  }
  function heappush(this: Thread, heap: Value, item: Value): Value {
    order.push(this, asHeap(heap, 'heappush', '1 '), item);
    return null;
  }
  function heappushpop(this: Thread, heap: Value, item: Value): Value {
    return order.pushPop(this, asHeap(heap, 'heappushpop', '1 '), item);
  }
  function heapreplace(this: Thread, heap: Value, item: Value): Value {
    return order.replace(this, asHeap(heap, 'heapreplace', '1 '), item);
  }
  return {
    [`heapify${suffix}`]: [heapify, 1],
    [`heappop${suffix}`]: [heappop, 1],
    [`heappush${suffix}`]: [heappush, 2],
    [`heappushpop${suffix}`]: [heappushpop, 2],
    [`heapreplace${suffix}`]: [heapreplace, 2],
  };
}

function selecting(largest: boolean): Entry<Native> {
  function run(this: Thread, n: Value, iterable: Value, key?: Value): Value {
    return extremes(this, largest, n, iterable, key);
  }
  return inPython(run, 'n, iterable, key=');
}

const setUp: ModuleFactory = () => ({
  ...functions({ ...operations(MIN_HEAP, ''), ...operations(MAX_HEAP, '_max') }, '_heapq'),
  ...functions({
    merge: inPython(merge, '*iterables, key=, reverse='),
    nlargest: selecting(true),
    nsmallest: selecting(false),
  }),
});

export const heapqModule: LibraryModule = { setUp };
