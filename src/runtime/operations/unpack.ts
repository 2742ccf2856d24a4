/** `a, b = value` */
import { typeError, valueError } from '../errors.js';
import type { Thread } from '../thread.js';
import { Dict } from '../values/dict.js';
import { List } from '../values/list.js';
import { Sequence } from '../values/sequence.js';
import { typeName } from '../values/type.js';
import { noValues } from '../values/value-arrays.js';
import type { Value, ValueIterator } from '../values/value.js';
import { asIterator } from './iterate.js';

export function iteratorToUnpack(thread: Thread, source: Value): ValueIterator {
  const iterator = asIterator(thread, source);
  if (!iterator) throw typeError(`cannot unpack non-iterable ${typeName(source)} object`);
  return iterator;
}

/** The items in a new array, of which there must be just so many. */
export function unpacked(thread: Thread, source: Value, count: number): Value[] {
  if (source instanceof List && source.items.length === count) return source.items.slice();
  const iterator = iteratorToUnpack(thread, source);
  const items = noValues();
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
    if (items.push(item) <= count) continue;
    const got = source instanceof Sequence || source instanceof Dict ? `, got ${source.size()}` : '';
    throw valueError(`too many values to unpack (expected ${count}${got})`);
  }
  if (items.length < count)
    throw valueError(`not enough values to unpack (expected ${count}, got ${items.length})`);
  return items;
}
