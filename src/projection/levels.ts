import type * as ast from '../syntax/ast.js';
import { ARITHMETIC_LEVEL } from '../syntax/operators.js';

/** Python's levels, loosest first. Those of `ARITHMETIC_LEVEL` start at `arithmetic`. */
export const LEVEL = {
  yield: -2,
  named: -1,
  conditional: 0,
  or: 1,
  and: 2,
  not: 3,
  comparison: 4,
  arithmetic: 5,
  unary: 11,
  power: 12,
  await: 13,
  primary: 14,
} as const;

export function arithmeticLevel(operator: ast.ArithmeticOperator): number {
  return LEVEL.arithmetic + ARITHMETIC_LEVEL[operator];
}

export function levelOf(node: ast.Expression): number {
  switch (node.kind) {
    case 'Yield':
    case 'YieldFrom':
      return LEVEL.yield;
    case 'NamedExpression':
      return LEVEL.named;
    case 'Lambda':
    case 'Conditional':
      return LEVEL.conditional;
    case 'Logical':
      return LEVEL[node.operator];
    case 'Not':
      return LEVEL.not;
    case 'Comparison':
    case 'ComparisonChain':
    case 'Identity':
    case 'Membership':
      return LEVEL.comparison;
    case 'Arithmetic':
      return arithmeticLevel(node.rest[0].operator);
    case 'Unary':
      return LEVEL.unary;
    case 'Power':
      return LEVEL.power;
    case 'Await':
      return LEVEL.await;
    default:
      return LEVEL.primary;
  }
}
