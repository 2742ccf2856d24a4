/** The operators of standard EML, as the rules that the parser's precedence climbing reads. */
import type * as ast from './ast.js';
import { mergeRules, PRECEDENCE, type InfixRule, type PrefixRule, type Rules } from './rules.js';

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

export function comparison(written: ast.ComparisonOperator | ast.IdentityOperator | '='): InfixRule {
  const operator = written === '=' ? '==' : written;
  const loneEquals = written === '=' ? ({ loneEquals: true } as const) : undefined;
  return {
    spelling: written.split(' '),
    precedence: PRECEDENCE.comparison,
    associativity: 'none',
    link: { operator, ...loneEquals },
    expand: (left, right, span) =>
      operator === 'is' || operator === 'is not'
        ? { kind: 'Identity', span, operator, left, right }
        : { kind: 'Comparison', span, operator, left, right, ...loneEquals },
  };
}

const membership: InfixRule = {
  spelling: ['in'],
  precedence: PRECEDENCE.membership,
  associativity: 'none',
  expand: (item, container, span) => ({ kind: 'Membership', span, item, container }),
};

export function arithmetic(operator: ast.ArithmeticOperator, precedence: number): InfixRule {
  return {
    spelling: [operator],
    precedence,
    associativity: 'left',
    expand: (first, operand, span) => ({ kind: 'Arithmetic', span, first, rest: [{ operator, operand }] }),
  };
}

const not: PrefixRule = {
  precedence: PRECEDENCE.not,
  expand: (operand, span) => ({ kind: 'Not', span, operand }),
};

/** The rule for a sign, which standard EML has only before a number literal. */
export function sign(operator: ast.UnaryOperator): PrefixRule {
  return {
    precedence: PRECEDENCE.sign,
    expand: (operand, span) => ({ kind: 'Unary', span, operator, operand }),
  };
}

export const STANDARD_RULES: Rules = mergeRules(new Set(), [
  {
    infix: [
      logical('or'),
      logical('and'),
      ...(['<', '>', '<=', '>=', '==', '!=', '='] as const).map(comparison),
      membership,
      ...(['+', '-'] as const).map((operator) => arithmetic(operator, PRECEDENCE.sum)),
      ...(['*', '/', '%'] as const).map((operator) => arithmetic(operator, PRECEDENCE.product)),
    ],
    prefix: new Map([['not', not]]),
  },
]);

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
