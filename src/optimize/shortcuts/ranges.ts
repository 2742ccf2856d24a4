/** The shortcut for `[a:b]` of small ints. */
import type { Evaluate } from '../../evaluate/nodes.js';
import { buildRangeParts } from '../../evaluate/ranges.js';
import { isSmallInt } from '../../runtime/numbers/int.js';
import { Range, rangeType } from '../../runtime/values/range.js';
import type * as ast from '../../syntax/ast.js';
import type { SampledBuilder } from '../sampled-builder.js';

export function buildHotRange(builder: SampledBuilder, node: ast.InclusiveRange): Evaluate {
  const { range, first, bound, addsOne, make } = buildRangeParts(builder, node);
  return (frame) => {
    const callee = range.read(frame);
    const start = first.read(frame);
    const last = bound.read(frame);
    if (callee !== rangeType || typeof start !== 'number' || !isSmallInt(last))
      return make(callee, start, last);
    return new Range(start, addsOne ? last + 1 : last, 1);
  };
}
