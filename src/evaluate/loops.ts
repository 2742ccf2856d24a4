/** `while` and `for`. */
import type { Thread } from '../runtime/thread.js';
import type { EmlGenerator } from '../runtime/values/generator.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder, Repeated } from './builder.js';
import { Cursor } from './cursor.js';
import { buildCollection } from './displays.js';
import { drop, ownGenerator } from './dropped-generators.js';
import { BREAK, CONTINUE, type Completion, type Execute, type Frame, type Node, type Turn } from './nodes.js';
import { reportingTurn } from './observed-frames.js';
import { buildTarget } from './targets.js';

/** Takes turns until one ends the loop, and gives its completion. */
export function repeat(turns: Repeated<Turn>, frame: Frame, cursor: Cursor): Completion {
  for (;;) {
    const completion = turns.next()(frame, cursor);
    if (completion !== undefined) return completion;
  }
}

/** A turn's completion, given that of its body. */
export function afterBody(completion: Completion): Completion {
  return completion === CONTINUE ? undefined : completion;
}

/** Ends a turn that finds nothing left to do. The `else` of a loop runs only then. */
export function runOut(cursor: Cursor): typeof BREAK {
  cursor.hasRunOut = true;
  return BREAK;
}

export function buildCursor(builder: NodeBuilder, node: ast.Expression): Node<Cursor> {
  const { thread } = builder;
  const iterable = buildCollection(builder, node);
  const site = builder.site(node);
  return (frame) => new Cursor().start(thread, site, iterable.read(frame));
}

export function buildWhile(builder: NodeBuilder, node: ast.While): Execute {
  return buildLoop(builder, node, () => new Cursor(), buildWhileTurn);
}

export function buildFor(builder: NodeBuilder, node: ast.For): Execute {
  const start = buildCursor(builder, node.iterable);
  return buildLoop(builder, node, start, buildForTurn);
}

function buildLoop<Loop extends ast.While | ast.For>(
  builder: NodeBuilder,
  node: Loop,
  start: Node<Cursor>,
  buildTurn: (builder: NodeBuilder, node: Loop) => Turn,
): Execute {
  const turns = builder.loop(node, (inner) => reportingTurn(inner, node, buildTurn(inner, node)));
  const otherwise = node.otherwise && builder.block(node.otherwise);
  return (frame) => {
    const cursor = start(frame);
    const generator = node.kind === 'For' && cursor.iterator && ownGenerator(node, cursor);
    let completion: Completion;
    if (generator) {
      completion = repeatAndDrop(builder.thread, generator, turns, frame, cursor);
    } else {
      do completion = turns.next()(frame, cursor);
      while (completion === undefined);
    }
    if (cursor.hasRunOut) return otherwise?.(frame);
    return completion === BREAK ? undefined : completion;
  };
}

function repeatAndDrop(
  thread: Thread,
  generator: EmlGenerator,
  turns: Repeated<Turn>,
  frame: Frame,
  cursor: Cursor,
): Completion {
  const { depth, handling } = thread;
  let completion: Completion;
  try {
    completion = repeat(turns, frame, cursor);
  } catch (thrown) {
    const exception = thread.recover(thrown, depth, handling);
    drop(thread, generator);
    throw thread.resume(exception);
  }
  drop(thread, generator);
  return completion;
}

function buildWhileTurn(builder: NodeBuilder, node: ast.While): Turn {
  const { thread } = builder;
  const test = builder.condition(node.test);
  const body = builder.block(node.body);
  const site = builder.site(node);
  return (frame, cursor) => {
    if (!test(frame)) return runOut(cursor);
    thread.stepAt(site);
    return afterBody(body(frame));
  };
}

function buildForTurn(builder: NodeBuilder, node: ast.For): Turn {
  const { thread } = builder;
  const target = buildTarget(builder, node.target);
  const body = builder.block(node.body);
  const site = builder.site(node.iterable);
  return (frame, cursor) => {
    const item = cursor.next(thread, site);
    if (item === undefined) return runOut(cursor);
    thread.stepAt(site);
    target.write(frame, item);
    return afterBody(body(frame));
  };
}
