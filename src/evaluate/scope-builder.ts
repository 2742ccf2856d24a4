import type { ResolvedModule } from '../resolve/resolved.js';
import type { Runnable } from '../runtime/host.js';
import type { Module } from '../runtime/values/module.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { Builder, Run } from './builder.js';
import { buildTest } from './conditions.js';
import { ConstantSets } from './constant-sets.js';
import { reporting, sequence } from './control-flow.js';
import { buildExpression } from './expressions.js';
import { HotSpot, PLAIN, type Stage } from './hot-spot.js';
import { Computed, type Execute, type Frame, type Operand, type Test } from './nodes.js';
import { partition } from './partition.js';
import { buildStatement } from './statements.js';

/** In characters of source. */
const LONG_CODE = 4096;

type Node<Result> = (frame: Frame) => Result;

export class ScopeBuilder implements Builder {
  readonly thread: Thread;

  constructor(
    readonly run: Run,
    readonly resolved: ResolvedModule,
    readonly module: Module,
    private readonly scopeName = '<module>',
    readonly classMembers: Namespace | undefined = undefined,
    readonly constantSets = new ConstantSets(run.thread, resolved.program),
    private readonly lasting = new Map<object, unknown>(),
    private readonly stage: Stage = PLAIN,
  ) {
    this.thread = run.thread;
  }

  get isSettled(): boolean {
    return this.stage.name === 'settled';
  }

  site({ span }: { readonly span: Span }): Site {
    return { source: this.resolved.source, span, scopeName: this.scopeName };
  }

  expression(node: ast.Expression): Operand {
    if (this.wasMissed(node)) return new Computed(this.deferred((later) => later.expression(node).evaluate));
    const operand = buildExpression(this, node);
    return this.sampled(
      node,
      isLong(node.span) ? new Computed(this.weighed(node, operand.evaluate)) : operand,
    );
  }

  condition(node: ast.Expression): Test {
    if (this.wasMissed(node)) return this.deferred((later) => later.condition(node));
    return this.noted(node, this.weighed(node, buildTest(this, node)));
  }

  block(statements: ast.Block): Execute {
    if (statements.length > 0 && this.wasMissed(statements))
      return this.deferred((later) => later.block(statements));
    const parts = this.isSettled ? partition(statements) : [];
    if (parts.length > 1) return sequence(parts.map((part) => this.deferred((later) => later.block(part))));
    const block = sequence(statements.map((node) => reporting(this, node, buildStatement(this, node))));
    const span = { start: statements.at(0)?.span.start ?? 0, end: statements.at(-1)?.span.end ?? 0 };
    return this.noted(statements, this.weighed({ span }, block));
  }

  sampled(key: object, operand: Operand): Operand {
    const { stage } = this;
    if (stage.name === 'settled') stage.samples.set(operand, stage.samples.get(key));
    if (stage.name !== 'sampling') return operand;
    return new Computed((frame) => {
      if (!stage.samples.has(key)) stage.samples.set(key, undefined);
      const value = operand.read(frame);
      stage.samples.set(key, value);
      return value;
    });
  }

  sampleOf(key: object): Value | undefined {
    return this.stage.name === 'settled' ? this.stage.samples.get(key) : undefined;
  }

  hotSpot<Built extends Runnable>(build: (builder: Builder) => Built): HotSpot<Built> {
    const { run, resolved, module, scopeName, classMembers, constantSets, lasting } = this;
    const builderFor = (stage: Stage): Builder =>
      new ScopeBuilder(run, resolved, module, scopeName, classMembers, constantSets, lasting, stage);
    return new HotSpot((stage) => build(builderFor(stage)), run.warming);
  }

  once<Made>(key: object, make: () => Made): Made {
    if (!this.lasting.has(key)) this.lasting.set(key, make());
    return this.lasting.get(key) as Made;
  }

  nested(scopeName: string, classMembers?: Namespace): Builder {
    return new ScopeBuilder(this.run, this.resolved, this.module, scopeName, classMembers, this.constantSets);
  }

  /** While sampling, notes that the node ran. */
  private noted<Result>(key: object, node: Node<Result>): Node<Result> {
    const { stage } = this;
    if (stage.name !== 'sampling') return node;
    return (frame) => {
      if (!stage.samples.has(key)) stage.samples.set(key, undefined);
      return node(frame);
    };
  }

  private wasMissed(key: object): boolean {
    return this.stage.name === 'settled' && !this.stage.samples.has(key);
  }

  /** For code that has no samples. It warms up by itself, if it ever runs often. */
  private deferred<Result>(build: (later: Builder) => Node<Result>): Node<Result> {
    const spot = this.hotSpot(build);
    return (frame) => spot.next()(frame);
  }

  /** Code with no loop or call counts no steps, however much it does. So long code brings the next poll nearer. */
  private weighed<Result>({ span }: { readonly span: Span }, node: Node<Result>): Node<Result> {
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
