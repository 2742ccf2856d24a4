import { getItem, setItem } from '../runtime/items.js';
import { List } from '../runtime/list.js';
import { Sequence } from '../runtime/sequence.js';
import type { Site } from '../runtime/site.js';
import { Slice } from '../runtime/slice.js';
import { Text } from '../runtime/text.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { Operand, type Evaluate } from './nodes.js';

export function readItem(thread: Thread, site: Site, container: Value, key: Value): Value {
  if (typeof key === 'number' && key >= 0) {
    if (typeof container === 'string') {
      if (key < container.length) return container[key];
    } else if (container instanceof Sequence) {
      const { items } = container;
      if (key < items.length) return items[key];
    } else if (container instanceof Text && key < container.length) {
      thread.site = site;
      return container.at(key);
    }
  }
  thread.site = site;
  return getItem(thread, container, key);
}

export function writeItem(thread: Thread, site: Site, container: Value, key: Value, item: Value): void {
  if (typeof key === 'number' && container instanceof List && key >= 0 && key < container.items.length) {
    container.items[key] = item;
    return;
  }
  thread.site = site;
  setItem(thread, container, key, item);
}

/** What stands between the brackets. */
export function buildKey(builder: Builder, node: ast.Index | ast.Slice): Operand {
  if (node.kind === 'Index') return builder.expression(node.index);
  const start = node.start ? builder.expression(node.start) : Operand.constant(null);
  const stop = node.stop ? builder.expression(node.stop) : Operand.constant(null);
  return Operand.computed((frame) => new Slice(start.read(frame), stop.read(frame)));
}

export function buildSubscript(builder: Builder, node: ast.Index | ast.Slice): Evaluate {
  const { thread } = builder;
  const container = builder.expression(node.object);
  const key = buildKey(builder, node);
  const site = builder.site(node);
  return (frame) => readItem(thread, site, container.read(frame), key.read(frame));
}
