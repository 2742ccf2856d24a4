/**
 * The optimiser. It stands in for the evaluator's builder, and rebuilds code that runs often around the values that
 * it has seen there. Taking it away changes only speed.
 */
import type { Optimizer } from '../evaluate/machine.js';
import {
  EARLY_WARM_UP,
  PLAIN,
  USUAL_WARM_UP,
  type CompileApart,
  type Warming,
  type WarmUp,
} from './hot-spot.js';
import { SamplingBuilder } from './sampling-builder.js';
import { SettledBuilder } from './settled-builder.js';
import { WarmingBuilder } from './warming-builder.js';

export type { CompileApart, WarmUp };

export interface OptimizerOptions {
  readonly warmUp?: WarmUp;
  /** Only for a worker with a deep stack. */
  readonly compileApart?: CompileApart;
}

/** The optimiser of one run. */
export function optimizer({ warmUp, compileApart }: OptimizerOptions = {}): Optimizer {
  const warming: Warming = {
    ...(warmUp ?? (compileApart ? EARLY_WARM_UP : USUAL_WARM_UP)),
    compileApart,
    settling: 0,
    builderFor(context, stage) {
      if (stage.name === 'plain') return new WarmingBuilder(context, warming);
      if (stage.name === 'sampling') return new SamplingBuilder(context, warming, stage.samples);
      return new SettledBuilder(context, warming, stage.samples);
    },
  };
  return (context) => warming.builderFor(context, PLAIN);
}
