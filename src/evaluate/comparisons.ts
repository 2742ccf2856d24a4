import { compare, compareNumbers } from '../runtime/compare.js';
import { Float } from '../runtime/float.js';
import { contains } from '../runtime/items.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { buildCollection } from './displays.js';
import type { Frame, Test } from './nodes.js';

/**
 * A comparison may give any value. `finish` turns one from the general operation into what the parent wants,
 * so that a condition gets a boolean without a node in between.
 */
export function buildComparison<Result>(
  builder: Builder,
  node: ast.Comparison,
  finish: (value: Value) => Result,
): (frame: Frame) => Result | boolean {
  const { thread } = builder;
  const { operator } = node;
  const left = builder.expression(node.left);
  const right = builder.expression(node.right);
  const site = builder.site(node);
  const general = (a: Value, b: Value): Result | boolean => {
    if (a instanceof Float && b instanceof Float) return compareNumbers(operator, a.value, b.value);
    thread.site = site;
    return finish(compare(thread, operator, a, b));
  };
  if (operator === '==' || operator === '!=') {
    const expected = operator === '==';
    return (frame) => {
      const a = left.read(frame);
      const b = right.read(frame);
      if (typeof a === 'number' && typeof b === 'number') return (a === b) === expected;
      if (typeof a === 'string' && typeof b === 'string') return (a === b) === expected;
      return a === null && b === null ? expected : general(a, b);
    };
  }
  const whenLess = operator === '<' || operator === '<=';
  const whenEqual = operator === '<=' || operator === '>=';
  return (frame) => {
    const a = left.read(frame);
    const b = right.read(frame);
    if (typeof a !== 'number' || typeof b !== 'number') return general(a, b);
    return a === b ? whenEqual : a < b === whenLess;
  };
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
