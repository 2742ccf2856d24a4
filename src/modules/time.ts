import { functions, type Entry, type Native } from '../runtime/calls/builtin.js';
import { asFloat } from '../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../runtime/errors.js';
import { Float } from '../runtime/numbers/float.js';
import { isInt, multiplyInts, truncate } from '../runtime/numbers/int.js';
import type { ModuleFactory } from '../runtime/library.js';
import type { Thread } from '../runtime/thread.js';
import { typeName } from '../runtime/values/type.js';
import type { None, Value } from '../runtime/values/value.js';
import { structTimeTable } from './dates/struct-time.js';
import { calendarMembers } from './dates/time-functions.js';
import type { LibraryModule } from './library-module.js';

/** CPython counts nanoseconds in 64 bits. */
const MAX_SECONDS = 2 ** 63 / 1e9;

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

function sleep(this: Thread, duration: Value): None {
  const seconds = isInt(duration) ? Number(duration) : asFloat(this, duration);
  if (seconds === undefined) {
    throw typeError(`'${typeName(duration)}' object cannot be interpreted as an integer or float`);
  }
  if (Number.isNaN(seconds)) throw valueError('Invalid value NaN (not a number)');
  if (Math.abs(seconds) >= MAX_SECONDS) throw overflowError('timestamp out of range for C PyTime_t');
  if (seconds < 0) throw valueError('sleep length must be non-negative');
  this.sleep(seconds);
  return null;
}

const setUp: ModuleFactory = () => ({
  ...functions(
    {
      ...readings('time', 'time'),
      ...readings('monotonic', 'monotonic'),
      ...readings('perf_counter', 'monotonic'),
      ...readings('process_time', 'monotonic'),
      sleep: [sleep, 1],
    },
    'time',
  ),
  ...calendarMembers(),
});

export const timeModule: LibraryModule = { setUp, tables: [structTimeTable] };
