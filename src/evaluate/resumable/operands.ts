/** What each plain node evaluates before it acts, in its order. */
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { forEachChild } from '../../syntax/walk.js';
import { CLASS_BUILDER, describeCallee, loneStarOf } from '../arguments.js';
import type { NodeBuilder, SteppedStatement } from '../builder.js';
import { decoratorOperands } from '../decorators.js';
import type { Evaluate, Frame, Node } from '../nodes.js';
import { asBinary } from '../operators.js';
import { rangeStopOf } from '../ranges.js';
import { keywordsOf, spread } from '../spreading.js';
import { defaultsOf } from './plan.js';
import type { Spillable } from './spilling.js';

export function operandsOf(builder: NodeBuilder, node: ast.Expression): Spillable[] {
  const { thread } = builder;
  switch (node.kind) {
    case 'List':
    case 'Tuple':
      return itemOperands(thread, node.items);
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

function spreadAs(value: ast.Expression, copy: (frame: Frame, value: Value) => Value): Spillable {
  return { kind: 'Spread', value, copy };
}

function itemOperands(thread: Thread, items: readonly ast.Expression[]): Spillable[] {
  const copy = (_frame: Frame, value: Value): Value => new List(spread(thread, value));
  return items.map((item) => (item.kind === 'Starred' ? spreadAs(item.value, copy) : item));
}

function keywordOperands(thread: Thread, keywords: readonly ast.Keyword[], blame: Node<string>): Spillable[] {
  const copy = (frame: Frame, mapping: Value): Value =>
    new Dict().merge(
      thread,
      keywordsOf(thread, mapping, () => blame(frame)),
    );
  return keywords.map(({ name, value }) => (name === undefined ? spreadAs(value, copy) : value));
}

/** `callee` gives what has been evaluated already, for a message. */
export function argumentOperands({ thread }: NodeBuilder, node: ast.Call, callee: Evaluate): Spillable[] {
  const star = loneStarOf(node);
  return [
    ...(star ? [star.value] : itemOperands(thread, node.args)),
    ...keywordOperands(thread, node.keywords ?? [], (frame) => describeCallee(thread, callee(frame))),
  ];
}

export function definitionOperands(builder: NodeBuilder, node: SteppedStatement): Spillable[] {
  if (node.kind === 'Function') return [...decoratorOperands(builder, node), ...defaultsOf(node)];
  if (node.kind !== 'Class') return [];
  return [
    ...decoratorOperands(builder, node),
    ...itemOperands(builder.thread, node.bases ?? []),
    ...keywordOperands(builder.thread, node.keywords ?? [], () => CLASS_BUILDER),
  ];
}
