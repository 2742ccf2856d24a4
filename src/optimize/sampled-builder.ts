import type { NodeBuilder } from '../evaluate/builder.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';

/** What the shortcuts need of the settled builder. */
export interface SampledBuilder extends NodeBuilder {
  /** A value that this expression has given, or that the target of this augmented assignment has had. */
  sampleOf(key: ast.Expression | ast.Augment | ast.Overlay): Value | undefined;
}
