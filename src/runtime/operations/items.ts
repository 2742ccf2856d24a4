/** Subscripts and `in`. */
import { equals } from './compare.js';
import { typeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { attemptIterator, forEach } from './iterate.js';
import { mayBeSequence } from '../values/sequence.js';
import { checkIndexFits } from '../values/slice.js';
import { strContains, strItem } from '../values/str.js';
import { isStr } from '../values/text.js';
import type { Thread } from '../thread.js';
import { Type, typeName, typeType } from '../values/type.js';
import { isObject, type Value } from '../values/value.js';
import { asIndex } from './convert.js';
import { call } from '../calls/call.js';

/** `container[key]` */
export function getItem(thread: Thread, container: Value, key: Value): Value {
  const item = isObject(container) ? container.getItem?.(thread, key) : undefined;
  if (item !== undefined) return item;
  if (isStr(container)) return strItem(thread, container, key);
  if (!(container instanceof Type)) throw typeError(`'${typeName(container)}' object is not subscriptable`);
  const hook = container.ownAttribute?.(thread, '__class_getitem__');
  if (hook !== undefined) return call(thread, hook, [key]);
  if (container === typeType || thread.library.python.hasAttribute(container, '__class_getitem__')) {
    throw unsupported(`the generic alias '${container.name}[...]'`);
  }
  throw typeError(`type '${container.name}' is not subscriptable`);
}

/** `container[key] = item` */
export function setItem(thread: Thread, container: Value, key: Value, item: Value): void {
  if (isObject(container) && container.setItem?.(thread, key, item)) return;
  // CPython converts the index before it finds that a container cannot be changed.
  if (typeof key === 'bigint' && mayBeSequence(container)) checkIndexFits(key);
  throw typeError(`'${typeName(container)}' object does not support item assignment`);
}

/** `del container[key]` */
export function deleteItem(thread: Thread, container: Value, key: Value): void {
  if (isObject(container) && container.deleteItem?.(thread, key)) return;
  // CPython has other words where it has tried the key as the index of a sequence.
  const index = mayBeSequence(container) ? asIndex(thread, key) : undefined;
  if (index !== undefined) checkIndexFits(index);
  const verb = index === undefined ? 'does not' : "doesn't";
  throw typeError(`'${typeName(container)}' object ${verb} support item deletion`);
}

/** `item in container` */
export function contains(thread: Thread, container: Value, item: Value): boolean {
  const answer = isObject(container) ? container.contains?.(thread, item) : undefined;
  if (answer !== undefined) return answer;
  if (isStr(container)) return strContains(thread, container, item);
  const iterator = attemptIterator(thread, container);
  if (!iterator) throw typeError(`argument of type '${typeName(container)}' is not a container or iterable`);
  return forEach(thread, iterator, (candidate) => equals(thread, candidate, item));
}
