import type * as ast from '../syntax/ast.js';
import { isName } from '../syntax/lexer.js';
import { ARITHMETIC_LEVEL } from '../syntax/operators.js';
import type { Span } from '../syntax/source.js';
import { loopable } from '../syntax/targets.js';
import type { NodeIntake } from './node-intake.js';

/** Python's binary operators, with Python's meaning. `^` is exclusive or. */
export type BinaryOperator = ast.ArithmeticOperator | ast.ComparisonOperator | '**' | 'in' | 'and' | 'or';

/** Where a block is wanted, one statement will do. */
export type Body = ast.Statement | ast.Block;

/**
 * Makes the nodes of an expansion, each with the position of the syntax being expanded. A node that is used
 * twice is evaluated twice.
 */
export interface Builder {
  name(name: string): ast.Name;
  /** A safe integer or a BigInt gives an int, and any other number a float. */
  value(value: string | number | bigint | boolean | null): ast.Expression;
  list(items: readonly ast.Expression[]): ast.Expression;
  tuple(items: readonly ast.Expression[]): ast.Expression;
  unary(operator: ast.UnaryOperator | 'not', operand: ast.Expression): ast.Expression;
  binary(left: ast.Expression, operator: BinaryOperator, right: ast.Expression): ast.Expression;
  conditional(test: ast.Expression, consequent: ast.Expression, alternative: ast.Expression): ast.Expression;
  call(callee: ast.Expression, args: readonly ast.Expression[]): ast.Expression;
  attribute(object: ast.Expression, name: string): ast.Attribute;
  index(object: ast.Expression, index: ast.Expression): ast.Index;
  /** The target `a, b`. */
  unpack(targets: readonly ast.Target[]): ast.Target;

  /** A statement that evaluates an expression and drops the result. */
  evaluate(expression: ast.Expression): ast.Statement;
  assign(value: ast.Expression, target: ast.Target): ast.Statement;
  if(test: ast.Expression, body: Body, otherwise?: Body): ast.Statement;
  while(test: ast.Expression, body: Body): ast.Statement;
  for(target: ast.Target, iterable: ast.Expression, body: Body): ast.Statement;
  break(): ast.Statement;
  continue(): ast.Statement;
  return(value?: ast.Expression): ast.Statement;
  raise(exception?: ast.Expression): ast.Statement;
}

const COMPARISONS = ['<', '>', '<=', '>=', '==', '!='];

/** `place` gives the span for the next node. It grows as a statement is read. */
export function builderAt(place: () => Span, take: NodeIntake): Builder {
  return { ...expressionBuilder(place, take), ...statementBuilder(place, take) };
}

function expressionBuilder(place: () => Span, take: NodeIntake) {
  return {
    name: (name) => ({ kind: 'Name', span: place(), name: checkedName(name) }),
    value: (value) => literal(value, place()),
    list: (items) => ({ kind: 'List', span: place(), items: take.expressions(items) }),
    tuple: (items) => ({ kind: 'Tuple', span: place(), items: take.expressions(items) }),
    unary: (operator, operand) => unary(operator, take.expression(operand), place()),
    binary: (left, operator, right) =>
      binary(take.expression(left), operator, take.expression(right), place()),
    conditional: (test, consequent, alternative) => ({
      kind: 'Conditional',
      span: place(),
      test: take.expression(test),
      consequent: take.expression(consequent),
      alternative: take.expression(alternative),
    }),
    call: (callee, args) => ({
      kind: 'Call',
      span: place(),
      callee: take.expression(callee),
      args: take.expressions(args),
    }),
    attribute: (object, name) => ({
      kind: 'Attribute',
      span: place(),
      object: take.expression(object),
      name: checkedName(name),
    }),
    index: (object, index) => ({
      kind: 'Index',
      span: place(),
      object: take.expression(object),
      index: take.expression(index),
    }),
    unpack: (targets) => ({ kind: 'Unpack', span: place(), targets: take.targets(targets) }),
  } satisfies Partial<Builder>;
}

function statementBuilder(place: () => Span, take: NodeIntake) {
  return {
    evaluate: (expression) => ({
      kind: 'ExpressionStatement',
      span: place(),
      expression: take.expression(expression),
    }),
    assign: (value, target) => ({
      kind: 'Assign',
      span: place(),
      value: take.expression(value),
      target: take.target(target),
    }),
    if: (test, body, otherwise) => ({
      kind: 'If',
      span: place(),
      branches: [{ kind: 'Branch', span: place(), test: take.expression(test), body: take.block(body) }],
      otherwise: otherwise && take.block(otherwise),
    }),
    while: (test, body) => ({
      kind: 'While',
      span: place(),
      test: take.expression(test),
      body: take.block(body),
    }),
    for: (target, iterable, body) => ({
      kind: 'For',
      span: place(),
      target: loopable(take.target(target)),
      iterable: take.expression(iterable),
      body: take.block(body),
    }),
    break: () => ({ kind: 'Break', span: place() }),
    continue: () => ({ kind: 'Continue', span: place() }),
    return: (value) => ({ kind: 'Return', span: place(), value: value && take.expression(value) }),
    raise: (exception) => ({
      kind: 'Raise',
      span: place(),
      exception: exception && take.expression(exception),
    }),
  } satisfies Partial<Builder>;
}

function checkedName(name: string): string {
  if (typeof name === 'string' && isName(name)) return name;
  throw new TypeError(`${JSON.stringify(name)} is not a name`);
}

function literal(value: unknown, span: Span): ast.Expression {
  if (typeof value === 'string') return { kind: 'String', span, value };
  if (typeof value === 'boolean' || value === null) return { kind: 'Constant', span, value };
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
  if (['-', '+', '~'].includes(operator)) return { kind: 'Unary', span, operator, operand };
  throw new TypeError(`${JSON.stringify(operator)} is not a unary operator`);
}

function binary(
  left: ast.Expression,
  operator: BinaryOperator,
  right: ast.Expression,
  span: Span,
): ast.Expression {
  if (operator === '**') return { kind: 'Power', span, base: left, exponent: right };
  if (operator === 'in') return { kind: 'Membership', span, item: left, container: right };
  if (operator === 'and' || operator === 'or')
    return { kind: 'Logical', span, operator, operands: [left, right] };
  if (isComparison(operator)) return { kind: 'Comparison', span, operator, left, right };
  if (!Object.hasOwn(ARITHMETIC_LEVEL, operator))
    throw new TypeError(`${JSON.stringify(operator)} is not a binary operator`);
  return { kind: 'Arithmetic', span, first: left, rest: [{ operator, operand: right }] };
}

function isComparison(operator: string): operator is ast.ComparisonOperator {
  return COMPARISONS.includes(operator);
}
