import { Total } from '../../library/numbers/total.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { resultsOf } from '../../syntax/forms.js';
import type { Repeated } from '../builder.js';
import {
  buildCollector,
  buildReset,
  clausesIn,
  emptyCollection,
  isObserved,
  type EagerComprehension,
} from '../comprehensions.js';
import { doNothing } from '../control-flow.js';
import type { Cursor } from '../cursor.js';
import type { Completion, Frame } from '../nodes.js';
import { buildSummationParts } from '../ranges.js';
import type { ResumableBuilder, ResumableTurn } from './builder.js';
import { firstDecisive } from './conditions.js';
import { forEachItem, repeating, resumableCursor } from './loops.js';
import { PAUSED, type Pausing, type Resumable } from './scheduler.js';
import { andThen, withOperands } from './spilling.js';
import { resumableYield } from './yields.js';

export function resumableComprehension(
  builder: ResumableBuilder,
  node: Exclude<EagerComprehension, ast.Summation>,
): Resumable<Value> {
  const reset = buildReset(builder.plain, node);
  const loop = repeating(
    builder,
    resumableClauses(builder, node, 0),
    (_frame, _end, cursor) => cursor.collection as Value,
  );
  return andThen(
    builder.scheduler,
    resumableCursor(builder, clausesIn(builder.plain, node)[0].iterable),
    (frame, cursor) => {
      cursor.collection = emptyCollection(node);
      reset(frame);
      return loop(frame, cursor);
    },
  );
}

export function resumableSummation(builder: ResumableBuilder, node: ast.Summation): Resumable<Value> {
  const { scheduler, plain } = builder;
  const parts = buildSummationParts(plain, node);
  const start = resumableCursor(builder, node.iterable);
  const reset = buildReset(plain, node);
  const loop = repeating(builder, resumableClauses(builder, node, 0), () => undefined);
  const sumOver = (frame: Frame, callee: Value, cursor: Cursor): Pausing<Value> => {
    reset(frame);
    if (!parts.isBuiltin(callee)) return parts.callOther(frame, callee, cursor);
    const total = (cursor.collection = new Total(0));
    const { depth, handling } = plain.thread;
    return scheduler.guard(
      () => loop(frame, cursor),
      () => parts.finish(total),
      (thrown) => {
        throw parts.fail(thrown, total, depth, handling);
      },
    );
  };
  return (frame) => {
    const callee = parts.callee.read(frame);
    return scheduler.after(start(frame), (cursor) => sumOver(frame, callee, cursor));
  };
}

/** The body of a generator expression that can wait. The cursor of its first clause is in the first slot. */
export function resumableGeneratorBody(
  builder: ResumableBuilder,
  node: ast.GeneratorExpression,
): Resumable<Completion> {
  const loop = repeating(builder, resumableClauses(builder, node, 0), () => undefined);
  return (frame) => loop(frame, frame[0] as unknown as Cursor);
}

/** The loop of the clause at `index`, with those after it inside. */
function resumableClauses(
  builder: ResumableBuilder,
  node: ast.AnyComprehension,
  index: number,
): Repeated<ResumableTurn> {
  const clauses = clausesIn(builder.plain, node);
  return builder.loop(clauses[index], (inner) => {
    const rest = index + 1 < clauses.length ? nestedLoop(inner, node, index + 1) : collecting(inner, node);
    return forEachItem(
      inner,
      clauses[index],
      isObserved(node),
      provided(inner, clauses[index].conditions, rest),
    );
  });
}

function provided(
  builder: ResumableBuilder,
  conditions: readonly ast.Expression[],
  rest: ResumableTurn,
): ResumableTurn {
  if (conditions.length === 0) return rest;
  const { scheduler } = builder;
  const test = firstDecisive(
    scheduler,
    conditions.map((condition) => builder.condition(condition)),
    (holds) => !holds,
  );
  const decide = (frame: Frame, holds: boolean, cursor: Cursor): Pausing<Completion> =>
    holds ? rest(frame, cursor) : undefined;
  return (frame, cursor) => {
    const holds = test(frame);
    return holds === PAUSED ? scheduler.pauseWith(decide, frame, cursor) : decide(frame, holds, cursor);
  };
}

function nestedLoop(builder: ResumableBuilder, node: ast.AnyComprehension, index: number): ResumableTurn {
  const start = resumableCursor(builder, clausesIn(builder.plain, node)[index].iterable);
  const loop = repeating(builder, resumableClauses(builder, node, index), () => undefined);
  return (frame, outer) =>
    builder.scheduler.after(start(frame), (cursor) => {
      cursor.collection = outer.collection;
      return loop(frame, cursor);
    });
}

function collecting(builder: ResumableBuilder, node: ast.AnyComprehension): ResumableTurn {
  const { scheduler, plain } = builder;
  if (node.kind === 'GeneratorExpression') {
    const yielding = resumableYield(builder, { kind: 'Yield', span: node.span, value: node.element });
    const statement = andThen(scheduler, yielding, () => undefined);
    return (frame) => statement(frame);
  }
  const evaluate = withOperands(builder, resultsOf(node), () => doNothing);
  const collect = buildCollector(plain, node);
  const finish = (frame: Frame, _evaluated: Completion, cursor: Cursor): Completion =>
    collect(frame, cursor.collection);
  return (frame, cursor) =>
    evaluate(frame) === PAUSED
      ? scheduler.pauseWith(finish, frame, cursor)
      : collect(frame, cursor.collection);
}
