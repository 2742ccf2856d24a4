import { binary, unary } from '../runtime/operators.js';
import type { Thread } from '../runtime/thread.js';
import type { BinaryOperator, Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { Builder } from './builder.js';
import { Operand, type Evaluate } from './nodes.js';
import {
  MIXED_CASES,
  plainAdd,
  plainDivide,
  plainModulo,
  plainMultiply,
  plainSubtract,
  type PlainCase,
} from './plain-arithmetic.js';

/** A longer chain runs as a loop, so that its length costs no stack. */
export const MAX_NESTED_CHAIN = 8;
const MAX_OFFSET_DIGITS = 9;

export type Combine = (a: Value, b: Value) => Value;

export interface Operation {
  readonly operator: BinaryOperator;
  readonly span: Span;
  readonly inPlace?: boolean;
}

const PLAIN_CASES: Partial<Record<BinaryOperator, PlainCase>> = {
  '+': plainAdd,
  '-': plainSubtract,
  '*': plainMultiply,
  '/': plainDivide,
  '%': plainModulo,
};

/** What is left once the plain case has declined. */
function buildGeneral(builder: Builder, operation: Operation): Combine {
  const { thread } = builder;
  const { operator, inPlace = false } = operation;
  const site = builder.site(operation);
  const mixed = MIXED_CASES[operator];
  return (a, b) => {
    const result = mixed?.(a, b);
    if (result !== undefined) return result;
    thread.site = site;
    return binary(thread, operator, a, b, inPlace);
  };
}

/** The operation on two values that are already at hand. */
export function buildCombine(builder: Builder, operation: Operation): Combine {
  const general = buildGeneral(builder, operation);
  const plain = PLAIN_CASES[operation.operator];
  return plain ? (a, b) => plain(a, b) ?? general(a, b) : general;
}

/** Each operator has a closure of its own, so that V8 inlines its plain case there. */
export function buildBinary(builder: Builder, operation: Operation, left: Operand, right: Operand): Evaluate {
  const general = buildGeneral(builder, operation);
  switch (operation.operator) {
    case '+':
      return (frame) => {
        const a = left.read(frame);
        const b = right.read(frame);
        return plainAdd(a, b) ?? general(a, b);
      };
    case '-':
      return (frame) => {
        const a = left.read(frame);
        const b = right.read(frame);
        return plainSubtract(a, b) ?? general(a, b);
      };
    case '*':
      return (frame) => {
        const a = left.read(frame);
        const b = right.read(frame);
        return plainMultiply(a, b) ?? general(a, b);
      };
    case '/':
      return (frame) => {
        const a = left.read(frame);
        const b = right.read(frame);
        return plainDivide(a, b) ?? general(a, b);
      };
    case '%':
      return (frame) => {
        const a = left.read(frame);
        const b = right.read(frame);
        return plainModulo(a, b) ?? general(a, b);
      };
    default:
      return (frame) => general(left.read(frame), right.read(frame));
  }
}

export function buildArithmetic(builder: Builder, node: ast.Arithmetic): Operand {
  const first = builder.expression(node.first);
  const links = node.rest.map(({ operator, operand }) => ({
    operation: { operator, span: { start: node.span.start, end: operand.span.end } },
    operand,
  }));
  if (links.length <= MAX_NESTED_CHAIN) {
    return links.reduce(
      (left, { operation, operand }) => buildLink(builder, operation, left, operand),
      first,
    );
  }
  const steps = links.map(({ operation, operand }) => ({
    combine: buildCombine(builder, operation),
    operand: builder.expression(operand),
  }));
  return Operand.computed((frame) => {
    let result = first.read(frame);
    for (const { combine, operand } of steps) result = combine(result, operand.read(frame));
    return result;
  });
}

/** `left operator right`, where a small constant that is added or subtracted needs no node of its own. */
export function buildLink(
  builder: Builder,
  operation: Operation,
  left: Operand,
  right: ast.Expression,
): Operand {
  const evaluate = buildBinary(builder, operation, left, builder.expression(right));
  const sign = operation.operator === '+' ? 1 : operation.operator === '-' ? -1 : 0;
  const isSmall = right.kind === 'Number' && !right.isFloat && right.text.length <= MAX_OFFSET_DIGITS;
  return isSmall ? left.plus((sign * Number(right.text)) | 0, evaluate) : Operand.computed(evaluate);
}

export function buildPower(builder: Builder, node: ast.Power): Evaluate {
  const operation: Operation = { operator: '**', span: node.span };
  return buildBinary(builder, operation, builder.expression(node.base), builder.expression(node.exponent));
}

export function buildUnary(builder: Builder, node: ast.Unary): Evaluate {
  const { operator } = node;
  return buildApplication(builder, node, node.operand, (thread, value) => unary(thread, operator, value));
}

/** A node that applies one general operation to one operand. */
export function buildApplication(
  builder: Builder,
  node: ast.Expression,
  operandNode: ast.Expression,
  apply: (thread: Thread, value: Value) => Value,
): Evaluate {
  const { thread } = builder;
  const operand = builder.expression(operandNode);
  const site = builder.site(node);
  return (frame) => {
    const value = operand.read(frame);
    thread.site = site;
    return apply(thread, value);
  };
}
