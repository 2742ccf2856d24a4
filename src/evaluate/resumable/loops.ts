/** `while` and `for`, and what comprehensions share with them. */
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { Repeated } from '../builder.js';
import { Cursor } from '../cursor.js';
import { drop, ownGenerator } from '../dropped-generators.js';
import { buildCursor, runOut } from '../loops.js';
import { BREAK, CONTINUE, type Completion, type Frame } from '../nodes.js';
import { reportingTurn } from '../observed-frames.js';
import type { ResumableBuilder, ResumableTurn } from './builder.js';
import { nextResumably } from './function-generator.js';
import { PAUSED, type Pausing, type Resumable } from './scheduler.js';
import { andThen, withOperands } from './spilling.js';
import { resumableStore } from './targets.js';

/** Takes turns until one ends the loop, and goes on with `end`. Between turns, the event loop may have one. */
export function repeating<Result>(
  { scheduler, plan }: ResumableBuilder,
  turns: Repeated<ResumableTurn>,
  end: (frame: Frame, completion: Completion, cursor: Cursor) => Pausing<Result>,
): (frame: Frame, cursor: Cursor) => Pausing<Result> {
  const resume = (frame: Frame, completion: Completion, cursor: Cursor): Pausing<Result> => {
    let last: Pausing<Completion> = completion;
    while (last === undefined || last === CONTINUE) {
      if (scheduler.needsBreak) return scheduler.pauseWith(resume, frame, cursor);
      const turn = turns.next();
      plan.fit(frame);
      last = turn(frame, cursor);
    }
    if (last === PAUSED) return scheduler.pauseWith(resume, frame, cursor);
    return end(frame, last, cursor);
  };
  return (frame, cursor) => resume(frame, undefined, cursor);
}

export function resumableCursor(builder: ResumableBuilder, iterable: ast.Expression): Resumable<Cursor> {
  return withOperands(builder, [iterable], () => buildCursor(builder.plain, iterable));
}

/** A turn that binds the next item to the target, and runs `body`. */
export function forEachItem(
  builder: ResumableBuilder,
  { target, iterable }: ast.For | ast.Clause,
  observed: boolean,
  body: ResumableTurn,
): ResumableTurn {
  const { scheduler, plain } = builder;
  const { thread } = plain;
  const store = resumableStore(builder, target, observed);
  const site = plain.site(iterable);
  const runBody = (frame: Frame, _stored: undefined, cursor: Cursor): Pausing<Completion> =>
    body(frame, cursor);
  const take = (frame: Frame, item: Value | undefined, cursor: Cursor): Pausing<Completion> => {
    if (item === undefined) return runOut(cursor);
    thread.stepAt(site);
    return store(frame, item) === PAUSED ? scheduler.pauseWith(runBody, frame, cursor) : body(frame, cursor);
  };
  return (frame, cursor) => {
    const { iterator } = cursor;
    if (iterator === undefined || !scheduler.mayWait) return take(frame, cursor.next(thread, site), cursor);
    thread.site = site;
    const item = nextResumably(scheduler, iterator);
    return item === PAUSED ? scheduler.pauseWith(take, frame, cursor) : take(frame, item, cursor);
  };
}

export function resumableFor(builder: ResumableBuilder, node: ast.For): Resumable<Completion> {
  const turns = builder.loop(node, (inner) => {
    const body = inner.block(node.body);
    return reportingTurn(
      inner.plain,
      node,
      forEachItem(inner, node, false, (frame) => body(frame)),
    );
  });
  const { scheduler } = builder;
  const loop = repeating(builder, turns, (_frame, completion) => completion);
  const end = buildEnding(builder, node);
  const ordinary = repeating(builder, turns, end);
  return andThen(scheduler, resumableCursor(builder, node.iterable), (frame, cursor) => {
    const generator = ownGenerator(node, cursor);
    if (!generator) return ordinary(frame, cursor);
    const mark = scheduler.mark();
    return scheduler.guard(
      () => loop(frame, cursor),
      (completion) => {
        drop(scheduler.thread, generator);
        return end(frame, completion, cursor);
      },
      (thrown) => {
        const exception = scheduler.recover(thrown, mark);
        drop(scheduler.thread, generator);
        throw scheduler.thread.resume(exception);
      },
    );
  });
}

export function resumableWhile(builder: ResumableBuilder, node: ast.While): Resumable<Completion> {
  const { scheduler, plain } = builder;
  const site = plain.site(node);
  const turns = builder.loop(node, (inner) => {
    const test = inner.condition(node.test);
    const body = inner.block(node.body);
    const decide = (frame: Frame, holds: boolean, cursor: Cursor): Pausing<Completion> => {
      if (!holds) return runOut(cursor);
      plain.thread.stepAt(site);
      return body(frame);
    };
    return reportingTurn(inner.plain, node, (frame, cursor) => {
      const holds = test(frame);
      return holds === PAUSED ? scheduler.pauseWith(decide, frame, cursor) : decide(frame, holds, cursor);
    });
  });
  const loop = repeating(builder, turns, buildEnding(builder, node));
  return (frame) => loop(frame, new Cursor());
}

/** What follows the last turn. */
function buildEnding(
  builder: ResumableBuilder,
  node: ast.While | ast.For,
): (frame: Frame, completion: Completion, cursor: Cursor) => Pausing<Completion> {
  const otherwise = builder.block(node.otherwise ?? []);
  return (frame, completion, cursor) =>
    cursor.hasRunOut ? otherwise(frame) : completion === BREAK ? undefined : completion;
}
