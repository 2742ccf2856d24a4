/** The forms that may leave an operand unevaluated. */
import { isTruthy } from '../../runtime/operations/convert.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { buildChainLinks, type ChainEndings } from '../comparisons.js';
import { asTruth, buildTruth } from '../conditions.js';
import type { Frame } from '../nodes.js';
import type { ResumableBuilder } from './builder.js';
import { PAUSED, type Pausing, type Resumable, type Scheduler } from './scheduler.js';
import { andThen, withOperands } from './spilling.js';

/** For a test that can pause, without its parentheses. */
export function resumableTest(builder: ResumableBuilder, node: ast.Expression): Resumable<boolean> {
  const { scheduler, plain } = builder;
  switch (node.kind) {
    case 'Not':
      return andThen(scheduler, builder.condition(node.operand), (_frame, holds) => !holds);
    case 'Logical': {
      const decisive = node.operator === 'or';
      const operands = node.operands.map((operand) => builder.condition(operand));
      return firstDecisive(scheduler, operands, (holds) => holds === decisive);
    }
    case 'Conditional':
      return choosing(builder, node, (branch) => builder.condition(branch));
    case 'ComparisonChain':
      return resumableChain(builder, node, asTruth(plain, node));
    case 'Comparison':
      return withOperands(builder, [node.left, node.right], () => plain.condition(node));
    default: {
      const truth = buildTruth(plain, node);
      return andThen(
        scheduler,
        builder.expression(node),
        (_frame, value) => value === true || (value !== false && truth(value)),
      );
    }
  }
}

export function resumableLogical(builder: ResumableBuilder, node: ast.Logical): Resumable<Value> {
  const truth = buildTruth(builder.plain, node);
  const decisive = node.operator === 'or';
  const operands = node.operands.map((operand) => builder.expression(operand));
  return firstDecisive(builder.scheduler, operands, (value) => truth(value) === decisive);
}

/** Runs the nodes in order until a result decides. The result of the last is not asked. */
export function firstDecisive<Result>(
  scheduler: Scheduler,
  nodes: readonly Resumable<Result>[],
  decides: (result: Result) => boolean,
): Resumable<Result> {
  const last = nodes.length - 1;
  const resume = (frame: Frame, result: Result, index: number): Pausing<Result> =>
    decides(result) ? result : from(frame, index + 1);
  const from = (frame: Frame, start: number): Pausing<Result> => {
    for (let index = start; index < last; index++) {
      const result = nodes[index](frame);
      if (result === PAUSED) return scheduler.pauseWith(resume, frame, index);
      if (decides(result)) return result;
    }
    return nodes[last](frame);
  };
  if (last !== 1) return last === 0 ? nodes[0] : (frame) => from(frame, 0);
  const [first, second] = nodes;
  return (frame) => {
    const result = first(frame);
    if (result === PAUSED) return scheduler.pauseWith(resume, frame, 0);
    return decides(result) ? result : second(frame);
  };
}

export function choosing<Result>(
  builder: ResumableBuilder,
  node: ast.Conditional,
  build: (branch: ast.Expression) => Resumable<Result>,
): Resumable<Result> {
  const consequent = build(node.consequent);
  const alternative = build(node.alternative);
  return andThen(builder.scheduler, builder.condition(node.test), (frame, holds) =>
    holds ? consequent(frame) : alternative(frame),
  );
}

export function resumableChain<Result>(
  builder: ResumableBuilder,
  node: ast.ComparisonChain,
  endings: ChainEndings<Result>,
): Resumable<Result> {
  const { scheduler, plain } = builder;
  const operands = node.rest.map(({ operand }) => builder.expression(operand));
  const links = buildChainLinks(plain, node);
  const from = (frame: Frame, left: Value, index: number): Pausing<Result> =>
    scheduler.after(operands[index](frame), (right) => {
      const result = links[index](left, right);
      if (index === links.length - 1) return endings.last(result);
      return isTruthy(plain.thread, result) ? from(frame, right, index + 1) : endings.early(result);
    });
  return andThen(scheduler, builder.expression(node.first), (frame, first) => from(frame, first, 0));
}
