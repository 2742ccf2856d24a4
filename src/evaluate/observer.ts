import type { Decoration } from '../resolve/resolved.js';
import type { Site } from '../runtime/site.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';

export interface ObservedFunction {
  readonly node: ast.FunctionDefinition;
  /** The class whose body defines it. */
  readonly className: string | undefined;
  readonly decoration: Decoration;
}

/** `fn` is the decorated function, and `name` that of the condition. */
export type TemporalEvent =
  | { type: 'eml:temporal:start' | 'eml:temporal:done'; fn: string }
  | { type: 'eml:temporal:wait'; name: string; polls: number; seconds: number }
  | { type: 'eml:temporal:resolved' | 'eml:temporal:timeout'; name: string; polls: number };

/**
 * Watches a run. Nodes are wrapped for the methods that are present when the tree is built, so the others
 * cost nothing. An observer must not run program code.
 */
export interface Observer {
  /** Before a statement, the test of an `elif`, and the body of a handler, whose site is its `except`. */
  reach?(site: Site): void;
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
  defineFunction?(site: Site, definition: ObservedFunction): void;
  defineClass?(site: Site, node: ast.ClassDefinition): void;
  /** Inside the new frame. A call that raises has no `return`. */
  call?(site: Site, callee: ObservedFunction, args: readonly Value[]): void;
  return?(site: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void;
  /** In place of `call` and `return`. */
  cacheHit?(site: Site, callee: ObservedFunction, args: readonly Value[], result: Value): void;
  temporal?(event: TemporalEvent): void;
}
