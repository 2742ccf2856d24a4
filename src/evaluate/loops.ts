/** `while` and `for`. A loop runs in laps, and a lap is a hot spot. */
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { Builder } from './builder.js';
import { Cursor } from './cursor.js';
import { buildCollection } from './displays.js';
import { BREAK, CONTINUE, type Completion, type Execute, type Frame } from './nodes.js';

/** Enough to spread the cost of entering compiled code, and few enough that V8 soon finds a lap worth compiling. */
const TURNS_PER_SETTLED_LAP = 8;

export function turnsPerLap(builder: Builder): number {
  return builder.isSettled ? TURNS_PER_SETTLED_LAP : 1;
}

function endsLoop(completion: Completion): boolean {
  return completion !== undefined && completion !== CONTINUE;
}

/** How a loop ends, given how a lap ended it. */
function leaveLoop(completion: Completion): Completion {
  return completion === BREAK ? undefined : completion;
}

export function buildWhile(builder: Builder, node: ast.While): Execute {
  const laps = builder.once(node, () => builder.hotSpot((inner) => buildWhileLap(inner, node)));
  return (frame) => {
    for (;;) {
      const completion = laps.next()(frame);
      if (completion !== undefined) return leaveLoop(completion);
    }
  };
}

function buildWhileLap(builder: Builder, node: ast.While): Execute {
  const { thread } = builder;
  const test = builder.condition(node.test);
  const body = builder.block(node.body);
  const site = builder.site(node);
  const turns = turnsPerLap(builder);
  return (frame) => {
    for (let turn = 0; turn < turns; turn++) {
      if (!test(frame)) return BREAK;
      thread.stepAt(site);
      const completion = body(frame);
      if (endsLoop(completion)) return completion;
    }
    return undefined;
  };
}

export function buildFor(builder: Builder, node: ast.For): Execute {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const laps = builder.once(node, () => builder.hotSpot((inner) => buildForLap(inner, node)));
  const site = builder.site(node.iterable);
  return (frame) => {
    const cursor = new Cursor(thread, site, iterable.read(frame));
    for (;;) {
      const completion = laps.next()(frame, cursor);
      if (completion !== undefined) return leaveLoop(completion);
    }
  };
}

function buildForLap(builder: Builder, node: ast.For): (frame: Frame, cursor: Cursor) => Completion {
  const { thread } = builder;
  const target = buildTarget(builder, node.target);
  const body = builder.block(node.body);
  const site = builder.site(node.iterable);
  const turns = turnsPerLap(builder);
  return (frame, cursor) => {
    for (let turn = 0; turn < turns; turn++) {
      const item = cursor.next(thread, site);
      if (item === undefined) return BREAK;
      thread.stepAt(site);
      target.write(frame, item);
      const completion = body(frame);
      if (endsLoop(completion)) return completion;
    }
    return undefined;
  };
}
