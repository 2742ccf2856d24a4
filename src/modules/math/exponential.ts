/**
 * Exponentials and logarithms. The GNU C library's are all but correctly rounded and the engine's are not, so
 * these round a wider result.
 */
import { exponentOf, timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { LN_2, MAX_EXP_ARGUMENT, wideExp, wideLog } from '../../runtime/numbers/wide-exponential.js';
import { divide, wide } from '../../runtime/numbers/wide.js';
import { exactly, exactSum, nearestFloat } from '../../library/numbers/exact.js';

/** Below this, `exp` is subnormal, and scaling a rounded result would round it again. */
const SUBNORMAL_EXP = -708;
/** Past this, `exp(-x)` is lost beside `exp(x)`. */
const ONE_SIDED = 22;
/** `log10(2)` in two parts, the first so short that a binary exponent times it is exact. */
const LOG10_2_HEAD = 0.30102999566361177;
const LOG10_2_TAIL = 3.694239077158931e-13;

export function exp(x: number): number {
  if (!(Math.abs(x) < MAX_EXP_ARGUMENT)) return Math.exp(x);
  const { high, low, exponent } = wideExp(wide(x));
  if (x > SUBNORMAL_EXP) return timesPowerOfTwo(high, exponent);
  const sum = exactSum(exactly(high), exactly(low));
  return nearestFloat({ mantissa: sum.mantissa, exponent: sum.exponent + exponent });
}

function isOrdinary(x: number): boolean {
  return x > 0 && x < Infinity;
}

export function log(x: number): number {
  return isOrdinary(x) ? wideLog(x).high : Math.log(x);
}

export function log2(x: number): number {
  return isOrdinary(x) ? divide(wideLog(x), LN_2).high : Math.log2(x);
}

/** The C library's is less exact than its others, so this rounds where it does. Powers of ten are exact. */
export function log10(x: number): number {
  if (!isOrdinary(x)) return Math.log10(x);
  const twos = exponentOf(x) + Number(x < 1);
  return twos * LOG10_2_TAIL + Math.LOG10E * log(timesPowerOfTwo(x, -twos)) + twos * LOG10_2_HEAD;
}

/** Away from zero and from overflow it follows from `exp`, as it does in the C library. */
export function cosh(x: number): number {
  const power = exp(Math.abs(x));
  return power > Math.SQRT2 && power < Infinity ? 0.5 * power + 0.5 / power : Math.cosh(x);
}

export function sinh(x: number): number {
  return Math.abs(x) > ONE_SIDED ? Math.sign(x) * cosh(x) : Math.sinh(x);
}
