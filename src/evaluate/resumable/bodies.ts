/** The way in: whole bodies in their resumable form. */
import type { Scope, ScopeNode } from '../../resolve/resolved.js';
import type { FunctionInfo } from '../../runtime/calls/function.js';
import type { Value } from '../../runtime/values/value.js';
import { ungrouped } from '../../syntax/ast.js';
import type * as ast from '../../syntax/ast.js';
import type { NodeBuilder, Repeated } from '../builder.js';
import type { Watch } from '../code.js';
import { withCells } from '../frames.js';
import type { Completion, Execute, Frame } from '../nodes.js';
import type { ResumableBody, ResumableBuilder, ResumableTurn } from './builder.js';
import { resumableGeneratorBody } from './comprehensions.js';
import { resumableTest } from './conditions.js';
import { resumableExpression } from './expressions.js';
import { FunctionGenerator } from './function-generator.js';
import { generatorClassFor } from './observed-generator.js';
import { Plan, type PauseKind } from './plan.js';
import type { Resumable, Scheduler } from './scheduler.js';
import { resumableBlock } from './statements.js';

class Builder implements ResumableBuilder {
  readonly scheduler: Scheduler;

  constructor(
    readonly plain: NodeBuilder,
    readonly plan: Plan,
    readonly spareSlot: number,
  ) {
    this.scheduler = plain.run.scheduler;
    plan.frameSize = Math.max(plan.frameSize, spareSlot);
  }

  expression(node: ast.Expression): Resumable<Value> {
    return this.plan.pauses(node)
      ? resumableExpression(this, ungrouped(node))
      : this.plain.compute(node).evaluate;
  }

  condition(node: ast.Expression): Resumable<boolean> {
    return this.plan.pauses(node) ? resumableTest(this, ungrouped(node)) : this.plain.condition(node);
  }

  block(statements: ast.Block): Resumable<Completion> {
    return resumableBlock(this, statements);
  }

  reserving(count: number): ResumableBuilder {
    return new Builder(this.plain, this.plan, this.spareSlot + count);
  }

  loop(key: object, build: (builder: ResumableBuilder) => ResumableTurn): Repeated<ResumableTurn> {
    return this.plain.loop(key, (inner) => build(new Builder(inner, this.plan, this.spareSlot)));
  }
}

/** Gives `undefined` if nothing in the statements can pause. `wrap` adds what comes before and after them. */
function buildResumableBody(
  builder: NodeBuilder,
  kind: PauseKind,
  scope: Scope,
  statements: ast.Block,
  wrap: (block: Resumable<Completion>) => Resumable<Completion>,
): ResumableBody | undefined {
  const plan = new Plan(kind, builder.resolved, scope.slotCount);
  if (!statements.some((statement) => plan.pauses(statement))) return undefined;
  // A builder of its own, as its nodes must not be taken for those of the plain body.
  const own = builder.nested(builder.scopeName, builder.classMembers);
  return {
    plan,
    nodes: own.body((inner) => wrap(new Builder(inner, plan, scope.slotCount).block(statements))),
  };
}

export function buildWaitingBody(
  builder: NodeBuilder,
  scope: Scope,
  statements: ast.Block,
  watch: Watch | undefined,
): ResumableBody | undefined {
  const { scheduler } = builder.run;
  return buildResumableBody(builder, 'waits', scope, statements, (block) => {
    const body = withCells(scope, block);
    if (!watch) return body;
    return (frame) => {
      const finish = watch(frame);
      return scheduler.after(body(frame), (completion) => {
        finish((completion as Value | undefined) ?? null);
        return completion;
      });
    };
  });
}

/** What a call of a generator function runs: it only makes the generator. */
export function buildGeneratorStart(
  builder: NodeBuilder,
  node: ScopeNode,
  statements: ast.Block,
  info: FunctionInfo,
): Execute {
  const { scheduler } = builder.run;
  const scope = builder.resolved.scopeOf(node);
  const Generator = generatorClassFor(builder, node);
  const bodies = builder.once(scope, (): Partial<Record<PauseKind, ResumableBody>> => ({}));
  return (frame) => {
    const kind = scheduler.mayWait ? 'waits' : 'yields';
    bodies[kind] ??= buildResumableBody(builder, kind, scope, statements, (block) => block);
    const generator = new Generator(scheduler, info, bodies[kind] as ResumableBody, frame);
    generator.origin = builder.thread.caller?.span;
    return generator;
  };
}

/** Makes the generator of a generator expression for a caller that can wait. `builder` is that of its scope. */
export function buildWaitingGenerator(
  builder: NodeBuilder,
  node: ast.GeneratorExpression,
): (frame: Frame) => FunctionGenerator {
  const { slotCount, qualifiedName } = builder.resolved.scopeOf(node);
  const plan = new Plan('waits', builder.resolved, slotCount);
  const nodes = builder.body((inner) => resumableGeneratorBody(new Builder(inner, plan, slotCount), node));
  return (frame) =>
    new FunctionGenerator(
      builder.run.scheduler,
      { name: '<genexpr>', qualifiedName },
      { plan, nodes },
      frame,
    );
}
