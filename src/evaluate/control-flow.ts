/** Blocks, `if`, `while` and `for`. */
import { iterate } from '../runtime/iterate.js';
import { List } from '../runtime/list.js';
import { Range } from '../runtime/range.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import { buildTarget } from './assignments.js';
import type { Builder } from './builder.js';
import { buildCollection } from './displays.js';
import { BREAK, Condition, CONTINUE, type Completion, type Execute, type Frame } from './nodes.js';

export const doNothing: Execute = () => undefined;

/** Runs statements in order until one does not end normally. */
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
  return (frame) => {
    for (let index = 0; index < statements.length; index++) {
      const completion = statements[index](frame);
      if (completion !== undefined) return completion;
    }
    return undefined;
  };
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

export function buildIf(builder: Builder, node: ast.If): Execute {
  const tests = node.branches.map((branch, index) => {
    const test = builder.condition(branch.test);
    const isReported = index > 0 && builder.run.observer?.reach !== undefined;
    return isReported ? Condition.computed(reporting(builder, branch, (frame) => test.holds(frame))) : test;
  });
  const bodies = node.branches.map(({ body }) => builder.block(body));
  const otherwise = builder.block(node.otherwise ?? []);
  if (tests.length === 1) {
    const [test] = tests;
    const [body] = bodies;
    if (!node.otherwise) return (frame) => (test.holds(frame) ? body(frame) : undefined);
    return (frame) => (test.holds(frame) ? body(frame) : otherwise(frame));
  }
  return (frame) => {
    for (let index = 0; index < tests.length; index++)
      if (tests[index].holds(frame)) return bodies[index](frame);
    return otherwise(frame);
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
  const { thread } = builder;
  const test = builder.condition(node.test);
  const body = builder.block(node.body);
  const site = builder.site(node);
  return (frame) => {
    while (test.holds(frame)) {
      thread.stepAt(site);
      const completion = body(frame);
      if (endsLoop(completion)) return leaveLoop(completion);
    }
    return undefined;
  };
}

export function buildFor(builder: Builder, node: ast.For): Execute {
  const { thread } = builder;
  const iterable = buildCollection(builder, node.iterable);
  const target = buildTarget(builder, node.target);
  const body = builder.block(node.body);
  const site = builder.site(node.iterable);

  function turn(frame: Frame, item: Value): Completion {
    thread.stepAt(site);
    target.write(frame, item);
    return body(frame);
  }

  function overCount(frame: Frame, start: number, stop: number): Completion {
    for (let item = start; item < stop; item++) {
      const completion = turn(frame, item);
      if (endsLoop(completion)) return leaveLoop(completion);
    }
    return undefined;
  }

  function overList(frame: Frame, list: List): Completion {
    for (let index = 0; index < list.items.length; index++) {
      const completion = turn(frame, list.items[index]);
      if (endsLoop(completion)) return leaveLoop(completion);
    }
    return undefined;
  }

  function overAnything(frame: Frame, source: Value): Completion {
    thread.site = site;
    const iterator = iterate(thread, source);
    for (let item = iterator.next(); item !== undefined; item = iterator.next()) {
      const completion = turn(frame, item);
      if (endsLoop(completion)) return leaveLoop(completion);
      thread.site = site;
    }
    return undefined;
  }

  return (frame) => {
    const source = iterable.read(frame);
    if (source instanceof Range && source.step === 1) {
      const { start, stop } = source;
      if (typeof start === 'number' && typeof stop === 'number') return overCount(frame, start, stop);
    }
    return source instanceof List ? overList(frame, source) : overAnything(frame, source);
  };
}
