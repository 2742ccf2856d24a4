import type { ResolvedModule } from '../resolve/resolved.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Module } from '../runtime/values/module.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import { buildAttributeAccess } from './attributes.js';
import type {
  AttributeAccess,
  ItemAccess,
  NodeBuilder,
  Repeated,
  Run,
  ScopeContext,
  SteppedStatement,
  Steps,
  Update,
} from './builder.js';
import { buildTest } from './conditions.js';
import type { ConstantSets } from './constant-sets.js';
import { reporting, sequence } from './control-flow.js';
import { buildExpression } from './expressions.js';
import { Computed, InSlot, type Execute, type Node, type Operand, type Test, type Turn } from './nodes.js';
import { buildUpdate } from './operators.js';
import { buildStatement, buildSteps } from './statements.js';
import { buildItemAccess } from './subscripts.js';

/** In characters of source. */
const LONG_CODE = 4096;

/** Builds plain nodes, which call the general operations and nothing else. */
export class ScopeBuilder implements NodeBuilder {
  readonly run: Run;
  readonly thread: Thread;
  readonly resolved: ResolvedModule;
  readonly module: Module;
  readonly constantSets: ConstantSets;
  readonly scopeName: string;
  readonly classMembers: Namespace | undefined;
  readonly spills: Map<ast.Expression, number>;

  constructor(protected readonly context: ScopeContext) {
    this.run = context.run;
    this.thread = context.run.thread;
    this.resolved = context.resolved;
    this.module = context.module;
    this.constantSets = context.constantSets;
    this.scopeName = context.scopeName;
    this.classMembers = context.classMembers;
    this.spills = context.spills;
  }

  site({ span }: { readonly span: Span }): Site {
    return { source: this.resolved.source, span, scopeName: this.scopeName, moduleName: this.module.name };
  }

  expression(node: ast.Expression): Operand {
    const slot = this.spills.get(node);
    return slot === undefined ? this.compute(node) : new InSlot(slot, () => null);
  }

  isSpilled(node: ast.Expression): boolean {
    return this.spills.has(node);
  }

  compute(node: ast.Expression): Operand {
    const operand = this.operand(node);
    return isLong(node.span) ? new Computed(this.weighed(node.span, operand.evaluate)) : operand;
  }

  protected operand(node: ast.Expression): Operand {
    return buildExpression(this, node);
  }

  condition(node: ast.Expression): Test {
    return this.weighed(node.span, this.test(node));
  }

  protected test(node: ast.Expression): Test {
    return buildTest(this, node);
  }

  statement(node: ast.Statement): Execute {
    return buildStatement(this, node);
  }

  steps(node: SteppedStatement): Steps {
    return buildSteps(this, node);
  }

  block(statements: ast.Block): Execute {
    const span = { start: statements.at(0)?.span.start ?? 0, end: statements.at(-1)?.span.end ?? 0 };
    const nodes = statements.map((node) => reporting(this, node, this.statement(node)));
    return this.weighed(span, this.inOrder(nodes));
  }

  protected inOrder(statements: readonly Execute[]): Execute {
    return sequence(statements);
  }

  attribute(node: ast.Attribute): AttributeAccess {
    return buildAttributeAccess(this, node);
  }

  item(node: ast.Index | ast.Slice): ItemAccess {
    return buildItemAccess(this, node);
  }

  update(node: ast.Augment | ast.Overlay): Update {
    return buildUpdate(this, node);
  }

  body<Result>(build: (builder: NodeBuilder) => Node<Result>): Repeated<Node<Result>> {
    return onFirstRun(() => build(this));
  }

  loop<End>(_key: object, build: (builder: NodeBuilder) => Turn<End>): Repeated<Turn<End>> {
    return onFirstRun(() => build(this));
  }

  once<Made>(key: object, make: () => Made): Made {
    const { made } = this.context;
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Made;
  }

  nested(scopeName: string, classMembers?: Namespace): NodeBuilder {
    return this.run.builderFor({
      ...this.context,
      scopeName,
      classMembers,
      made: new Map(),
      spills: new Map(),
    });
  }

  /** Code with no loop or call counts no steps, however much it does. So long code brings the next poll nearer. */
  private weighed<Result>(span: Span, node: Node<Result>): Node<Result> {
    if (!isLong(span)) return node;
    return (frame) => {
      this.thread.hasten(span.end - span.start);
      return node(frame);
    };
  }
}

function isLong({ start, end }: Span): boolean {
  return end - start > LONG_CODE;
}

function onFirstRun<Built>(build: () => Built): Repeated<Built> {
  let built: Built | undefined;
  return { next: () => (built ??= build()) };
}
