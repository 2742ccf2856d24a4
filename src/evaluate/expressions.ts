import { makeMatrix, transpose } from '../library/matrix/index.js';
import { unsupported } from '../runtime/halt.js';
import { isObject } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { buildAttribute } from './attributes.js';
import type { NodeBuilder } from './builder.js';
import { buildCall } from './calls.js';
import { buildComparison } from './comparisons.js';
import { buildComprehension, buildRange, buildSummation } from './comprehensions.js';
import { buildConditional, buildLogical, buildTest } from './conditions.js';
import { constantOf } from './constants.js';
import { awaitValue } from './coroutines.js';
import { buildDict, buildList, buildSet, buildTuple } from './displays.js';
import { Computed, Constant, type Evaluate, type Operand } from './nodes.js';
import { buildApplication, buildArithmetic, buildUnary } from './operators.js';
import { buildSubscript } from './subscripts.js';
import { buildRead } from './variables.js';

type Compound = Exclude<
  ast.Expression,
  ast.Group | ast.Name | ast.NumberLiteral | ast.StringLiteral | ast.Constant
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
      return buildDict(builder, node);
    case 'Comprehension':
      return buildComprehension(builder, node);
    case 'Range':
      return buildRange(builder, node);
    case 'Sum':
      return buildSummation(builder, node);
    case 'Matrix':
      return buildApplication(builder, node, node.data, makeMatrix);
    case 'Transpose':
      return buildApplication(builder, node, node.operand, transpose);
    case 'Await':
      return buildApplication(builder, node, node.operand, awaitValue);
    case 'Unary':
      return buildUnary(builder, node);
    case 'Arithmetic':
    case 'Power':
      return buildArithmetic(builder, node);
    case 'Comparison':
      return buildComparison(builder, node, (value) => value);
    case 'Not':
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
    default:
      throw unsupported('this expression');
  }
}
