import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { NodeBuilder, Repeated } from '../builder.js';
import type { Completion, Turn } from '../nodes.js';
import type { Plan } from './plan.js';
import type { Pausing, Resumable, Scheduler } from './scheduler.js';

/**
 * Builds the resumable nodes of one body. Each method gives the plain node for a subtree that cannot pause. As with
 * `NodeBuilder`, the forms recurse through this interface.
 */
export interface ResumableBuilder {
  readonly plain: NodeBuilder;
  readonly scheduler: Scheduler;
  readonly plan: Plan;
  /** The first slot that no node around this one is using. */
  readonly spareSlot: number;

  expression(node: ast.Expression): Resumable<Value>;
  condition(node: ast.Expression): Resumable<boolean>;
  block(statements: ast.Block): Resumable<Completion>;
  /** The builder for the nodes inside one that uses this many spare slots. */
  reserving(count: number): ResumableBuilder;
  /** As the plain builder's. */
  loop(key: object, build: (builder: ResumableBuilder) => ResumableTurn): Repeated<ResumableTurn>;
}

export type ResumableTurn = Turn<Pausing<Completion>>;

/** The body of a function, in the form that can pause. */
export interface ResumableBody {
  readonly plan: Plan;
  readonly nodes: Repeated<Resumable<Completion>>;
}
