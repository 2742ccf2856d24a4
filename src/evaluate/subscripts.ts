import { getItem, setItem } from '../runtime/operations/items.js';
import { Slice } from '../runtime/values/slice.js';
import type * as ast from '../syntax/ast.js';
import type { ItemAccess, NodeBuilder } from './builder.js';
import { Computed, Constant, type Evaluate, type Operand } from './nodes.js';

export function buildSubscript(builder: NodeBuilder, node: ast.Index | ast.Slice): Evaluate {
  const container = builder.expression(node.object);
  const key = buildKey(builder, node);
  const item = builder.item(node);
  return (frame) => item.read(container.read(frame), key.read(frame));
}

/** What stands between the brackets. */
export function buildKey(builder: NodeBuilder, node: ast.Index | ast.Slice): Operand {
  return node.kind === 'Index'
    ? builder.expression(node.index)
    : new Computed(buildSliceObject(builder, node));
}

export function buildSliceObject(builder: NodeBuilder, node: ast.Slice | ast.SliceItem): Evaluate {
  const start = buildOptional(builder, node.start);
  const stop = buildOptional(builder, node.stop);
  const step = buildOptional(builder, node.step);
  return (frame) => new Slice(start.read(frame), stop.read(frame), step.read(frame));
}

/** An expression that is `None` when it is left out. */
export function buildOptional(builder: NodeBuilder, node: ast.Expression | undefined): Operand {
  return node ? builder.expression(node) : new Constant(null);
}

export function buildItemAccess(builder: NodeBuilder, node: ast.Index | ast.Slice): ItemAccess {
  const { thread } = builder;
  const site = builder.site(node);
  return {
    read(container, key) {
      thread.site = site;
      return getItem(thread, container, key);
    },
    write(container, key, item) {
      thread.site = site;
      setItem(thread, container, key, item);
    },
  };
}
