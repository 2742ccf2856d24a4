/** The methods of `Random` that draw whole numbers and bits. */
import { toIndex } from '../../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../../runtime/errors.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { addInts, multiplyInts, subtractInts } from '../../runtime/numbers/int.js';
import { binary } from '../../runtime/operations/operators.js';
import { Range } from '../../runtime/values/range.js';
import { str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { toBytes } from '../../library/numbers/int-bytes.js';
import type { Generator } from './generator.js';

export function getrandbits(this: Thread, self: Generator, size: Value): Int {
  const count = toIndex(this, size);
  if (count < 0) throw valueError('Cannot convert negative int');
  if (typeof count === 'bigint' && count >> 64n) throw overflowError('Python int too large for C uint64_t');
  return self.bits(this, Number(count));
}

function emptyRange(thread: Thread, name: string, args: Value[]): EmlException {
  return valueError(`empty range in ${name}(${args.map((arg) => str(thread, arg)).join(', ')})`);
}

export function randint(this: Thread, self: Generator, a: Value, b: Value): Int {
  const low = toIndex(this, a);
  const high = toIndex(this, b);
  if (high < low) throw emptyRange(this, 'randint', [low, high]);
  return addInts(low, self.below(this, addInts(subtractInts(high, low), 1)));
}

export function randrange(
  this: Thread,
  self: Generator,
  start: Value,
  stop: Value = null,
  step: Value = 1,
): Int {
  const first = toIndex(this, start);
  if (stop === null) {
    if (step !== 1) throw typeError('Missing a non-None stop argument');
    if (first <= 0) throw valueError('empty range for randrange()');
    return self.below(this, first);
  }
  const end = toIndex(this, stop);
  const stride = toIndex(this, step);
  if (stride === 0) throw valueError('zero step for randrange()');
  const count = new Range(first, end, stride).count(this);
  if (count <= 0) throw emptyRange(this, 'randrange', stride === 1 ? [start, stop] : [start, stop, step]);
  return addInts(first, multiplyInts(this, stride, self.below(this, count)));
}

export function randbytes(this: Thread, self: Generator, count: Value): Value {
  return toBytes.call(this, getrandbits.call(this, self, binary(this, '*', count, 8)), count, 'little');
}
