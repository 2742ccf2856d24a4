import { compare, compareNumbers } from '../runtime/compare.js';
import { Instance } from '../runtime/instance.js';
import { contains } from '../runtime/items.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { buildCollection } from './displays.js';
import { Condition, type Evaluate, type Test } from './nodes.js';
import { floatOf } from './plain-arithmetic.js';

/** A comparison may give any value. `finish` turns one from the general operation into what the parent wants. */
function buildCompare<Result>(
  builder: Builder,
  node: ast.Comparison,
  finish: (value: Value) => Result,
): (a: Value, b: Value) => Result | boolean {
  const { thread } = builder;
  const { operator } = node;
  const site = builder.site(node);
  const general = (a: Value, b: Value): Result => {
    thread.site = site;
    return finish(compare(thread, operator, a, b));
  };
  if (operator !== '==' && operator !== '!=') {
    return (a, b) => {
      const x = floatOf(a);
      const y = Number.isNaN(x) ? x : floatOf(b);
      return Number.isNaN(y) ? general(a, b) : compareNumbers(operator, x, y);
    };
  }
  const whenEqual = operator === '==';
  return (a, b) => {
    if (b === null) {
      if (a === null) return whenEqual;
      if (a instanceof Instance && a.userClass.comparesByIdentity) return !whenEqual;
    } else if (typeof a === 'string' && typeof b === 'string') {
      return a === b ? whenEqual : !whenEqual;
    }
    return general(a, b);
  };
}

export function buildComparison(builder: Builder, node: ast.Comparison): Evaluate {
  const { operator } = node;
  const left = builder.expression(node.left);
  const right = builder.expression(node.right);
  const other = buildCompare(builder, node, (value) => value);
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    return typeof a === 'number' && typeof b === 'number' ? compareNumbers(operator, a, b) : other(a, b);
  };
}

export function buildComparingCondition(
  builder: Builder,
  node: ast.Comparison,
  truth: (value: Value) => boolean,
): Condition {
  const left = builder.expression(node.left);
  const right = builder.expression(node.right);
  return Condition.comparing(left, node.operator, right, buildCompare(builder, node, truth));
}

export function buildMembership(builder: Builder, node: ast.Membership): Test {
  const { thread } = builder;
  const item = builder.expression(node.item);
  const container = buildCollection(builder, node.container);
  const site = builder.site(node);
  return (frame) => {
    const sought = item.read(frame);
    const searched = container.read(frame);
    thread.site = site;
    return contains(thread, searched, sought);
  };
}
