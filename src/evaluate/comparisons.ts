import { compare } from '../runtime/operations/compare.js';
import { isTruthy } from '../runtime/operations/convert.js';
import { isIdentical } from '../runtime/operations/identity.js';
import { contains } from '../runtime/operations/items.js';
import type { ComparisonOperator, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { NodeBuilder } from './builder.js';
import { buildCollection } from './displays.js';
import { applying, type Node, type Test } from './nodes.js';
import type { Combine } from './operators.js';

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

export function buildIdentity(builder: NodeBuilder, node: ast.Identity): Test {
  return applying(
    identityTest(builder, node.operator),
    builder.expression(node.left),
    builder.expression(node.right),
  );
}

function identityTest(
  { thread }: NodeBuilder,
  operator: ast.IdentityOperator,
): (a: Value, b: Value) => boolean {
  return operator === 'is' ? (a, b) => isIdentical(thread, a, b) : (a, b) => !isIdentical(thread, a, b);
}

/** The comparisons of a chain, from left to right. */
export function buildChainLinks(builder: NodeBuilder, { rest, span }: ast.ComparisonChain): Combine[] {
  return rest.map(({ operator }) =>
    operator === 'is' || operator === 'is not'
      ? identityTest(builder, operator)
      : buildCompare(builder, { operator, span }, (value) => value),
  );
}

/** What a chain gives: the result of its last comparison, or that of the first one that was false. */
export interface ChainEndings<Result> {
  readonly last: (value: Value) => Result;
  readonly early: (value: Value) => Result;
}

export const AS_VALUE: ChainEndings<Value> = { last: (value) => value, early: (value) => value };

export function buildComparisonChain<Result>(
  builder: NodeBuilder,
  node: ast.ComparisonChain,
  endings: ChainEndings<Result>,
): Node<Result> {
  const { thread } = builder;
  const first = builder.expression(node.first);
  const operands = node.rest.map(({ operand }) => builder.expression(operand));
  const links = buildChainLinks(builder, node);
  return (frame) => {
    for (let index = 0, left = first.read(frame); ; index++) {
      const right = operands[index].read(frame);
      const result = links[index](left, right);
      if (index === links.length - 1) return endings.last(result);
      if (!isTruthy(thread, result)) return endings.early(result);
      left = right;
    }
  };
}
