import type { ResolvedModule } from '../resolve/resolved.js';
import type { Module } from '../runtime/module.js';
import type { Namespace } from '../runtime/namespace.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { Builder, Run } from './builder.js';
import { buildTest } from './conditions.js';
import { ConstantSets } from './constant-sets.js';
import { reporting, sequence } from './control-flow.js';
import { buildExpression } from './expressions.js';
import type { Execute, Operand, Test } from './nodes.js';
import { buildStatement } from './statements.js';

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
    return buildExpression(this, node);
  }

  test(node: ast.Expression): Test {
    return buildTest(this, node);
  }

  block(statements: ast.Block): Execute {
    return sequence(statements.map((node) => reporting(this, node, buildStatement(this, node))));
  }

  nested(scopeName: string, classMembers?: Namespace): Builder {
    return new ScopeBuilder(this.run, this.resolved, this.module, scopeName, classMembers, this.constantSets);
  }
}
