/** Blocks and `if`. */
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import type { Execute, Node, Test } from './nodes.js';

export const doNothing: Execute = () => undefined;

/** Runs statements in order until one does not end normally. */
export function sequence(statements: readonly Execute[]): Execute {
  if (statements.length <= 1) return statements.at(0) ?? doNothing;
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
  builder: NodeBuilder,
  place: ast.Statement | ast.Branch | ast.Handler,
  node: Node<Result>,
): Node<Result> {
  const { observer } = builder.run;
  if (!observer?.reach) return node;
  const site = builder.site(place);
  return (frame) => {
    observer.reach?.(site);
    return node(frame);
  };
}

/** The test of an `if` or an `elif`. The first is reported with its statement. */
export function buildBranchTest(builder: NodeBuilder, branch: ast.Branch, index: number): Test {
  const test = builder.condition(branch.test);
  return index > 0 ? reporting(builder, branch, test) : test;
}

export function buildIf(builder: NodeBuilder, node: ast.If): Execute {
  const tests = node.branches.map((branch, index) => buildBranchTest(builder, branch, index));
  const bodies = node.branches.map(({ body }) => builder.block(body));
  const otherwise = builder.block(node.otherwise ?? []);
  return (frame) => {
    for (let index = 0; index < tests.length; index++) if (tests[index](frame)) return bodies[index](frame);
    return otherwise(frame);
  };
}
