/** What each plain node evaluates before it acts, in its order. */
import type * as ast from '../../syntax/ast.js';
import { forEachChild } from '../../syntax/walk.js';
import { loneStarOf } from '../arguments.js';
import type { NodeBuilder, SteppedStatement } from '../builder.js';
import { decoratorOperands } from '../decorators.js';
import { asBinary } from '../operators.js';
import { rangeStopOf } from '../ranges.js';
import { defaultsOf } from './plan.js';
import type { Spillable } from './spilling.js';

export function operandsOf(builder: NodeBuilder, node: ast.Expression): Spillable[] {
  switch (node.kind) {
    case 'List':
    case 'Tuple':
    case 'Set':
      return itemOperands(node.items);
    case 'Dict':
    case 'MergedDict':
      return node.entries.flatMap(({ key, value }): Spillable[] =>
        key ? [key, value] : [{ kind: 'Spread', stars: 2, value }],
      );
    case 'Range':
      return [node.first, rangeStopOf(builder, node).expression];
    case 'NamedExpression':
      return [node.value];
    case 'Lambda':
      return defaultsOf(node);
    case 'GeneratorExpression':
      return [node.clauses[0].iterable];
    default: {
      const last = asBinary(node);
      return last ? [last.left, last.right] : childExpressions(node);
    }
  }
}

/** For a node whose children are all expressions, in the order of their evaluation. */
export function childExpressions(node: ast.AnyNode): ast.Expression[] {
  const children: ast.Expression[] = [];
  forEachChild(node, (child) => void children.push(child as ast.Expression));
  return children;
}

function itemOperands(items: readonly ast.Expression[]): Spillable[] {
  return items.map((item) =>
    item.kind === 'Starred' ? { kind: 'Spread', stars: 1, value: item.value } : item,
  );
}

function keywordOperands(keywords: readonly ast.Keyword[] = []): Spillable[] {
  return keywords.map(({ name, value }) =>
    name === undefined ? { kind: 'Spread', stars: 2, value } : value,
  );
}

export function argumentOperands(node: ast.Call): Spillable[] {
  const star = loneStarOf(node);
  return [...(star ? [star.value] : itemOperands(node.args)), ...keywordOperands(node.keywords)];
}

export function definitionOperands(builder: NodeBuilder, node: SteppedStatement): Spillable[] {
  if (node.kind === 'Function') return [...decoratorOperands(builder, node), ...defaultsOf(node)];
  if (node.kind !== 'Class') return [];
  return [
    ...decoratorOperands(builder, node),
    ...itemOperands(node.bases ?? []),
    ...keywordOperands(node.keywords),
  ];
}
