/** Correctly rounded powers. The engine's own are often one off in the last digit. */
import { MAX_EXPONENT, MIN_NORMAL_EXPONENT, powerOfTwo } from './float-bits.js';
import { precisePower } from './precise-power.js';
import { MAX_EXP_ARGUMENT, wideExp, wideLog } from './wide-exponential.js';
import { scale } from './wide.js';

/** 2^-68, which bounds the relative error of `wideLog` and of `wideExp`. */
const WIDE_ERROR = 3.4e-21;

/** `base ** exponent` as C's `pow` gives it: NaN for a complex result, and an infinity on overflow. */
export function floatPower(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (base > 0 || Object.is(base, 0)) return powerOfMagnitude(base, exponent);
  if (base < 0 && base > -Infinity && Math.floor(exponent) !== exponent) return NaN;
  const magnitude = powerOfMagnitude(-base, exponent);
  return Math.abs(exponent % 2) === 1 ? -magnitude : magnitude;
}

function powerOfMagnitude(base: number, exponent: number): number {
  if (base === 1 || exponent === 0) return 1;
  if (exponent === 0.5) return Math.sqrt(base);
  if (exponent === 1) return base;
  if (exponent === -1) return 1 / base;
  // This settles every zero, infinity and NaN too.
  const estimate = exponent * Math.log(base);
  if (!(Math.abs(estimate) < MAX_EXP_ARGUMENT)) return Math.exp(estimate);
  return quickPower(base, exponent) ?? precisePower(base, exponent);
}

/** Declines a result that is too near the ends of the range, or too near halfway between two floats to call. */
function quickPower(base: number, exponent: number): number | undefined {
  const logarithm = scale(wideLog(base), exponent);
  const { high, low, exponent: twos } = wideExp(logarithm);
  if (twos <= MIN_NORMAL_EXPONENT || twos > MAX_EXPONENT) return undefined;
  const doubt = high * WIDE_ERROR * (1 + Math.abs(logarithm.high));
  return high + (low - doubt) === high + (low + doubt) ? high * powerOfTwo(twos) : undefined;
}
