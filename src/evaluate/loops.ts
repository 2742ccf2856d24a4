/** `while` and `for`. */
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { NodeBuilder, Repeated } from './builder.js';
import { Cursor, NO_CURSOR } from './cursor.js';
import { buildCollection } from './displays.js';
import { BREAK, CONTINUE, type Completion, type Execute, type Frame, type Turn } from './nodes.js';

/** Takes turns until one ends the loop, and gives its completion. */
export function repeat(turns: Repeated<Turn>, frame: Frame, cursor: Cursor): Completion {
  for (;;) {
    const completion = turns.next()(frame, cursor);
    if (completion !== undefined) return completion;
  }
}

/** A turn's completion, given that of its body. */
export function afterBody(completion: Completion): Completion | undefined {
  return completion === CONTINUE ? undefined : completion;
}

function afterLoop(completion: Completion): Completion {
  return completion === BREAK ? undefined : completion;
}

export function buildWhile(builder: NodeBuilder, node: ast.While): Execute {
  const turns = builder.loop(node, (inner) => buildWhileTurn(inner, node));
  return (frame) => afterLoop(repeat(turns, frame, NO_CURSOR));
}

function buildWhileTurn(builder: NodeBuilder, node: ast.While): Turn {
  const { thread } = builder;
  const test = builder.condition(node.test);
  const body = builder.block(node.body);
  const site = builder.site(node);
  return (frame) => {
    if (!test(frame)) return BREAK;
    thread.stepAt(site);
    return afterBody(body(frame));
  };
}

export function buildFor(builder: NodeBuilder, node: ast.For): Execute {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const turns = builder.loop(node, (inner) => buildForTurn(inner, node));
  const site = builder.site(node.iterable);
  return (frame) => afterLoop(repeat(turns, frame, new Cursor().start(thread, site, iterable.read(frame))));
}

function buildForTurn(builder: NodeBuilder, node: ast.For): Turn {
  const { thread } = builder;
  const target = buildTarget(builder, node.target);
  const body = builder.block(node.body);
  const site = builder.site(node.iterable);
  return (frame, cursor) => {
    const item = cursor.next(thread, site);
    if (item === undefined) return BREAK;
    thread.stepAt(site);
    target.write(frame, item);
    return afterBody(body(frame));
  };
}
