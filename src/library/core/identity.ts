/** `hash` and `id`. */
import { functions } from '../../runtime/calls/builtin.js';
import { Float } from '../../runtime/numbers/float.js';
import { hashAsInt } from '../../runtime/tables/hash.js';
import { Instance } from '../../runtime/classes/instance.js';
import { makeInt } from '../../runtime/numbers/int.js';
import { Range } from '../../runtime/values/range.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { isObject, type Int, type Value } from '../../runtime/values/value.js';

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** The builtin `hash`, which shows the program a number that the seed may have decided. */
export function observeHash(thread: Thread, value: Value): Int {
  const result = hashAsInt(thread, value);
  thread.observedHashOrder ||= mayDependOnSeed(value);
  return result;
}

function mayDependOnSeed(value: Value, seen?: Set<Tuple>): boolean {
  if (isStr(value)) return value.length > 0;
  if (!isObject(value) || value instanceof Range) return false;
  if (value instanceof Float) return Number.isNaN(value.value);
  // Whatever a `__hash__` depends on, it has observed for itself.
  if (value instanceof Instance) return value.special('__hash__') === undefined;
  if (!(value instanceof Tuple)) return true;
  if (seen?.has(value)) return false;
  seen?.add(value);
  for (let index = 0; index < value.length; index++) {
    const item = value.at(index);
    if (typeof item === 'number') continue;
    if (mayDependOnSeed(item, item instanceof Tuple ? (seen ??= new Set()) : seen)) return true;
  }
  return false;
}

function hash(this: Thread, value: Value): Int {
  return observeHash(this, value);
}

/** An int, a str, a bool or `None` has no identity apart from its value, so its `id` is a digest of that. */
function id(this: Thread, value: Value): Int {
  if (isStr(value)) return digest(this, `'${textOf(value)}`);
  if (isObject(value)) return this.identityOf(value);
  return digest(this, value === null ? 'None' : value.toString(16));
}

function digest(thread: Thread, text: string): Int {
  let state = FNV_OFFSET;
  for (let offset = 0; offset < text.length; offset++) {
    thread.step();
    state = BigInt.asUintN(63, (state ^ BigInt(text.charCodeAt(offset))) * FNV_PRIME);
  }
  return makeInt(state);
}

export const identityBuiltins = functions({ hash: [hash, 1], id: [id, 1] });
