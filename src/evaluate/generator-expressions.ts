import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { makeCells, newFrame } from './frames.js';
import { buildLazyClauses, LoopGenerator } from './loop-generator.js';
import { buildCursor } from './loops.js';
import type { Evaluate } from './nodes.js';
import { buildWaitingGenerator } from './resumable/bodies.js';

export function buildGeneratorExpression(builder: NodeBuilder, node: ast.GeneratorExpression): Evaluate {
  const { thread } = builder;
  const scope = builder.resolved.scopeOf(node);
  const start = buildCursor(builder, node.clauses[0].iterable);
  const turns = builder.once(node, () => buildLazyClauses(builder.nested('<genexpr>'), node));
  const waiting = builder.once(scope, () => buildWaitingGenerator(builder.nested('<genexpr>'), node));
  return (frame) => {
    const cursor = start(frame);
    const own = newFrame(scope.slotCount);
    own[0] = cursor as unknown as Value;
    for (const { from, to } of scope.captures) own[to] = frame[from];
    makeCells(scope, own);
    if (builder.run.scheduler.mayWait) return waiting(own);
    return new LoopGenerator(thread, scope.qualifiedName, turns, own, cursor);
  };
}
