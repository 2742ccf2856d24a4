import type * as ast from '../syntax/ast.js';
import { ARITHMETIC_LEVEL } from '../syntax/operators.js';
import { listComprehension } from '../syntax/python/comprehensions.js';
import type { Span } from '../syntax/source.js';
import type { BinaryOperator, ExpressionBuilder } from './builder.js';
import { checkedName, listOf, oneOf, type NodeIntake } from './node-intake.js';
import type { PartBuilder } from './part-builder.js';

const COMPARISONS = ['<', '>', '<=', '>=', '==', '!='];

export function expressionBuilder(parts: PartBuilder, freshName: () => string): ExpressionBuilder {
  const { node, take } = parts;
  const bounds = (...[start, stop, step]: (ast.Expression | undefined)[]) => ({
    start: take.optional(start),
    stop: take.optional(stop),
    step: take.optional(step),
  });
  return {
    ...displayBuilder(parts),
    ...operatorBuilder(parts),
    ...comprehensionBuilder(parts),
    name: (name) => node({ kind: 'Name', name: checkedName(name) }),
    fresh: () => node({ kind: 'Name', name: freshName(), fresh: true }),
    builtin: (name) => node({ kind: 'Name', name: checkedName(name), builtin: true }),
    value: (value) => literal(value, parts.place()),
    call: (callee, args, keywords) =>
      node({
        kind: 'Call',
        callee: take.expression(callee),
        args: take.expressions(args),
        ...parts.keywords(keywords),
      }),
    attribute: (object, name) =>
      node({ kind: 'Attribute', object: take.expression(object), name: checkedName(name) }),
    index: (object, index) =>
      node({ kind: 'Index', object: take.expression(object), index: take.expression(index) }),
    slice: (object, ...given) =>
      node({ kind: 'Slice', object: take.expression(object), ...bounds(...given) }),
    sliceItem: (...given) => node({ kind: 'SliceItem', ...bounds(...given) }),
    lambda: (parameters, body) =>
      node({ kind: 'Lambda', ...parts.parameters(parameters), body: take.expression(body) }),
    unpack: (targets) => node({ kind: 'Unpack', targets: take.starrableTargets(targets) }),
  };
}

function displayBuilder({ node, take }: PartBuilder) {
  return {
    group: (inner) => node({ kind: 'Group', inner: take.expression(inner) }),
    list: (items) => node({ kind: 'List', items: take.expressions(items) }),
    tuple: (items) => node({ kind: 'Tuple', items: take.expressions(items) }),
    // Python has no display for an empty set, but `{*()}`.
    set: (items) =>
      node({
        kind: 'Set',
        items:
          listOf(items, 'expressions').length > 0
            ? take.expressions(items)
            : [node({ kind: 'Starred', value: node({ kind: 'Tuple', items: [] }) })],
      }),
    dict: (given) => {
      const entries = dictEntries(given, take);
      return entries.every(hasKey) ? node({ kind: 'Dict', entries }) : node({ kind: 'MergedDict', entries });
    },
    starred: (value) => node({ kind: 'Starred', value: take.expression(value) }),
    range: (first, last) =>
      node({ kind: 'Range', first: take.expression(first), last: take.expression(last) }),
    matrix: (data) => node({ kind: 'Matrix', data: take.expression(data) }),
  } satisfies Partial<ExpressionBuilder>;
}

type DictEntry = ast.MergedDict['entries'][number];

function dictEntries(entries: readonly DictEntry[], take: NodeIntake): DictEntry[] {
  return listOf(entries, 'entries').map(({ key, value }) => ({
    key: take.optional(key),
    value: take.expression(value),
  }));
}

function hasKey(entry: DictEntry): entry is Required<DictEntry> {
  return entry.key !== undefined;
}

function operatorBuilder(parts: PartBuilder) {
  const { node, take, place } = parts;
  return {
    unary: (operator, operand) => unary(operator, take.expression(operand), place(operand)),
    binary: (left, operator, right) =>
      binary(take.expression(left), operator, take.expression(right), place(left, right)),
    chain: (first, rest) =>
      node({
        kind: 'ComparisonChain',
        first: take.expression(first),
        rest: listOf(rest, 'comparisons', 2).map(({ operator, operand }) => ({
          operator: oneOf(operator, [...COMPARISONS, 'is', 'is not'], 'a comparison'),
          operand: take.expression(operand),
        })),
      }),
    conditional: (test, consequent, alternative) =>
      node({
        kind: 'Conditional',
        test: take.expression(test),
        consequent: take.expression(consequent),
        alternative: take.expression(alternative),
      }),
    named: (target, value) =>
      node({ kind: 'NamedExpression', target: parts.variable(target), value: take.expression(value) }),
    transpose: (operand) => node({ kind: 'Transpose', operand: take.expression(operand) }),
    await: (operand) => node({ kind: 'Await', operand: take.expression(operand) }),
    yield: (value) => node({ kind: 'Yield', value: take.optional(value) }),
    yieldFrom: (value) => node({ kind: 'YieldFrom', value: take.expression(value) }),
  } satisfies Partial<ExpressionBuilder>;
}

function comprehensionBuilder(parts: PartBuilder) {
  const { node, take } = parts;
  return {
    sum: (element, target, iterable) =>
      node({
        kind: 'Sum',
        element: take.expression(element),
        target: parts.variable(target),
        iterable: take.expression(iterable),
      }),
    listComprehension: (element, clauses) =>
      listComprehension(take.expression(element), parts.clauses(clauses), parts.place(element)),
    setComprehension: (element, clauses) =>
      node({ kind: 'SetComprehension', element: take.expression(element), clauses: parts.clauses(clauses) }),
    dictComprehension: (key, value, clauses) =>
      node({
        kind: 'DictComprehension',
        key: take.expression(key),
        value: take.expression(value),
        clauses: parts.clauses(clauses),
      }),
    generator: (element, clauses) =>
      node({
        kind: 'GeneratorExpression',
        element: take.expression(element),
        clauses: parts.clauses(clauses),
      }),
  } satisfies Partial<ExpressionBuilder>;
}

function literal(value: unknown, span: Span): ast.Expression {
  if (typeof value === 'string') return { kind: 'String', span, value };
  if (typeof value === 'boolean' || value === null) return { kind: 'Constant', span, value };
  if (value instanceof Uint8Array) {
    return { kind: 'Bytes', span, value: Array.from(value, (byte) => String.fromCharCode(byte)).join('') };
  }
  if (typeof value !== 'bigint' && (typeof value !== 'number' || !Number.isFinite(value))) {
    throw new TypeError('a value must be a string, a finite number, a BigInt, a boolean or null');
  }
  if (value < 0) return unary('-', literal(-value, span), span);
  const isFloat = typeof value === 'number' && !Number.isSafeInteger(value);
  const digits = String(value);
  return { kind: 'Number', span, text: isFloat && !/[.e]/.test(digits) ? `${digits}.0` : digits, isFloat };
}

function unary(operator: ast.UnaryOperator | 'not', operand: ast.Expression, span: Span): ast.Expression {
  if (operator === 'not') return { kind: 'Not', span, operand };
  return { kind: 'Unary', span, operator: oneOf(operator, ['-', '+', '~'], 'a unary operator'), operand };
}

function binary(
  left: ast.Expression,
  operator: BinaryOperator,
  right: ast.Expression,
  span: Span,
): ast.Expression {
  if (operator === '**') return { kind: 'Power', span, base: left, exponent: right };
  if (operator === 'in') return { kind: 'Membership', span, item: left, container: right };
  if (operator === 'not in') return unary('not', binary(left, 'in', right, span), span);
  if (operator === 'is' || operator === 'is not') return { kind: 'Identity', span, operator, left, right };
  if (operator === 'and' || operator === 'or')
    return { kind: 'Logical', span, operator, operands: [left, right] };
  if (isComparison(operator)) return { kind: 'Comparison', span, operator, left, right };
  oneOf(operator, Object.keys(ARITHMETIC_LEVEL), 'a binary operator');
  return { kind: 'Arithmetic', span, first: left, rest: [{ operator, operand: right }] };
}

function isComparison(operator: string): operator is ast.ComparisonOperator {
  return COMPARISONS.includes(operator);
}
