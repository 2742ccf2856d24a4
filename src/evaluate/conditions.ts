/** Truth: tests, `and`, `or`, `not` and the conditional. */
import { isTruthy } from '../runtime/convert.js';
import type { Value } from '../runtime/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { buildComparingCondition, buildMembership } from './comparisons.js';
import { Condition, type Evaluate, type Test } from './nodes.js';

function buildTruth(builder: Builder, node: ast.Expression): (value: Value) => boolean {
  const { thread } = builder;
  const site = builder.site(node);
  return (value) => {
    thread.site = site;
    return isTruthy(thread, value);
  };
}

export function buildCondition(builder: Builder, expression: ast.Expression): Condition {
  const node = ungrouped(expression);
  if (node.kind === 'Comparison') return buildComparingCondition(builder, node, buildTruth(builder, node));
  return Condition.computed(buildTest(builder, node));
}

export function buildTest(builder: Builder, node: ast.Expression): Test {
  switch (node.kind) {
    case 'Membership':
      return buildMembership(builder, node);
    case 'Not': {
      const operand = builder.condition(node.operand);
      return (frame) => !operand.holds(frame);
    }
    case 'Logical':
      return buildLogicalTest(builder, node);
    case 'Conditional': {
      // Like CPython, this asks each value for its truth only once.
      const test = builder.condition(node.test);
      const consequent = builder.condition(node.consequent);
      const alternative = builder.condition(node.alternative);
      return (frame) => (test.holds(frame) ? consequent : alternative).holds(frame);
    }
    default: {
      const operand = builder.expression(node);
      const truth = buildTruth(builder, node);
      return (frame) => {
        const value = operand.read(frame);
        return value === true || (value !== false && truth(value));
      };
    }
  }
}

function buildLogicalTest(builder: Builder, node: ast.Logical): Test {
  const operands = node.operands.map((operand) => builder.condition(operand));
  const decisive = node.operator === 'or';
  return (frame) => {
    for (let index = 0; index < operands.length; index++)
      if (operands[index].holds(frame) === decisive) return decisive;
    return !decisive;
  };
}

export function buildLogical(builder: Builder, node: ast.Logical): Evaluate {
  const operands = node.operands.map((operand) => builder.expression(operand));
  const truth = buildTruth(builder, node);
  const decisive = node.operator === 'or';
  const last = operands.length - 1;
  return (frame) => {
    for (let index = 0; index < last; index++) {
      const value = operands[index].read(frame);
      if (truth(value) === decisive) return value;
    }
    return operands[last].read(frame);
  };
}

export function buildConditional(builder: Builder, node: ast.Conditional): Evaluate {
  const test = builder.condition(node.test);
  const consequent = builder.expression(node.consequent);
  const alternative = builder.expression(node.alternative);
  return (frame) => (test.holds(frame) ? consequent : alternative).read(frame);
}
