import { sleepFunction } from '../library/core/sleep.js';
import { functions, type Entry, type Native } from '../runtime/calls/builtin.js';
import type { ModuleFactory } from '../runtime/library.js';
import { Float } from '../runtime/numbers/float.js';
import { multiplyInts, truncate } from '../runtime/numbers/int.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import { structTimeTable } from './dates/struct-time.js';
import { calendarMembers } from './dates/time-functions.js';
import type { LibraryModule } from './library-module.js';

/** A clock's function, and its twin in nanoseconds. A float of today's time holds no more than microseconds. */
function readings(name: string, source: 'time' | 'monotonic'): Record<string, Entry<Native>> {
  function seconds(this: Thread): Float {
    return new Float(this.host.clock[source]());
  }
  function nanoseconds(this: Thread): Value {
    return multiplyInts(this, truncate(this.host.clock[source]() * 1e6 + 0.5), 1000);
  }
  return { [name]: [seconds, 0], [`${name}_ns`]: [nanoseconds, 0] };
}

const setUp: ModuleFactory = () => ({
  sleep: sleepFunction,
  ...functions(
    {
      ...readings('time', 'time'),
      ...readings('monotonic', 'monotonic'),
      ...readings('perf_counter', 'monotonic'),
      ...readings('process_time', 'monotonic'),
    },
    'time',
  ),
  ...calendarMembers(),
});

export const timeModule: LibraryModule = { setUp, tables: [structTimeTable] };
