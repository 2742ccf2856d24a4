/** The shortcuts for subscripts. Each leaves to `general` whatever is not its one case. */
import type { ItemAccess, ReadItem, WriteItem } from '../../evaluate/builder.js';
import type { Evaluate } from '../../evaluate/nodes.js';
import { buildOptional } from '../../evaluate/subscripts.js';
import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { Slice } from '../../runtime/values/slice.js';
import { sliceStr } from '../../runtime/values/str.js';
import { isStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { isDict, isList, isText, isTuple } from '../guards.js';
import type { SampledBuilder } from '../sampled-builder.js';

type ReadSlice = (container: Value, start: Value, stop: Value) => Value;

export function hotItemAccess(
  builder: SampledBuilder,
  node: ast.Index | ast.Slice,
  general: ItemAccess,
): ItemAccess {
  const { thread } = builder;
  const { read, write } = general;
  const site = builder.site(node);
  const sample = builder.sampleOf(node.object);
  if (sample instanceof Dict)
    return { read: fromDict(thread, site, read), write: intoDict(thread, site, write) };
  if (node.kind === 'Slice' || typeof builder.sampleOf(node.index) !== 'number') return general;
  if (sample instanceof List) return { read: fromList(read), write: intoList(write) };
  if (sample instanceof Tuple) return { read: fromTuple(read), write };
  // A str that is short now may be long later.
  return isStr(sample) ? { read: fromShortStr(fromText(thread, site, read)), write } : general;
}

export function buildHotSlice(builder: SampledBuilder, node: ast.Slice): Evaluate | undefined {
  if (!isStr(builder.sampleOf(node.object))) return undefined;
  const container = builder.expression(node.object);
  const start = buildOptional(builder, node.start);
  const stop = buildOptional(builder, node.stop);
  const { read } = builder.item(node);
  const readSlice = sliceOfStr(builder.thread, builder.site(node), (object, from, to) =>
    read(object, new Slice(from, to)),
  );
  return (frame) => readSlice(container.read(frame), start.read(frame), stop.read(frame));
}

/** A negative index counts from the end. The result may still be out of range. */
function fromStart(index: number, length: number): number {
  return index < 0 ? index + length : index;
}

function fromList(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !isList(container)) return general(container, key);
    const { items } = container;
    const index = fromStart(key, items.length);
    return index >= 0 && index < items.length ? items[index] : general(container, key);
  };
}

function fromTuple(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !isTuple(container)) return general(container, key);
    const index = fromStart(key, container.length);
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
  };
}

function fromShortStr(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || typeof container !== 'string') return general(container, key);
    const index = fromStart(key, container.length);
    return index >= 0 && index < container.length ? container[index] : general(container, key);
  };
}

function fromText(thread: Thread, site: Site, general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !isText(container)) return general(container, key);
    const index = fromStart(key, container.length);
    thread.site = site;
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
  };
}

function sliceOfStr(thread: Thread, site: Site, general: ReadSlice): ReadSlice {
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

function fromDict(thread: Thread, site: Site, general: ReadItem): ReadItem {
  return (container, key) => {
    thread.site = site;
    return isDict(container) ? container.getItem(thread, key) : general(container, key);
  };
}

function intoList(general: WriteItem): WriteItem {
  return (container, key, item) => {
    if (typeof key !== 'number' || !isList(container)) return general(container, key, item);
    const { items } = container;
    const index = fromStart(key, items.length);
    if (index >= 0 && index < items.length) items[index] = item;
    else general(container, key, item);
  };
}

function intoDict(thread: Thread, site: Site, general: WriteItem): WriteItem {
  return (container, key, item) => {
    thread.site = site;
    if (isDict(container)) container.set(thread, key, item);
    else general(container, key, item);
  };
}
