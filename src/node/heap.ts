import { createRequire } from 'node:module';

/** V8 aborts the process when its heap is full, so a `MemoryError` has to come well before. */
const USABLE_SHARE = 0.6;
/** No heap is so small that less than this could fill it. */
const SURELY_FREE_BYTES = 32 * 2 ** 20;

/** Whether the heap can take this many more bytes, and still has room to collect garbage and report an error. */
export function heapHasRoomFor(bytes: number): boolean {
  // node:v8 takes milliseconds to load, which a small program should not pay.
  if (bytes + process.memoryUsage.rss() < 3 * SURELY_FREE_BYTES) return true;
  const require = createRequire(import.meta.url);
  const v8 = require('node:v8') as typeof import('node:v8');
  const fits = (): boolean => {
    const { used_heap_size: used, heap_size_limit: limit } = v8.getHeapStatistics();
    return used + bytes < limit * USABLE_SHARE;
  };
  if (fits()) return true;
  // Much of what is in use may be garbage, such as what a program dropped after catching `MemoryError`.
  v8.setFlagsFromString('--expose-gc');
  ((require('node:vm') as typeof import('node:vm')).runInNewContext('gc') as () => void)();
  return fits();
}
