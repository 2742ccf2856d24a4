import { functions } from '../runtime/calls/builtin.js';
import { asFloat } from '../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../runtime/errors.js';
import { Float } from '../runtime/numbers/float.js';
import { isInt } from '../runtime/numbers/int.js';
import type { ModuleFactory } from '../runtime/library.js';
import type { Thread } from '../runtime/thread.js';
import { typeName } from '../runtime/values/type.js';
import type { None, Value } from '../runtime/values/value.js';
import type { LibraryModule } from './library-module.js';

/** CPython counts nanoseconds in 64 bits. */
const MAX_SECONDS = 2 ** 63 / 1e9;

function time(this: Thread): Float {
  return new Float(this.host.clock.time());
}

function monotonic(this: Thread): Float {
  return new Float(this.host.clock.monotonic());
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

const setUp: ModuleFactory = () =>
  functions(
    { monotonic: [monotonic, 0], perf_counter: [monotonic, 0], sleep: [sleep, 1], time: [time, 0] },
    'time',
  );

export const timeModule: LibraryModule = { setUp };
