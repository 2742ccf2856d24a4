/** The operators of standard EML, as the rules that the parser's precedence climbing reads. */
import type * as ast from './ast.js';
import { PRECEDENCE, type InfixRule, type PrefixRule, type Rules } from './rules.js';

/** Python's levels, loosest first. One `Arithmetic` node holds operators of one level. */
export const ARITHMETIC_LEVEL: Readonly<Record<ast.ArithmeticOperator, number>> = {
  '|': 0,
  '^': 1,
  '&': 2,
  '<<': 3,
  '>>': 3,
  '+': 4,
  '-': 4,
  '*': 5,
  '/': 5,
  '//': 5,
  '%': 5,
};

function logical(operator: 'and' | 'or'): InfixRule {
  return {
    spelling: [operator],
    precedence: PRECEDENCE[operator],
    associativity: 'left',
    expand: (left, right, span) => ({ kind: 'Logical', span, operator, operands: [left, right] }),
  };
}

function comparison(written: ast.ComparisonOperator | '='): InfixRule {
  return {
    spelling: [written],
    precedence: PRECEDENCE.comparison,
    associativity: 'none',
    expand: (left, right, span) =>
      written === '='
        ? { kind: 'Comparison', span, operator: '==', left, right, loneEquals: true }
        : { kind: 'Comparison', span, operator: written, left, right },
  };
}

const membership: InfixRule = {
  spelling: ['in'],
  precedence: PRECEDENCE.membership,
  associativity: 'none',
  expand: (item, container, span) => ({ kind: 'Membership', span, item, container }),
};

function arithmetic(operator: ast.AugmentOperator): InfixRule {
  return {
    spelling: [operator],
    precedence: operator === '+' || operator === '-' ? PRECEDENCE.sum : PRECEDENCE.product,
    associativity: 'left',
    expand: (first, operand, span) => ({ kind: 'Arithmetic', span, first, rest: [{ operator, operand }] }),
  };
}

const not: PrefixRule = {
  precedence: PRECEDENCE.not,
  expand: (operand, span) => ({ kind: 'Not', span, operand }),
};

/** The rule for a sign, which standard EML has only before a number literal. */
export function sign(operator: '+' | '-'): PrefixRule {
  return {
    precedence: PRECEDENCE.sign,
    expand: (operand, span) => ({ kind: 'Unary', span, operator, operand }),
  };
}

export const STANDARD_RULES: Rules = {
  dialect: new Set(),
  infix: [
    logical('or'),
    logical('and'),
    ...(['<', '>', '<=', '>=', '==', '!=', '='] as const).map(comparison),
    membership,
    ...(['+', '-', '*', '/', '%'] as const).map(arithmetic),
  ],
  prefix: new Map([['not', not]]),
  statements: new Map(),
  literals: [],
};

/**
 * Turns `(a + b) - c`, where no parentheses were written, into one flat chain. It takes over the list of the
 * left operand, which nothing else holds yet, so a chain is built in linear time.
 */
export function flatten(node: ast.Expression): ast.Expression {
  if (node.kind === 'Arithmetic' && node.first.kind === 'Arithmetic') {
    const { first, rest } = node.first;
    if (ARITHMETIC_LEVEL[rest[0].operator] !== ARITHMETIC_LEVEL[node.rest[0].operator]) return node;
    return { kind: 'Arithmetic', span: node.span, first, rest: append(rest, node.rest) };
  }
  if (node.kind === 'Logical') {
    const [left, ...others] = node.operands;
    if (left.kind !== 'Logical' || left.operator !== node.operator) return node;
    return { ...node, operands: append(left.operands, others) };
  }
  return node;
}

function append<Item>(list: readonly Item[], items: readonly Item[]): readonly Item[] {
  for (const item of items) (list as Item[]).push(item);
  return list;
}
