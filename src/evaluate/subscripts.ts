import { getItem, setItem } from '../runtime/items.js';
import { List } from '../runtime/list.js';
import { Sequence } from '../runtime/sequence.js';
import type { Site } from '../runtime/site.js';
import { Slice } from '../runtime/slice.js';
import { isStr, Text } from '../runtime/text.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { Computed, Constant, type Evaluate, type Operand } from './nodes.js';

export type ReadItem = (container: Value, key: Value) => Value;
export type WriteItem = (container: Value, key: Value, item: Value) => void;

/** A negative index counts from the end. The result may still be out of range. */
function fromStart(index: number, length: number): number {
  return index < 0 ? index + length : index;
}

function fromSequence(general: ReadItem): ReadItem {
  return (container, key) => {
    if (typeof key !== 'number' || !(container instanceof Sequence)) return general(container, key);
    const { items } = container;
    const index = fromStart(key, items.length);
    return index >= 0 && index < items.length ? items[index] : general(container, key);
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
    if (typeof key !== 'number' || !(container instanceof Text)) return general(container, key);
    const index = fromStart(key, container.length);
    thread.site = site;
    return index >= 0 && index < container.length ? container.at(index) : general(container, key);
  };
}

/** `container[key]`, for values of these operands. */
export function buildReadItem(builder: Builder, site: Site, container: Operand, key: Operand): ReadItem {
  const { thread } = builder;
  const general: ReadItem = (object, subscript) => {
    thread.site = site;
    return getItem(thread, object, subscript);
  };
  const sample = builder.sampleOf(container);
  if (typeof builder.sampleOf(key) !== 'number') return general;
  if (sample instanceof Sequence) return fromSequence(general);
  // A str that is being built up is short at first.
  return isStr(sample)
    ? typeof sample === 'string'
      ? fromShortStr(fromText(thread, site, general))
      : fromText(thread, site, fromShortStr(general))
    : general;
}

/** `item => container[key]`, for values of this operand. */
export function buildWriteItem(builder: Builder, site: Site, container: Operand): WriteItem {
  const { thread } = builder;
  const general: WriteItem = (object, key, item) => {
    thread.site = site;
    setItem(thread, object, key, item);
  };
  if (!(builder.sampleOf(container) instanceof List)) return general;
  return (list, key, item) => {
    if (typeof key !== 'number' || !(list instanceof List)) return general(list, key, item);
    const index = fromStart(key, list.items.length);
    if (index >= 0 && index < list.items.length) list.items[index] = item;
    else general(list, key, item);
  };
}

/** What stands between the brackets. */
export function buildKey(builder: Builder, node: ast.Index | ast.Slice): Operand {
  if (node.kind === 'Index') return builder.expression(node.index);
  const start = node.start ? builder.expression(node.start) : new Constant(null);
  const stop = node.stop ? builder.expression(node.stop) : new Constant(null);
  return new Computed((frame) => new Slice(start.read(frame), stop.read(frame)));
}

export function buildSubscript(builder: Builder, node: ast.Index | ast.Slice): Evaluate {
  const container = builder.expression(node.object);
  const key = buildKey(builder, node);
  const readItem = buildReadItem(builder, builder.site(node), container, key);
  return (frame) => readItem(container.read(frame), key.read(frame));
}
