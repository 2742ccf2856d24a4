import { USUAL_WARM_UP, type Optimizer, type WarmUp } from '../evaluate/hot-spot.js';

export type { WarmUp };

export interface OptimizerOptions {
  readonly warmUp?: WarmUp;
  /** Gives the same node, in a form that the engine compiles as a whole with the nodes below it. */
  readonly compileApart?: Optimizer['compileApart'];
}

/** The optimiser of one run. */
export function optimizer({ warmUp = USUAL_WARM_UP, compileApart }: OptimizerOptions = {}): Optimizer {
  return { ...warmUp, compileApart };
}
