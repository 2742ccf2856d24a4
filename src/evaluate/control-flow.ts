/** Blocks and `if`. */
import type * as ast from '../syntax/ast.js';
import type { Builder } from './builder.js';
import { forwarding, type Execute, type Frame, type Test } from './nodes.js';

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
