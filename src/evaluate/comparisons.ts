import { compare } from '../runtime/operations/compare.js';
import { contains } from '../runtime/operations/items.js';
import type { ComparisonOperator, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { NodeBuilder } from './builder.js';
import { buildCollection } from './displays.js';
import { applying, type Node, type Test } from './nodes.js';

/** The general comparison, which may give any value. `finish` turns that into what the parent wants. */
export function buildCompare<Result>(
  builder: NodeBuilder,
  node: { readonly operator: ComparisonOperator; readonly span: Span },
  finish: (value: Value) => Result,
): (a: Value, b: Value) => Result {
  const { thread } = builder;
  const { operator } = node;
  const site = builder.site(node);
  return (a, b) => {
    thread.site = site;
    return finish(compare(thread, operator, a, b));
  };
}

export function buildComparison<Result>(
  builder: NodeBuilder,
  node: ast.Comparison,
  finish: (value: Value) => Result,
): Node<Result> {
  return applying(
    buildCompare(builder, node, finish),
    builder.expression(node.left),
    builder.expression(node.right),
  );
}

export function buildMembership(builder: NodeBuilder, node: ast.Membership, search = contains): Test {
  const { thread } = builder;
  const item = builder.expression(node.item);
  const container = buildCollection(builder, node.container);
  const site = builder.site(node);
  return (frame) => {
    const sought = item.read(frame);
    const searched = container.read(frame);
    thread.site = site;
    return search(thread, searched, sought);
  };
}
