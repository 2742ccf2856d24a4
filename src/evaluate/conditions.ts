/** Truth: tests, `and`, `or`, `not` and the conditional. */
import { isTruthy } from '../runtime/convert.js';
import type { Value } from '../runtime/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { buildComparison, buildMembership } from './comparisons.js';
import type { Evaluate, Test } from './nodes.js';

function buildTruth(builder: Builder, node: ast.Expression): (value: Value) => boolean {
  const { thread } = builder;
  const site = builder.site(node);
  return (value) => {
    thread.site = site;
    return isTruthy(thread, value);
  };
}

export function buildTest(builder: Builder, expression: ast.Expression): Test {
  const node = ungrouped(expression);
  switch (node.kind) {
    case 'Comparison':
      return buildComparison(builder, node, buildTruth(builder, node));
    case 'Membership':
      return buildMembership(builder, node);
    case 'Not': {
      const operand = builder.test(node.operand);
      return (frame) => !operand(frame);
    }
    case 'Logical':
      return buildLogicalTest(builder, node);
    case 'Conditional': {
      // Like CPython, this asks each value for its truth only once.
      const [test, consequent, alternative] = [node.test, node.consequent, node.alternative].map((part) =>
        builder.test(part),
      );
      return (frame) => (test(frame) ? consequent(frame) : alternative(frame));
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
  const tests = node.operands.map((operand) => builder.test(operand));
  const decisive = node.operator === 'or';
  if (tests.length === 2) {
    const [first, second] = tests;
    return decisive ? (frame) => first(frame) || second(frame) : (frame) => first(frame) && second(frame);
  }
  return (frame) => {
    for (let index = 0; index < tests.length; index++) if (tests[index](frame) === decisive) return decisive;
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
  const test = builder.test(node.test);
  const consequent = builder.expression(node.consequent);
  const alternative = builder.expression(node.alternative);
  return (frame) => (test(frame) ? consequent : alternative).read(frame);
}
