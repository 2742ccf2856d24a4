/**
 * The resumable form of a node that evaluates its operands in order and then acts: the operands go into spare slots,
 * and the plain node runs on those. So what the node means is written only once.
 */
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { Frame } from '../nodes.js';
import type { ResumableBuilder } from './builder.js';
import { PAUSED, type Pausing, type Resumable, type Scheduler } from './scheduler.js';

export type Spillable =
  | ast.Expression
  /** What follows `*` or `**`. It is spread into a copy at once, as the operands after it could change it. */
  | {
      readonly kind: 'Spread';
      readonly value: ast.Expression;
      readonly copy: (frame: Frame, value: Value) => Value;
    }
  /** An expression whose own operands have been spilled already. */
  | { readonly kind: 'Prepared'; readonly value: ast.Expression };

export function expressionOf(operand: Spillable): ast.Expression {
  return operand.kind === 'Spread' || operand.kind === 'Prepared' ? operand.value : operand;
}

/** `first`, and then `next` with its result. */
export function andThen<First, Result>(
  scheduler: Scheduler,
  first: Resumable<First>,
  next: (frame: Frame, value: First) => Pausing<Result>,
): Resumable<Result> {
  return (frame) => {
    const value = first(frame);
    return value === PAUSED ? scheduler.pauseWith(next, frame, undefined) : next(frame, value);
  };
}

/** Spills the operands as far as the last that can pause. The node that `build` gives evaluates the rest. */
export function withOperands<Result>(
  builder: ResumableBuilder,
  operands: readonly Spillable[],
  build: (inner: ResumableBuilder) => Resumable<Result>,
): Resumable<Result> {
  const count = operands.findLastIndex((operand) => builder.plan.pauses(expressionOf(operand))) + 1;
  const spilled = operands
    .slice(0, count)
    .map((operand, index) => (index < count - 1 ? operand : expressionOf(operand)));
  return spilling(builder, spilled, build);
}

/** Spills all these operands, but for literals, which nothing can change. */
export function spilling<Result>(
  builder: ResumableBuilder,
  operands: readonly Spillable[],
  build: (inner: ResumableBuilder) => Resumable<Result>,
): Resumable<Result> {
  const { scheduler, spareSlot: base } = builder;
  const spilled = operands.filter(
    ({ kind }) => kind !== 'Number' && kind !== 'String' && kind !== 'Constant',
  );
  const inner = builder.reserving(spilled.length);
  const nodes = spilled.map((operand, index) => {
    const node = buildOperand(inner, operand);
    builder.plain.spills.set(expressionOf(operand), base + index);
    return node;
  });
  const act = build(inner);
  if (nodes.length === 0) return act;
  const resume = (frame: Frame, value: Value, index: number): Pausing<Result> => {
    frame[base + index] = value;
    return from(frame, index + 1);
  };
  const from = (frame: Frame, start: number): Pausing<Result> => {
    for (let index = start; index < nodes.length; index++) {
      const value = nodes[index](frame);
      if (value === PAUSED) return scheduler.pauseWith(resume, frame, index);
      frame[base + index] = value;
    }
    return act(frame);
  };
  if (nodes.length > 1) return (frame) => from(frame, 0);
  const [only] = nodes;
  return (frame) => {
    const value = only(frame);
    if (value === PAUSED) return scheduler.pauseWith(resume, frame, 0);
    frame[base] = value;
    return act(frame);
  };
}

function buildOperand(builder: ResumableBuilder, operand: Spillable): Resumable<Value> {
  const { plain } = builder;
  if (operand.kind === 'Prepared') return plain.compute(operand.value).evaluate;
  if (operand.kind !== 'Spread') return builder.expression(operand);
  const site = plain.site(operand.value);
  return andThen(builder.scheduler, builder.expression(operand.value), (frame, value) => {
    plain.thread.site = site;
    return operand.copy(frame, value);
  });
}
