/** The shortcuts for subscripts. Each leaves to `general` whatever is not its one case. */
import { Dict } from '../runtime/dict.js';
import { List } from '../runtime/list.js';
import { Sequence } from '../runtime/sequence.js';
import type { Site } from '../runtime/site.js';
import { Text } from '../runtime/text.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/value.js';

export type ReadItem = (container: Value, key: Value) => Value;
export type WriteItem = (container: Value, key: Value, item: Value) => void;

/** A negative index counts from the end. The result may still be out of range. */
function fromStart(index: number, length: number): number {
  return index < 0 ? index + length : index;
}

export function fromSequence(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !(container instanceof Sequence)) return general(container, key);
    const { items } = container;
    const index = fromStart(key, items.length);
    return index >= 0 && index < items.length ? items[index] : general(container, key);
  };
}

export function fromShortStr(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || typeof container !== 'string') return general(container, key);
    const index = fromStart(key, container.length);
    return index >= 0 && index < container.length ? container[index] : general(container, key);
  };
}

export function fromText(thread: Thread, site: Site, general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !(container instanceof Text)) return general(container, key);
    const index = fromStart(key, container.length);
    thread.site = site;
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
  };
}

export function fromDict(thread: Thread, site: Site, general: ReadItem): ReadItem {
  return (container, key) => {
    thread.site = site;
    return container instanceof Dict ? container.getItem(thread, key) : general(container, key);
  };
}

export function intoList(general: WriteItem): WriteItem {
  return (container, key, item) => {
    if (typeof key !== 'number' || !(container instanceof List)) return general(container, key, item);
    const { items } = container;
    const index = fromStart(key, items.length);
    if (index >= 0 && index < items.length) items[index] = item;
    else general(container, key, item);
  };
}

export function intoDict(thread: Thread, site: Site, general: WriteItem): WriteItem {
  return (container, key, item) => {
    thread.site = site;
    if (container instanceof Dict) container.set(thread, key, item);
    else general(container, key, item);
  };
}
