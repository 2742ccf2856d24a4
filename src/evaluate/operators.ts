import { Instance } from '../runtime/classes/instance.js';
import { binary, binaryOnceDeclined, unary } from '../runtime/operations/operators.js';
import { BINARY_METHODS } from '../runtime/classes/special-names.js';
import type { Thread } from '../runtime/thread.js';
import type { BinaryOperator, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import { arithmeticShortcut, type Combine } from './arithmetic-shortcuts.js';
import type { Builder } from './builder.js';
import { applying, Computed, type Evaluate, type Frame, type Operand } from './nodes.js';
import { specialShortcut } from './special-shortcuts.js';

/** A longer chain runs as a loop, so that its length costs no stack. */
export const MAX_NESTED_CHAIN = 8;

export interface Operation {
  readonly operator: BinaryOperator;
  readonly span: Span;
  readonly inPlace?: boolean;
}

/** The general operation, on two values that are already at hand. */
export function buildCombine(builder: Builder, operation: Operation): Combine {
  const { thread } = builder;
  const { operator, inPlace = false } = operation;
  const site = builder.site(operation);
  return (a, b) => {
    thread.site = site;
    return binary(thread, operator, a, b, inPlace);
  };
}

export function buildBinary(builder: Builder, operation: Operation, left: Operand, right: Operand): Evaluate {
  const { operator, inPlace = false } = operation;
  const general = buildCombine(builder, operation);
  const sample = builder.sampleOf(left);
  const shortcut =
    sample instanceof Instance
      ? specialShortcut(builder, left, right, {
          site: builder.site(operation),
          method: BINARY_METHODS[operator].forward,
          earlierMethod: inPlace ? BINARY_METHODS[operator].inPlace : undefined,
          general,
          finish: (result) => result,
          onceDeclined: (a, b) => binaryOnceDeclined(builder.thread, operator, a, b, inPlace),
        })
      : arithmeticShortcut(operator, sample, builder.sampleOf(right))?.(left, right, general, operator);
  return shortcut ?? applying(general, left, right, builder.isSettled);
}

/** As `buildBinary`, for a left operand that is already at hand. It is sampled under `key`. */
export function buildUpdate(
  builder: Builder,
  operation: Operation,
  key: object,
  right: Operand,
): (frame: Frame, left: Value) => Value {
  // The node takes it before it evaluates anything else, so recursion cannot get in between.
  let handed: Value = null;
  const take = new Computed(() => {
    const value = handed;
    handed = null;
    return value;
  });
  const evaluate = buildBinary(builder, operation, builder.sampled(key, take), right);
  return (frame, left) => {
    handed = left;
    return evaluate(frame);
  };
}

/** The chain as far as its first `length` operations. */
export function buildArithmetic(builder: Builder, node: ast.Arithmetic, length = node.rest.length): Operand {
  const first = builder.expression(node.first);
  const links = node.rest.slice(0, length);
  const operationOf = ({ operator, operand }: (typeof links)[number]): Operation => ({
    operator,
    span: { start: node.span.start, end: operand.span.end },
  });
  if (length <= MAX_NESTED_CHAIN) {
    return links.reduce((left, link) => {
      const right = builder.expression(link.operand);
      return builder.sampled(link, new Computed(buildBinary(builder, operationOf(link), left, right)));
    }, first);
  }
  const updates = links.map((link) =>
    buildUpdate(builder, operationOf(link), link, builder.expression(link.operand)),
  );
  return new Computed((frame) => {
    let result = first.read(frame);
    for (const update of updates) result = update(frame, result);
    return result;
  });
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
