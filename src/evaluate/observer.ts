import type { Decoration, ResolvedModule, ScopeNode } from '../resolve/resolved.js';
import type { Site, Traceback } from '../runtime/site.js';
import type { Module } from '../runtime/values/module.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { Frame } from './nodes.js';

/** Code that runs at a depth of its own, and where its variables are that are not in its frame. */
export interface ObservedScope {
  /** A `Σ` is one only under a `sum` of the program's own. It shares the frame around it. */
  readonly node: ScopeNode | ast.Summation;
  readonly resolved: ResolvedModule;
  readonly module: Module;
  readonly classMembers: Namespace | undefined;
}

export interface ObservedFunction {
  readonly node: ast.FunctionDefinition | ast.Lambda;
  /** The class whose body defines it. */
  readonly className: string | undefined;
  readonly decoration: Decoration;
}

/** `fn` is the decorated function, and `name` that of the condition. A setting is `null` unless it is a plain number. */
export type TemporalEvent =
  | { type: 'eml:temporal:start'; fn: string; max_wait: number | null; check_interval: number | null }
  | { type: 'eml:temporal:wait'; name: string; check_interval: number | null; polls: number; seconds: number }
  | { type: 'eml:temporal:resolved'; name: string; ok: true; polls: number }
  | { type: 'eml:temporal:timeout'; name: string; ok: false; polls: number; fn?: undefined }
  | { type: 'eml:temporal:timeout'; fn: string; ok: false; name: string; polls: number }
  | { type: 'eml:temporal:done'; fn: string; ok: true };

/**
 * Watches a run. Nodes are wrapped for the methods that are present when the tree is built, so the others
 * cost nothing. An observer must not run program code.
 */
export interface Observer {
  /** Before a statement, the test of an `elif`, and the body of a handler, whose site is its `except`. */
  reach?(site: Site): void;
  /** Before each turn of a `while` or a `for`, and each element of a generator expression. */
  turn?(site: Site): void;
  /** The frame runs at this depth of the thread from now on: at a call, and whenever a generator goes on. Not under `runAsync`. */
  enter?(scope: ObservedScope, frame: Frame, depth: number): void;
  /** The frame that entered at this depth has returned or yielded. One that raises does not leave. */
  leave?(depth: number): void;
  /** As the thread's `onTraceback`. */
  traceback?(link: Traceback, depth: number): void;
  /** After `=>`, an overlay that assigns, and each item of a comprehension. `owner` is set for an attribute. */
  assign?(site: Site, target: ast.Target, value: Value, declares: boolean, owner?: Value): void;
  augment?(
    site: Site,
    target: ast.Augment['target'],
    operator: ast.AugmentOperator,
    result: Value,
    owner?: Value,
  ): void;
  /** After `^0`, `print`, a prompt or a write to `sys.stdout`. The thread has the place. */
  output?(text: string, end: string): void;
  sum?(site: Site, node: ast.Summation, count: number, result: Value): void;
  defineFunction?(site: Site, node: ast.FunctionDefinition, decoration: Decoration): void;
  defineClass?(site: Site, node: ast.ClassDefinition): void;
  /** Inside the new frame. A call that raises has no `return`. */
  call?(site: Site, callee: ObservedFunction, args: readonly Value[]): void;
  return?(site: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void;
  /** In place of `call` and `return`. */
  cacheHit?(site: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void;
  temporal?(event: TemporalEvent): void;
}
