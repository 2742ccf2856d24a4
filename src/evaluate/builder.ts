import type { ResolvedModule } from '../resolve/resolved.js';
import type { Module } from '../runtime/module.js';
import type { Namespace } from '../runtime/namespace.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import type { Value } from '../runtime/value.js';
import type * as ast from '../syntax/ast.js';
import type { Span } from '../syntax/source.js';
import type { ConstantSets } from './constant-sets.js';
import type { Condition, Execute, Operand } from './nodes.js';
import type { Observer } from './observer.js';
import type { TemporalLoops } from './temporal.js';

/** What all the modules of one run share. */
export interface Run {
  readonly thread: Thread;
  readonly observer: Observer | undefined;
  readonly temporalLoops: TemporalLoops;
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

  site(node: { readonly span: Span }): Site;
  expression(node: ast.Expression): Operand;
  condition(node: ast.Expression): Condition;
  block(statements: ast.Block): Execute;
  /** The builder for the body of a function or a class. */
  nested(scopeName: string, classMembers?: Namespace): Builder;
}
