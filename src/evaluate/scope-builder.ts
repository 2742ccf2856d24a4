import type { ResolvedModule } from '../resolve/resolved.js';
import type { Module } from '../runtime/module.js';
import type { Namespace } from '../runtime/namespace.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { Builder, Run } from './builder.js';
import { buildCondition } from './conditions.js';
import { ConstantSets } from './constant-sets.js';
import { reporting, sequence } from './control-flow.js';
import { buildExpression } from './expressions.js';
import { Condition, Operand, type Execute, type Frame } from './nodes.js';
import { buildStatement } from './statements.js';

/** In characters of source. */
const LONG_CODE = 4096;

export class ScopeBuilder implements Builder {
  readonly thread: Thread;

  constructor(
    readonly run: Run,
    readonly resolved: ResolvedModule,
    readonly module: Module,
    private readonly scopeName = '<module>',
    readonly classMembers: Namespace | undefined = undefined,
    readonly constantSets = new ConstantSets(run.thread, resolved.program),
  ) {
    this.thread = run.thread;
  }

  site({ span }: { readonly span: Span }): Site {
    return { source: this.resolved.source, span, scopeName: this.scopeName };
  }

  expression(node: ast.Expression): Operand {
    const operand = buildExpression(this, node);
    return isLong(node.span) ? Operand.computed(this.weighed(node, operand.evaluate)) : operand;
  }

  condition(node: ast.Expression): Condition {
    const condition = buildCondition(this, node);
    return isLong(node.span)
      ? Condition.computed(this.weighed(node, (frame) => condition.holds(frame)))
      : condition;
  }

  block(statements: ast.Block): Execute {
    const block = sequence(statements.map((node) => reporting(this, node, buildStatement(this, node))));
    const span = { start: statements.at(0)?.span.start ?? 0, end: statements.at(-1)?.span.end ?? 0 };
    return isLong(span) ? this.weighed({ span }, block) : block;
  }

  nested(scopeName: string, classMembers?: Namespace): Builder {
    return new ScopeBuilder(this.run, this.resolved, this.module, scopeName, classMembers, this.constantSets);
  }

  /** Code with no loop or call counts no steps, however much it does. So long code brings the next poll nearer. */
  private weighed<Result>(
    { span }: { readonly span: Span },
    action: (frame: Frame) => Result,
  ): (frame: Frame) => Result {
    return (frame) => {
      this.thread.hasten(span.end - span.start);
      return action(frame);
    };
  }
}

function isLong({ start, end }: Span): boolean {
  return end - start > LONG_CODE;
}
