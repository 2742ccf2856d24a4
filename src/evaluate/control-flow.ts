/** Blocks, `if`, `while` and `for`. */
import { iterate } from '../runtime/iterate.js';
import { List } from '../runtime/list.js';
import { Range } from '../runtime/range.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value, ValueIterator } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { Builder } from './builder.js';
import { buildCollection } from './displays.js';
import type { HotSpot } from './hot-spot.js';
import {
  BREAK,
  CONTINUE,
  forwarding,
  type Completion,
  type Execute,
  type Frame,
  type Test,
} from './nodes.js';

/** V8 sees through nested branches. Any more, and all in code that is not hot, are tried in a loop to spare the stack. */
const MAX_NESTED_BRANCHES = 12;

export const doNothing: Execute = () => undefined;

/** Runs statements in order until one does not end normally. V8 can see through a tree of nodes, but not a loop. */
export function sequence(statements: readonly Execute[]): Execute {
  const [first = doNothing, second, third] = statements;
  if (statements.length <= 1) return first;
  if (statements.length === 2) {
    return (frame) => {
      const completion = first(frame);
      return completion !== undefined ? completion : second(frame);
    };
  }
  if (statements.length === 3) {
    return (frame) => {
      let completion = first(frame);
      if (completion === undefined) completion = second(frame);
      return completion !== undefined ? completion : third(frame);
    };
  }
  const size = Math.ceil(statements.length / 3);
  const parts = [0, size, 2 * size].map((start) => statements.slice(start, start + size));
  return sequence(parts.map((part) => (part.length > 2 ? forwarding(sequence(part)) : sequence(part))));
}

/** Tells the observer, if it asks, each time before `node` runs. */
export function reporting<Result>(
  builder: Builder,
  place: ast.Statement | ast.Branch | ast.Handler,
  node: (frame: Frame) => Result,
): (frame: Frame) => Result {
  const { observer } = builder.run;
  if (!observer?.reach) return node;
  const site = builder.site(place);
  return (frame) => {
    observer.reach?.(site);
    return node(frame);
  };
}

interface Branch {
  readonly test: Test;
  readonly body: Execute;
}

export function buildIf(builder: Builder, node: ast.If): Execute {
  const buildBody = (block: ast.Block): Execute =>
    builder.isSettled && block.length === 1 && block[0].kind === 'If'
      ? forwarding(builder.block(block))
      : builder.block(block);
  const branches = node.branches.map((branch, index) => {
    const test = builder.condition(branch.test);
    return { test: index > 0 ? reporting(builder, branch, test) : test, body: buildBody(branch.body) };
  });
  const nested = builder.isSettled ? MAX_NESTED_BRANCHES : 1;
  const [first, ...others] = branches.slice(0, nested);
  const last = firstOf(branches.slice(nested), node.otherwise && buildBody(node.otherwise));
  return choice(
    first,
    others.reduceRight((rest, branch) => forwarding(choice(branch, rest)), last),
  );
}

function choice({ test, body }: Branch, otherwise: Execute | undefined): Execute {
  if (!otherwise) return (frame) => (test(frame) ? body(frame) : undefined);
  return (frame) => (test(frame) ? body(frame) : otherwise(frame));
}

function firstOf(branches: readonly Branch[], otherwise: Execute | undefined): Execute | undefined {
  if (branches.length === 0) return otherwise;
  return (frame) => {
    for (let index = 0; index < branches.length; index++)
      if (branches[index].test(frame)) return branches[index].body(frame);
    return otherwise?.(frame);
  };
}

function endsLoop(completion: Completion): boolean {
  return completion !== undefined && completion !== CONTINUE;
}

/** How a loop ends, given how its body ended it. */
function leaveLoop(completion: Completion): Completion {
  return completion === BREAK ? undefined : completion;
}

export function buildWhile(builder: Builder, node: ast.While): Execute {
  const turns = builder.once(node, () => builder.hotSpot((inner) => buildWhileTurn(inner, node)));
  return (frame) => {
    for (;;) {
      const completion = turns.next()(frame);
      if (endsLoop(completion)) return leaveLoop(completion);
    }
  };
}

function buildWhileTurn(builder: Builder, node: ast.While): Execute {
  const { thread } = builder;
  const test = builder.condition(node.test);
  const body = builder.block(node.body);
  const site = builder.site(node);
  return (frame) => {
    if (!test(frame)) return BREAK;
    thread.stepAt(site);
    return body(frame);
  };
}

type Turn = (frame: Frame, item: Value) => Completion;

function buildForTurn(builder: Builder, node: ast.For): Turn {
  const { thread } = builder;
  const target = buildTarget(builder, node.target);
  const body = builder.block(node.body);
  const site = builder.site(node.iterable);
  return (frame, item) => {
    thread.stepAt(site);
    target.write(frame, item);
    return body(frame);
  };
}

export function buildFor(builder: Builder, node: ast.For): Execute {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const turns = builder.once(node, () => builder.hotSpot((inner) => buildForTurn(inner, node)));
  const site = builder.site(node.iterable);
  return (frame) => {
    const source = iterable.read(frame);
    if (source instanceof Range && source.step === 1) {
      const { start, stop } = source;
      if (typeof start === 'number' && typeof stop === 'number') return overCount(turns, frame, start, stop);
    }
    if (source instanceof List) return overList(turns, frame, source);
    thread.site = site;
    return overIterator(turns, frame, iterate(thread, source), thread, site);
  };
}

function overCount(turns: HotSpot<Turn>, frame: Frame, start: number, stop: number): Completion {
  for (let item = start; item < stop; item++) {
    const completion = turns.next()(frame, item);
    if (endsLoop(completion)) return leaveLoop(completion);
  }
  return undefined;
}

function overList(turns: HotSpot<Turn>, frame: Frame, list: List): Completion {
  for (let index = 0; index < list.items.length; index++) {
    const completion = turns.next()(frame, list.items[index]);
    if (endsLoop(completion)) return leaveLoop(completion);
  }
  return undefined;
}

function overIterator(
  turns: HotSpot<Turn>,
  frame: Frame,
  iterator: ValueIterator,
  thread: Thread,
  site: Site,
): Completion {
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
    const completion = turns.next()(frame, item);
    if (endsLoop(completion)) return leaveLoop(completion);
    thread.site = site;
  }
  return undefined;
}
