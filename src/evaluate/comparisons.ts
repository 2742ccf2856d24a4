import { compare, compareOnceDeclined } from '../runtime/operations/compare.js';
import { contains } from '../runtime/operations/items.js';
import { COMPARISON_METHODS } from '../runtime/classes/special-names.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { comparisonShortcut, membershipShortcut } from './comparison-shortcuts.js';
import { buildCollection } from './displays.js';
import { applying, type Frame, type Test } from './nodes.js';
import { specialShortcut } from './special-shortcuts.js';

/** A comparison may give any value. `finish` turns one from the general operation into what the parent wants. */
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
  const general = (a: Value, b: Value): Result => {
    thread.site = site;
    return finish(compare(thread, operator, a, b));
  };
  const shortcut =
    specialShortcut(builder, left, right, {
      site,
      method: COMPARISON_METHODS[operator],
      general,
      finish,
      onceDeclined: (a, b) => compareOnceDeclined(thread, operator, a, b),
    }) ??
    comparisonShortcut(operator, builder.sampleOf(left), builder.sampleOf(right))?.(
      left,
      right,
      general,
      operator,
    );
  return shortcut ?? applying(general, left, right, builder.isSettled);
}

export function buildMembership(builder: Builder, node: ast.Membership): Test {
  const { thread } = builder;
  const item = builder.expression(node.item);
  const container = buildCollection(builder, node.container);
  const site = builder.site(node);
  const search = membershipShortcut(builder.sampleOf(container)) ?? contains;
  return (frame) => {
    const sought = item.read(frame);
    const searched = container.read(frame);
    thread.site = site;
    return search(thread, searched, sought);
  };
}
