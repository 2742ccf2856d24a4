/** A binary heap in a list. A program sees both the order of the list and each comparison, so both are CPython's. */
import { indexError, runtimeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import type { List } from '../../runtime/values/list.js';
import { plainOrderOf, Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import { isLess } from '../../library/containers/sort/sort.js';

/** CPython orders a longer list depth first. */
const MAX_ROW_BY_ROW = 2500;

/** `a < b` where no program can see it being decided. */
function isPlainlyLess(a: Value, b: Value): boolean | undefined {
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  const order = a instanceof Tuple && b instanceof Tuple ? plainOrderOf(a, b) : undefined;
  return order === undefined ? undefined : order < 0;
}

/** The operations of a min-heap, or of a max-heap. */
export class HeapOrder {
  constructor(readonly isMax: boolean) {}

  push(thread: Thread, heap: List, item: Value): void {
    heap.append(thread, item);
    this.raise(thread, heap, heap.items.length - 1, 0);
  }

  pop(thread: Thread, heap: List): Value {
    const last = heap.items.pop();
    if (last === undefined) throw indexError('index out of range');
    return heap.items.length === 0 ? last : this.replace(thread, heap, last);
  }

  replace(thread: Thread, heap: List, item: Value): Value {
    if (heap.items.length === 0) throw indexError('index out of range');
    const top = heap.items[0];
    heap.items[0] = item;
    this.settle(thread, heap, 0);
    return top;
  }

  pushPop(thread: Thread, heap: List, item: Value): Value {
    const displaces = heap.items.length > 0 && this.precedes(thread, heap.items[0], item);
    return displaces ? this.replace(thread, heap, item) : item;
  }

  heapify(thread: Thread, heap: List): void {
    const isDepthFirst = heap.items.length > MAX_ROW_BY_ROW;
    const parents = heap.items.length >> 1;
    const settleRun = (from: number, to: number): void => {
      for (let start = from - 1; start >= to; start--) {
        // Once a left child is settled so is its sibling, and their parent can follow.
        for (let position = start; ; position >>= 1) {
          thread.step();
          this.settle(thread, heap, position);
          if (!isDepthFirst || position % 2 === 0) break;
        }
      }
    };
    const lastRow = isDepthFirst ? 2 ** (31 - Math.clz32(parents + 1)) - 1 : 0;
    settleRun(lastRow, parents >> 1);
    settleRun(parents, lastRow);
  }

  precedes(thread: Thread, a: Value, b: Value): boolean {
    return this.isMax ? isLess(thread, b, a) : isLess(thread, a, b);
  }

  private isAbove(thread: Thread, heap: List, first: number, second: number): boolean {
    const { items } = heap;
    const a = items[first];
    const b = items[second];
    const plain = this.isMax ? isPlainlyLess(b, a) : isPlainlyLess(a, b);
    if (plain !== undefined) return plain;
    const { length } = items;
    const answer = this.precedes(thread, a, b);
    if (heap.items.length !== length) throw runtimeError('list changed size during iteration');
    return answer;
  }

  private raise(thread: Thread, heap: List, start: number, top: number): void {
    for (let position = start; position > top;) {
      const parent = (position - 1) >> 1;
      if (!this.isAbove(thread, heap, position, parent)) return;
      swap(heap.items, position, parent);
      position = parent;
    }
  }

  /** Sinks an item to a leaf and raises it from there, which takes fewer comparisons than stopping on the way. */
  private settle(thread: Thread, heap: List, top: number): void {
    const { length } = heap.items;
    let position = top;
    for (let child = 2 * top + 1; child < length; child = 2 * child + 1) {
      if (child + 1 < length && !this.isAbove(thread, heap, child, child + 1)) child++;
      swap(heap.items, position, child);
      position = child;
    }
    this.raise(thread, heap, position, top);
  }
}

function swap(items: Value[], first: number, second: number): void {
  const item = items[first];
  items[first] = items[second];
  items[second] = item;
}

export const MIN_HEAP = new HeapOrder(false);
export const MAX_HEAP = new HeapOrder(true);
