import type { Value } from '../../runtime/values/value.js';
import type { Frame } from '../nodes.js';
import { buildStage, emptyDisplay, stagesOf, type Keyed, type KeyedDisplay } from '../stages.js';
import type { ResumableBuilder } from './builder.js';
import { PAUSED, type Pausing, type Resumable } from './scheduler.js';
import { withOperands } from './spilling.js';

/** A set or a dict. One that is filled in stages waits in a spare slot meanwhile. */
export function resumableDisplay(builder: ResumableBuilder, node: KeyedDisplay): Resumable<Value> {
  const { scheduler, plain, spareSlot: slot } = builder;
  const stages = stagesOf(node);
  if (!stages) {
    const operands =
      node.kind === 'Set' ? node.items : node.entries.flatMap(({ key, value }) => (key ? [key, value] : []));
    return withOperands(builder, operands, () => plain.compute(node).evaluate);
  }
  const inner = builder.reserving(1);
  const steps = stages.map((stage) =>
    withOperands(inner, stage.operands, () => {
      const fill = buildStage(plain, node, stage);
      return (frame) => fill(frame, frame[slot] as Keyed);
    }),
  );
  const from = (frame: Frame, _filled: undefined, start: number): Pausing<Value> => {
    for (let index = start; index < steps.length; index++)
      if (steps[index](frame) === PAUSED) return scheduler.pauseWith(from, frame, index + 1);
    return frame[slot] as Keyed;
  };
  return (frame) => {
    frame[slot] = emptyDisplay(node);
    return from(frame, undefined, 0);
  };
}
