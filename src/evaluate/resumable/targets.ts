import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import type { Frame } from '../nodes.js';
import { buildSplit, buildTarget, partsOf } from '../targets.js';
import type { ResumableBuilder } from './builder.js';
import { childExpressions } from './operands.js';
import type { Pausing, Resumable } from './scheduler.js';
import { withOperands } from './spilling.js';

export type ResumableStore = (frame: Frame, value: Value) => Pausing<undefined>;

/** As `buildTarget`. The target's own operands are evaluated after the value. */
export function resumableStore(
  builder: ResumableBuilder,
  target: ast.Target,
  observed = false,
): ResumableStore {
  const { plain, spareSlot: valueSlot } = builder;
  if (!builder.plan.pauses(target)) {
    const destination = buildTarget(plain, target, observed);
    return (frame, value) => void destination.write(frame, value);
  }
  if (target.kind === 'Unpack') return resumableUnpack(builder, target, observed);
  const store = withOperands(builder.reserving(1), childExpressions(target), (): Resumable<undefined> => {
    const destination = buildTarget(plain, target, observed);
    return (frame) => void destination.write(frame, frame[valueSlot] as Value);
  });
  return (frame, value) => {
    frame[valueSlot] = value;
    return store(frame);
  };
}

function resumableUnpack(builder: ResumableBuilder, node: ast.Unpack, observed: boolean): ResumableStore {
  const stores = partsOf(node).map((target) => resumableStore(builder, target, observed));
  const split = buildSplit(builder.plain, node);
  const from = (frame: Frame, items: readonly Value[], index: number): Pausing<undefined> =>
    index === stores.length
      ? undefined
      : builder.scheduler.after(stores[index](frame, items[index]), () => from(frame, items, index + 1));
  return (frame, value) => from(frame, split(value), 0);
}
