/** The shortcuts for subscripts. Each leaves to `general` whatever is not its one case. */
import type { Site } from '../runtime/site.js';
import { sliceStr } from '../runtime/values/str.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import { isDict, isList, isText, isTuple } from './guards.js';

export type ReadItem = (container: Value, key: Value) => Value;
export type ReadSlice = (container: Value, start: Value, stop: Value) => Value;
export type WriteItem = (container: Value, key: Value, item: Value) => void;

/** A negative index counts from the end. The result may still be out of range. */
function fromStart(index: number, length: number): number {
  return index < 0 ? index + length : index;
}

export function fromList(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !isList(container)) return general(container, key);
    const { items } = container;
    const index = fromStart(key, items.length);
    return index >= 0 && index < items.length ? items[index] : general(container, key);
  };
}

export function fromTuple(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !isTuple(container)) return general(container, key);
    const index = fromStart(key, container.length);
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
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
    if (typeof key !== 'number' || !isText(container)) return general(container, key);
    const index = fromStart(key, container.length);
    thread.site = site;
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
  };
}

export function sliceOfStr(thread: Thread, site: Site, general: ReadSlice): ReadSlice {
  return (container, start, stop) => {
    if (typeof container !== 'string' && !isText(container)) return general(container, start, stop);
    const from = start === null ? 0 : start;
    const to = stop === null ? container.length : stop;
    if (typeof from !== 'number' || typeof to !== 'number' || from < 0 || from > to || to > container.length)
      return general(container, start, stop);
    thread.site = site;
    return sliceStr(thread, container, from, to);
  };
}

export function fromDict(thread: Thread, site: Site, general: ReadItem): ReadItem {
  return (container, key) => {
    thread.site = site;
    return isDict(container) ? container.getItem(thread, key) : general(container, key);
  };
}

export function intoList(general: WriteItem): WriteItem {
  return (container, key, item) => {
    if (typeof key !== 'number' || !isList(container)) return general(container, key, item);
    const { items } = container;
    const index = fromStart(key, items.length);
    if (index >= 0 && index < items.length) items[index] = item;
    else general(container, key, item);
  };
}

export function intoDict(thread: Thread, site: Site, general: WriteItem): WriteItem {
  return (container, key, item) => {
    thread.site = site;
    if (isDict(container)) container.set(thread, key, item);
    else general(container, key, item);
  };
}
