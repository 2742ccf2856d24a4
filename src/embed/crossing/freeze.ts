import { forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { Float } from '../../runtime/numbers/float.js';
import { List } from '../../runtime/values/list.js';
import { EmlSet, FrozenSet } from '../../runtime/values/set.js';
import { Text } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import { CallbackHost } from '../callback-host.js';
import { EmlError } from '../error.js';
import { Execution } from '../execution.js';
import { COMMAND_LIMITS, withDefaults } from '../limits.js';
import type { Convert } from './convert.js';
import { FrozenDict } from './frozen-dict.js';
import { Frozen } from './frozen.js';

/** Converts data once, to values that any number of runs can share, as none can change them. */
export function freeze(data: unknown, { convert }: { readonly convert?: Convert } = {}): Frozen {
  const value = apart(convert, ({ thread, bridge }) => frozenForm(thread, bridge.toScript(data), new Map()));
  return new Frozen(value, () => apart(undefined, ({ bridge }) => bridge.toHost(value)));
}

/** In a run of its own, so that the work counts towards no script's limits. */
function apart<Result>(convert: Convert | undefined, action: (execution: Execution) => Result): Result {
  const limits = withDefaults(COMMAND_LIMITS);
  const execution = new Execution('', { host: new CallbackHost('', {}), limits, convert });
  try {
    return execution.guard(() => action(execution));
  } catch (error) {
    throw error instanceof EmlError ? new TypeError(`freeze: ${error.exception?.message}`) : error;
  }
}

function frozenForm(thread: Thread, value: Value, made: Map<Value, Value>): Value {
  if (!isObject(value) || [Float, Text, FrozenDict, FrozenSet].some((Kind) => value instanceof Kind))
    return value;
  const known = made.get(value);
  if (known !== undefined) return known;
  const frozen = (item: Value): Value => frozenForm(thread, item, made);
  if (value instanceof List || value instanceof Tuple) {
    const items: Value[] = [];
    made.set(value, new Tuple(items));
    for (const item of value.items) items.push(frozen(item));
  } else if (value instanceof Dict) {
    const dict = new FrozenDict();
    made.set(value, dict);
    for (const [key, item] of value.entries()) dict.define(thread, frozen(key), frozen(item));
  } else if (value instanceof EmlSet) {
    const set = new FrozenSet();
    made.set(value, set);
    forEach(thread, value, (item) => void set.add(thread, frozen(item)));
  } else {
    throw new TypeError('freeze takes only data, with no function or host object in it');
  }
  return made.get(value) as Value;
}
