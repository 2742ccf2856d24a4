/** Truth: tests, `and`, `or`, `not` and the conditional. */
import { isTruthy } from '../runtime/operations/convert.js';
import type { Value } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import {
  buildComparison,
  buildComparisonChain,
  buildIdentity,
  buildMembership,
  type ChainEndings,
} from './comparisons.js';
import type { Evaluate, Test } from './nodes.js';

export function buildTruth(builder: NodeBuilder, node: ast.Expression): (value: Value) => boolean {
  const { thread } = builder;
  const site = builder.site(node);
  return (value) => {
    thread.site = site;
    return isTruthy(thread, value);
  };
}

/** Like CPython, this asks each comparison of a chain for its truth only once. */
export function asTruth(builder: NodeBuilder, node: ast.ComparisonChain): ChainEndings<boolean> {
  return { last: buildTruth(builder, node), early: () => false };
}

export function buildTest(builder: NodeBuilder, expression: ast.Expression): Test {
  const node = ungrouped(expression);
  switch (node.kind) {
    case 'Comparison':
      return buildComparison(builder, node, buildTruth(builder, node));
    case 'Membership':
      return buildMembership(builder, node);
    case 'Identity':
      return buildIdentity(builder, node);
    case 'ComparisonChain':
      return buildComparisonChain(builder, node, asTruth(builder, node));
    case 'Not': {
      const operand = builder.condition(node.operand);
      return (frame) => !operand(frame);
    }
    case 'Logical':
      return buildLogicalTest(builder, node);
    case 'Conditional': {
      // Like CPython, this asks each value for its truth only once.
      const test = builder.condition(node.test);
      const consequent = builder.condition(node.consequent);
      const alternative = builder.condition(node.alternative);
      return (frame) => (test(frame) ? consequent(frame) : alternative(frame));
    }
    default: {
      const operand = builder.expression(node);
      const truth = buildTruth(builder, node);
      return (frame) => {
        const value = operand.read(frame);
        return typeof value === 'object' ? truth(value) : Boolean(value);
      };
    }
  }
}

function buildLogicalTest(builder: NodeBuilder, node: ast.Logical): Test {
  const operands = node.operands.map((operand) => builder.condition(operand));
  const decisive = node.operator === 'or';
  return (frame) => {
    for (let index = 0; index < operands.length; index++)
      if (operands[index](frame) === decisive) return decisive;
    return !decisive;
  };
}

export function buildLogical(builder: NodeBuilder, node: ast.Logical): Evaluate {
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

export function buildConditional(builder: NodeBuilder, node: ast.Conditional): Evaluate {
  const test = builder.condition(node.test);
  const consequent = builder.expression(node.consequent);
  const alternative = builder.expression(node.alternative);
  return (frame) => (test(frame) ? consequent.read(frame) : alternative.read(frame));
}
