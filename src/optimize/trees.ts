/** Blocks, branches and tests as trees of small nodes. V8 can see through a tree, but not through a loop. */
import type { NodeBuilder } from '../evaluate/builder.js';
import { buildBranchTest, doNothing } from '../evaluate/control-flow.js';
import type { Execute, Node, Test } from '../evaluate/nodes.js';
import type * as ast from '../syntax/ast.js';

/** A longer chain of `elif` is tried in a loop, to spare the stack. */
const MAX_NESTED_BRANCHES = 16;

/** For a node right below one of its own kind. V8 inlines no closure directly into another of the same function. */
function forwarding<Result>(node: Node<Result>): Node<Result> {
  return (frame) => node(frame);
}

export function statementTree(statements: readonly Execute[]): Execute {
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
  return statementTree(
    parts.map((part) => (part.length > 2 ? forwarding(statementTree(part)) : statementTree(part))),
  );
}

export function buildBranchTree(builder: NodeBuilder, node: ast.If): Execute | undefined {
  if (node.branches.length > MAX_NESTED_BRANCHES) return undefined;
  const buildBody = (block: ast.Block): Execute =>
    block.length === 1 && block[0].kind === 'If' ? forwarding(builder.block(block)) : builder.block(block);
  const from = (index: number): Execute => {
    const branch = node.branches[index];
    const test = buildBranchTest(builder, branch, index);
    const body = buildBody(branch.body);
    const isLast = index === node.branches.length - 1;
    return choice(
      test,
      body,
      isLast ? node.otherwise && buildBody(node.otherwise) : forwarding(from(index + 1)),
    );
  };
  return from(0);
}

function choice(test: Test, body: Execute, otherwise: Execute | undefined): Execute {
  if (!otherwise) return (frame) => (test(frame) ? body(frame) : undefined);
  return (frame) => (test(frame) ? body(frame) : otherwise(frame));
}

export function buildTestTree(builder: NodeBuilder, node: ast.Logical): Test {
  const tests = node.operands.map((operand) => builder.condition(operand));
  return joinTests(tests, node.operator === 'or' ? either : both);
}

/** Balanced, so that a long chain costs little stack. */
function joinTests(tests: readonly Test[], join: (first: Test, second: Test) => Test): Test {
  const half = tests.length >> 1;
  const part = (some: readonly Test[]): Test =>
    some.length === 1 ? some[0] : forwarding(joinTests(some, join));
  return join(part(tests.slice(0, half)), part(tests.slice(half)));
}

function either(first: Test, second: Test): Test {
  return (frame) => first(frame) || second(frame);
}

function both(first: Test, second: Test): Test {
  return (frame) => first(frame) && second(frame);
}
