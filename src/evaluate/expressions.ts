import { makeMatrix, transpose } from '../library/matrix/index.js';
import { perform } from '../runtime/calls/procedure.js';
import { unsupported } from '../runtime/halt.js';
import { isObject } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { buildNamedExpression } from './assignments.js';
import { buildAttribute } from './attributes.js';
import type { NodeBuilder } from './builder.js';
import { buildCall } from './calls.js';
import { AS_VALUE, buildComparison, buildComparisonChain } from './comparisons.js';
import { buildComprehension } from './comprehensions.js';
import { buildConditional, buildLogical, buildTest } from './conditions.js';
import { constantOf } from './constants.js';
import { awaiting } from './coroutines.js';
import { buildDict, buildList, buildSet, buildTuple } from './displays.js';
import { buildLambda } from './functions.js';
import { buildGeneratorExpression } from './generator-expressions.js';
import { Computed, Constant, type Evaluate, type Operand } from './nodes.js';
import { buildApplication, buildArithmetic, buildUnary } from './operators.js';
import { buildRange, buildSummation } from './ranges.js';
import { buildSliceObject, buildSubscript } from './subscripts.js';
import { buildRead } from './variables.js';

type Compound = Exclude<
  ast.Expression,
  ast.Group | ast.Name | ast.NumberLiteral | ast.StringLiteral | ast.BytesLiteral | ast.Constant
>;

export function buildExpression(builder: NodeBuilder, expression: ast.Expression): Operand {
  const node = ungrouped(expression);
  if (node.kind === 'Name') return buildRead(builder, node);
  const constant = constantOf(builder.thread, node);
  // One that is an object keeps its identity.
  if (constant !== undefined)
    return new Constant(isObject(constant) ? builder.once(node, () => constant) : constant);
  return new Computed(buildCompound(builder, node as Compound));
}

function buildCompound(builder: NodeBuilder, node: Compound): Evaluate {
  switch (node.kind) {
    case 'List':
      return buildList(builder, node);
    case 'Tuple':
      return buildTuple(builder, node);
    case 'Set':
      return buildSet(builder, node);
    case 'Dict':
    case 'MergedDict':
      return buildDict(builder, node);
    case 'Comprehension':
    case 'ListComprehension':
    case 'SetComprehension':
    case 'DictComprehension':
      return buildComprehension(builder, node);
    case 'GeneratorExpression':
      return buildGeneratorExpression(builder, node);
    case 'Lambda':
      return buildLambda(builder, node);
    case 'NamedExpression':
      return buildNamedExpression(builder, node);
    case 'Range':
      return buildRange(builder, node);
    case 'Sum':
      return buildSummation(builder, node);
    case 'Matrix':
      return buildApplication(builder, node, node.data, makeMatrix);
    case 'Transpose':
      return buildApplication(builder, node, node.operand, transpose);
    case 'Await':
      return buildApplication(builder, node, node.operand, (thread, value) =>
        perform(thread, awaiting(thread, value)),
      );
    case 'Unary':
      return buildUnary(builder, node);
    case 'Arithmetic':
    case 'Power':
      return buildArithmetic(builder, node);
    case 'Comparison':
      return buildComparison(builder, node, (value) => value);
    case 'ComparisonChain':
      return buildComparisonChain(builder, node, AS_VALUE);
    case 'Not':
    case 'Identity':
    case 'Membership':
      return buildTest(builder, node);
    case 'Logical':
      return buildLogical(builder, node);
    case 'Conditional':
      return buildConditional(builder, node);
    case 'Attribute':
      return buildAttribute(builder, node);
    case 'Call':
      return buildCall(builder, node);
    case 'Index':
    case 'Slice':
      return buildSubscript(builder, node);
    case 'SliceItem':
      return buildSliceObject(builder, node);
    case 'Starred':
    case 'Yield':
    case 'YieldFrom':
      // A star is read by its parent, and a `yield` has only a resumable form.
      throw unsupported(`${node.kind === 'Starred' ? "'*'" : "'yield'"} in this place`);
  }
}
