import type { ResolvedModule } from '../resolve/resolved.js';
import type { Procedure } from '../runtime/calls/procedure.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Module } from '../runtime/values/module.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { ConstantSets } from './constant-sets.js';
import type { ModuleTable } from './module-table.js';
import type { Completion, Execute, Frame, Node, Operand, Test, Turn } from './nodes.js';
import type { Observer } from './observer.js';
import type { Scheduler } from './resumable/scheduler.js';
import type { TemporalLoops } from './temporal.js';

/** What all the modules of one run share. */
export interface Run {
  readonly thread: Thread;
  readonly scheduler: Scheduler;
  readonly modules: ModuleTable;
  readonly observer: Observer | undefined;
  readonly temporalLoops: TemporalLoops;
  builderFor(context: ScopeContext): NodeBuilder;
  builtin(name: string): Value | undefined;
}

/** The body of a module, a class or a function, in one run. */
export interface ScopeContext {
  readonly run: Run;
  readonly resolved: ResolvedModule;
  readonly module: Module;
  readonly constantSets: ConstantSets;
  /** As a traceback gives it. */
  readonly scopeName: string;
  /** The members of the class whose body this is. */
  readonly classMembers: Namespace | undefined;
  /** What `once` has made. */
  readonly made: Map<object, unknown>;
  /** In a resumable body: the expressions that are evaluated ahead of their parents, each into a slot. */
  readonly spills: Map<ast.Expression, number>;
}

/** Code that may run many times, or never. Each run asks for its node, which an optimiser may have replaced. */
export interface Repeated<Node> {
  next(): Node;
}

/** One `.name` in the source. */
export interface AttributeAccess {
  read(owner: Value): Value;
  write(owner: Value, value: Value): void;
}

/** One `[key]` in the source. */
export interface ItemAccess {
  read(container: Value, key: Value): Value;
  write(container: Value, key: Value, item: Value): void;
}

/** Gives the new value of the target of `+=` or its like, from the one that it had. */
export type Update = (frame: Frame, current: Value) => Value;

/** A statement whose work is a procedure, so that a wait can pass through it. */
export type SteppedStatement = ast.FunctionDefinition | ast.ClassDefinition | ast.Import | ast.FromImport;
export type Steps = Node<Procedure<void>>;

/**
 * Builds the executable nodes of one scope. The functions for each kind of node recurse through this
 * interface, so that none of them imports the dispatch that imports them.
 */
export interface NodeBuilder extends Omit<ScopeContext, 'made'> {
  readonly thread: Thread;

  site(node: { readonly span: Span }): Site;
  expression(node: ast.Expression): Operand;
  /** As `expression`, but even one that is spilled is evaluated here. */
  compute(node: ast.Expression): Operand;
  isSpilled(node: ast.Expression): boolean;
  condition(node: ast.Expression): Test;
  statement(node: ast.Statement): Execute;
  steps(node: SteppedStatement): Steps;
  block(statements: ast.Block): Execute;
  attribute(node: ast.Attribute): AttributeAccess;
  item(node: ast.Index | ast.Slice): ItemAccess;
  update(node: ast.Augment | ast.Overlay): Update;
  /** The body of a function. `build` waits for the first call, and may be called again. */
  body<Result>(build: (builder: NodeBuilder) => Node<Result>): Repeated<Node<Result>>;
  /** The same for a turn of the loop `key`, which is a part of the syntax tree. */
  loop<End = Completion>(key: object, build: (builder: NodeBuilder) => Turn<End>): Repeated<Turn<End>>;
  /** Makes something that outlasts the rebuilding of the code around it. `key` is a part of the syntax tree. */
  once<Made>(key: object, make: () => Made): Made;
  /** The builder for the body of a function or a class. */
  nested(scopeName: string, classMembers?: Namespace): NodeBuilder;
}
