/** V8 aborts the whole process when a heap is full, so a script has to be stopped well before. */
import { createRequire } from 'node:module';
import type { ResourceLimits } from 'node:worker_threads';
import { exceeded, type Halt } from '../../runtime/halt.js';
import { MAX_SOURCE_LENGTH } from '../../syntax/limits.js';

const MEGABYTE = 2 ** 20;
/** The rest is for what is allocated between two looks, and for reporting an error. */
const USABLE_SHARE = 0.7;
/** The part of the heap's limit that is for new objects only. */
const NURSERY_BYTES = 48 * MEGABYTE;
/** No heap that Node can start in is filled by a process of this size. */
const SMALL_PROCESS_BYTES = 96 * MEGABYTE;
/** A program that gets this far has run hot code, and so has loaded node:v8 anyway. */
const CHEAP_LOOKS = 8;
/** A collection must leave this much of a bound free, or the next would follow at once. */
const BREATHING_SHARE = 1 / 8;
/** A script that catches `MemoryError` and frees nothing would still fill the heap, a little at a time. */
const MAX_IGNORED_WARNINGS = 2;
/** The most that compiling takes for each token of a program. */
const BYTES_PER_TOKEN = 250;
/** Near enough for counting: a string, a comment, a word, a line end or a sign. */
const ROUGH_TOKEN = /"[^"]*"|'[^']*'|#.*|\w+|\n\s*|\S/g;

/** Watches the heap of the thread that it was made on, for one script. */
export class HeapWatch {
  private v8: typeof import('node:v8') | undefined;
  private collectGarbage: (() => void) | undefined;
  private readonly ceiling: number;
  private ignoredWarnings = 0;
  private looks = 0;

  /** A script that takes `memoryMb` more than is in use now is halted. */
  constructor(private readonly memoryMb = Infinity) {
    this.ceiling = memoryMb === Infinity ? Infinity : this.measure().used + memoryMb * MEGABYTE;
  }

  /** As `Host.hasRoomFor`. */
  readonly hasRoomFor = (bytes: number): boolean => {
    // node:v8 takes milliseconds to load, which a small program should not pay.
    const isEarly = !this.v8 && ++this.looks < CHEAP_LOOKS;
    if (isEarly && bytes + process.memoryUsage.rss() < SMALL_PROCESS_BYTES) return true;
    const { used, usable } = this.measure();
    const fits = used + bytes < Math.min(usable, this.ceiling) || this.fitsWithoutGarbage(bytes, usable);
    if (fits) this.ignoredWarnings = 0;
    else if (bytes === 0 && ++this.ignoredWarnings > MAX_IGNORED_WARNINGS)
      throw outOfMemory(Math.round(usable / MEGABYTE));
    return fits;
  };

  /** Compiling cannot be stopped part of the way, so what it will take is reckoned first. */
  hasRoomToCompile(text: string): boolean {
    const isSmall = !this.v8 && text.length * BYTES_PER_TOKEN < SMALL_PROCESS_BYTES / 2;
    if (isSmall || text.length > MAX_SOURCE_LENGTH) return true;
    let tokens = 0;
    for (const pattern = new RegExp(ROUGH_TOKEN); pattern.test(text);) tokens++;
    const { used, usable } = this.measure();
    return used + tokens * BYTES_PER_TOKEN < usable / USABLE_SHARE;
  }

  private fitsWithoutGarbage(bytes: number, usable: number): boolean {
    (this.collectGarbage ??= this.exposeCollector())();
    const needed = this.measure().used + bytes;
    if (this.ceiling < usable && needed > this.ceiling - this.memoryMb * MEGABYTE * BREATHING_SHARE)
      throw outOfMemory(this.memoryMb);
    return needed < usable * (1 - BREATHING_SHARE);
  }

  /** Typed arrays lie outside the heap, and count all the same. */
  private measure(): { used: number; usable: number } {
    this.v8 ??= createRequire(import.meta.url)('node:v8') as typeof import('node:v8');
    const heap = this.v8.getHeapStatistics();
    return {
      used: heap.used_heap_size + heap.external_memory,
      usable: (heap.heap_size_limit - NURSERY_BYTES) * USABLE_SHARE,
    };
  }

  private exposeCollector(): () => void {
    this.v8?.setFlagsFromString('--expose-gc');
    const vm = createRequire(import.meta.url)('node:vm') as typeof import('node:vm');
    return vm.runInNewContext('gc') as () => void;
  }
}

export function outOfMemory(memoryMb: number): Halt {
  return exceeded('memoryMb', `${memoryMb} MB of memory`);
}

/**
 * The sizes for a worker's heap. Its watch stops a script at `memoryMb` before V8 has to, and knows how much is
 * for new objects, which by default differs from one V8 to the next.
 */
export function heapLimitsFor(memoryMb: number): ResourceLimits {
  return {
    maxYoungGenerationSizeMb: NURSERY_BYTES / MEGABYTE,
    ...(memoryMb !== Infinity && { maxOldGenerationSizeMb: 3 * memoryMb + 256 }),
  };
}
