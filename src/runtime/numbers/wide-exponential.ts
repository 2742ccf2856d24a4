/**
 * The exponential and the logarithm, to about 70 bits. Both take out a power of 2^(1/256), which leaves so
 * little that a few terms of Taylor's series are enough.
 */
import { timesPowerOfTwo } from './float-bits.js';
import { add, corrected, multiply, scale, wide, wideProduct, wideSum, type Wide } from './wide.js';

export const LN_2: Wide = { high: 0.6931471805599453, low: 2.3190468138462996e-17 };

const STEP_BITS = 8;
const STEPS = 1 << STEP_BITS;
const STEP: Wide = { high: 1.0027112750502025, low: -3.636615928692264e-17 };
const LN_STEP: Wide = { high: LN_2.high / STEPS, low: LN_2.low / STEPS };

/** A constant, made on first use to keep start-up short. */
let stepPowers: readonly Wide[] | undefined;

/** `STEP ** steps`, less the whole power of two, which is `steps >> STEP_BITS`. */
function stepPower(steps: number): Wide {
  return (stepPowers ??= listStepPowers())[steps & (STEPS - 1)];
}

function listStepPowers(): Wide[] {
  const powers = [wide(1)];
  while (powers.length < STEPS) powers.push(multiply(powers[powers.length - 1], STEP));
  return powers;
}

/** `(high + low) * 2 ** exponent`, which can lie outside the range of a float. */
export interface ScaledWide extends Wide {
  readonly exponent: number;
}

/** Past this, in either direction, no float but zero or infinity is near `exp(x)`. */
export const MAX_EXP_ARGUMENT = 746;

export function wideExp(x: Wide): ScaledWide {
  const steps = Math.round(x.high / LN_STEP.high);
  const taken = wideProduct(steps, LN_STEP.high);
  const rest = wideSum(x.high - taken.high, x.low - taken.low - steps * LN_STEP.low);
  const r = rest.high;
  const tail = r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r / 720))));
  const power = stepPower(steps);
  const linear = wideProduct(power.high, r);
  const sum = corrected(power.high, linear.high);
  const small = sum.low + linear.low + power.low * (1 + r) + power.high * (rest.low + tail);
  const result = corrected(sum.high, small);
  return { high: result.high, low: result.low, exponent: steps >> STEP_BITS };
}

/** Of a finite, positive value. */
export function wideLog(x: number): Wide {
  const steps = Math.round(Math.log(x) / LN_STEP.high);
  const nearOne = scale(stepPower(-steps), timesPowerOfTwo(x, -steps >> STEP_BITS));
  const rest = wideSum(nearOne.high - 1, nearOne.low);
  const r = rest.high;
  const square = wideProduct(r, r);
  const tail = r * square.high * (1 / 3 - r * (1 / 4 - r * (1 / 5 - r * (1 / 6 - r * (1 / 7 - r / 8)))));
  const sum = corrected(r, -square.high / 2);
  const small = sum.low + rest.low * (1 - r) - square.low / 2 + tail;
  return add(scale(LN_STEP, steps), corrected(sum.high, small));
}
