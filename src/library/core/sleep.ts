/** `time.sleep`, which temporal loops use too. */
import type { WaitingProcedure } from '../../runtime/calls/procedure.js';
import { WaitingBuiltin } from '../../runtime/calls/waiting-builtin.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import { isInt } from '../../runtime/numbers/int.js';
import { asFloat } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';

/** CPython counts nanoseconds in 64 bits. */
const MAX_SECONDS = 2 ** 63 / 1e9;

function secondsOf(thread: Thread, duration: Value): number {
  const seconds = isInt(duration) ? Number(duration) : asFloat(thread, duration);
  if (seconds === undefined) {
    throw typeError(`'${typeName(duration)}' object cannot be interpreted as an integer or float`);
  }
  if (Number.isNaN(seconds)) throw valueError('Invalid value NaN (not a number)');
  if (Math.abs(seconds) >= MAX_SECONDS) throw overflowError('timestamp out of range for C PyTime_t');
  if (seconds < 0) throw valueError('sleep length must be non-negative');
  return seconds;
}

function sleep(this: Thread, duration: Value): None {
  this.sleep(secondsOf(this, duration));
  return null;
}

function* sleeping(this: Thread, duration: Value): WaitingProcedure {
  const { clock } = this.host;
  if (!clock.sleeping) return sleep.call(this, duration);
  this.host.flush();
  yield* clock.sleeping(secondsOf(this, duration));
  return null;
}

export const sleepFunction = new WaitingBuiltin('sleep', 'time.sleep', [sleep, 1], sleeping);
