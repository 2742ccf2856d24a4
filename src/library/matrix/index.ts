import { unsupported } from '../../runtime/halt.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/value.js';

export function makeMatrix(_thread: Thread, _data: Value): Value {
  throw unsupported('a matrix');
}

export function transpose(_thread: Thread, _value: Value): Value {
  throw unsupported('a matrix');
}
