import type { ResolvedModule } from '../resolve/resolved.js';
import type { Runnable } from '../runtime/host.js';
import type { Module } from '../runtime/values/module.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { ConstantSets } from './constant-sets.js';
import type { HotSpot, Warming } from './hot-spot.js';
import type { Execute, Operand, Test } from './nodes.js';
import type { Observer } from './observer.js';
import type { TemporalLoops } from './temporal.js';

/** What all the modules of one run share. */
export interface Run {
  readonly thread: Thread;
  readonly observer: Observer | undefined;
  readonly temporalLoops: TemporalLoops;
  readonly warming: Warming;
  builtin(name: string): Value | undefined;
  importModule(name: string): Module;
}

/**
 * Builds the executable nodes of one scope. The functions for each kind of node recurse through this
 * interface, so that none of them imports the dispatch that imports them.
 */
export interface Builder {
  readonly run: Run;
  readonly thread: Thread;
  readonly resolved: ResolvedModule;
  readonly module: Module;
  readonly constantSets: ConstantSets;
  /** The members of the class whose body this is. */
  readonly classMembers: Namespace | undefined;
  /** Whether this is the last stage of a hot spot, where speed counts for more than the JS stack. */
  readonly isSettled: boolean;

  site(node: { readonly span: Span }): Site;
  expression(node: ast.Expression): Operand;
  condition(node: ast.Expression): Test;
  block(statements: ast.Block): Execute;
  /** Has an operand that is not a whole expression sampled too. `key` is its part of the syntax tree. */
  sampled(key: object, operand: Operand): Operand;
  /** In a settled hot spot, a value that this operand or part of the syntax tree has given. */
  sampleOf(key: object): Value | undefined;
  /** `build` is called again for each stage. */
  hotSpot<Node extends Runnable>(build: (builder: Builder) => Node): HotSpot<Node>;
  /** Makes something that outlasts the rebuilding of the code around it. `key` is a part of the syntax tree. */
  once<Made>(key: object, make: () => Made): Made;
  /** The builder for the body of a function or a class. */
  nested(scopeName: string, classMembers?: Namespace): Builder;
}
