import { Dict } from '../runtime/values/dict.js';
import { getItem, setItem } from '../runtime/operations/items.js';
import { List } from '../runtime/values/list.js';
import type { Site } from '../runtime/site.js';
import { Slice } from '../runtime/values/slice.js';
import { isStr } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { Computed, Constant, type Evaluate, type Operand } from './nodes.js';
import {
  fromDict,
  fromList,
  fromShortStr,
  fromText,
  fromTuple,
  intoDict,
  intoList,
  sliceOfStr,
  type ReadItem,
  type ReadSlice,
  type WriteItem,
} from './subscript-shortcuts.js';

/** `container[key]`, for values of these operands. */
export function buildReadItem(builder: Builder, site: Site, container: Operand, key: Operand): ReadItem {
  const { thread } = builder;
  const general: ReadItem = (object, subscript) => {
    thread.site = site;
    return getItem(thread, object, subscript);
  };
  const sample = builder.sampleOf(container);
  if (sample instanceof Dict) return fromDict(thread, site, general);
  if (typeof builder.sampleOf(key) !== 'number') return general;
  if (sample instanceof List) return fromList(general);
  if (sample instanceof Tuple) return fromTuple(general);
  // A str that is short now may be long later.
  return isStr(sample) ? fromShortStr(fromText(thread, site, general)) : general;
}

/** `item => container[key]`, for values of this operand. */
export function buildWriteItem(builder: Builder, site: Site, container: Operand): WriteItem {
  const { thread } = builder;
  const general: WriteItem = (object, key, item) => {
    thread.site = site;
    setItem(thread, object, key, item);
  };
  const sample = builder.sampleOf(container);
  if (sample instanceof Dict) return intoDict(thread, site, general);
  return sample instanceof List ? intoList(general) : general;
}

/** What stands between the brackets. */
export function buildKey(builder: Builder, node: ast.Index | ast.Slice): Operand {
  if (node.kind === 'Index') return builder.expression(node.index);
  const start = buildBound(builder, node.start);
  const stop = buildBound(builder, node.stop);
  return new Computed((frame) => new Slice(start.read(frame), stop.read(frame)));
}

function buildBound(builder: Builder, node: ast.Expression | undefined): Operand {
  return node ? builder.expression(node) : new Constant(null);
}

export function buildIndex(builder: Builder, node: ast.Index): Evaluate {
  const container = builder.expression(node.object);
  const key = builder.expression(node.index);
  const readItem = buildReadItem(builder, builder.site(node), container, key);
  return (frame) => readItem(container.read(frame), key.read(frame));
}

export function buildSlice(builder: Builder, node: ast.Slice): Evaluate {
  const { thread } = builder;
  const container = builder.expression(node.object);
  const start = buildBound(builder, node.start);
  const stop = buildBound(builder, node.stop);
  const site = builder.site(node);
  const general: ReadSlice = (object, from, to) => {
    thread.site = site;
    return getItem(thread, object, new Slice(from, to));
  };
  const readSlice = isStr(builder.sampleOf(container)) ? sliceOfStr(thread, site, general) : general;
  return (frame) => readSlice(container.read(frame), start.read(frame), stop.read(frame));
}
