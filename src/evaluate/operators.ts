import { binary, unary } from '../runtime/operations/operators.js';
import type { Thread } from '../runtime/thread.js';
import type { BinaryOperator, Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { NodeBuilder, Update } from './builder.js';
import { applying, type Evaluate } from './nodes.js';

/** A longer chain runs as a loop, so that its length costs no stack. */
const MAX_NESTED_CHAIN = 8;

export interface Operation {
  readonly operator: BinaryOperator;
  readonly span: Span;
  readonly inPlace?: boolean;
}

export interface Binary extends Operation {
  readonly left: ast.Expression;
  readonly right: ast.Expression;
}

export type Combine = (a: Value, b: Value) => Value;

/** The general operation, on two values that are already at hand. */
export function buildCombine(builder: NodeBuilder, operation: Operation): Combine {
  const { thread } = builder;
  const { operator, inPlace = false } = operation;
  const site = builder.site(operation);
  return (a, b) => {
    thread.site = site;
    return binary(thread, operator, a, b, inPlace);
  };
}

/** Each part of a chain must be the same node whenever it is asked for, as nodes serve as keys. */
const chainsButLast = new WeakMap<ast.Arithmetic, ast.Arithmetic>();

/** The last operation of a power or of a short chain, whose left operand is then the rest of the chain. */
export function asBinary(node: ast.Expression): Binary | undefined {
  const { span } = node;
  if (node.kind === 'Power') return { operator: '**', span, left: node.base, right: node.exponent };
  if (node.kind !== 'Arithmetic' || node.rest.length > MAX_NESTED_CHAIN) return undefined;
  const { operator, operand: right } = node.rest[node.rest.length - 1];
  if (node.rest.length === 1) return { operator, span, left: node.first, right };
  const rest = node.rest.slice(0, -1);
  const left = chainsButLast.get(node) ?? { ...node, rest, span: spanUpTo(node, rest.length - 1) };
  chainsButLast.set(node, left);
  return { operator, span, left, right };
}

function spanUpTo(chain: ast.Arithmetic, index: number): Span {
  return { start: chain.span.start, end: chain.rest[index].operand.span.end };
}

/** The operations of a chain, from left to right. */
export function buildLinks(builder: NodeBuilder, chain: ast.Arithmetic): Combine[] {
  return chain.rest.map(({ operator }, index) =>
    buildCombine(builder, { operator, span: spanUpTo(chain, index) }),
  );
}

export function buildArithmetic(builder: NodeBuilder, node: ast.Arithmetic | ast.Power): Evaluate {
  const last = asBinary(node);
  if (!last) return buildLongChain(builder, node as ast.Arithmetic);
  return applying(buildCombine(builder, last), builder.expression(last.left), builder.expression(last.right));
}

function buildLongChain(builder: NodeBuilder, node: ast.Arithmetic): Evaluate {
  const first = builder.expression(node.first);
  const operands = node.rest.map(({ operand }) => builder.expression(operand));
  const links = buildLinks(builder, node);
  return (frame) => {
    let result = first.read(frame);
    for (let index = 0; index < links.length; index++)
      result = links[index](result, operands[index].read(frame));
    return result;
  };
}

export function inPlaceOperation({ operator, span }: ast.Augment | ast.Overlay): Operation {
  return { operator, span, inPlace: true };
}

export function buildUpdate(builder: NodeBuilder, node: ast.Augment | ast.Overlay): Update {
  const combine = buildCombine(builder, inPlaceOperation(node));
  const { evaluate } = builder.expression(node.value);
  return (frame, current) => combine(current, evaluate(frame));
}

export function buildUnary(builder: NodeBuilder, node: ast.Unary): Evaluate {
  const { operator } = node;
  return buildApplication(builder, node, node.operand, (thread, value) => unary(thread, operator, value));
}

/** A node that applies one general operation to one operand. */
export function buildApplication(
  builder: NodeBuilder,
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
