/** The error function and its complement. */
import { timesPowerOfTwo } from '../../runtime/numbers/float-bits.js';
import { wideExp } from '../../runtime/numbers/wide-exponential.js';
import {
  add,
  divide,
  multiply,
  scale,
  subtract,
  wide,
  wideProduct,
  type Wide,
} from '../../runtime/numbers/wide.js';

const INVERSE_ROOT_PI: Wide = { high: 0.5641895835477563, low: 7.66772980658294e-18 };
/** The series converges quickly below this, and the continued fraction above it. */
const SERIES_LIMIT = 2;
/** From here on, the complement is too small for a float. */
const VANISHING_POINT = 28;
/** Below this, the function is a straight line. */
const LINEAR_LIMIT = 1e-100;

export function erf(x: number): number {
  if (!(Math.abs(x) > LINEAR_LIMIT)) return x * (2 * INVERSE_ROOT_PI.high);
  return Math.abs(x) < SERIES_LIMIT ? bySeries(x).high : Math.sign(x) * (1 - erfc(Math.abs(x)));
}

export function erfc(x: number): number {
  if (Number.isNaN(x)) return x;
  if (Math.abs(x) < SERIES_LIMIT) return subtract(wide(1), bySeries(x)).high;
  if (x < 0) return 2 - erfc(-x);
  return x < VANISHING_POINT ? byContinuedFraction(x).high : 0;
}

/** `erf`, from a series whose terms all have the same sign. */
function bySeries(x: number): Wide {
  const ratio = wideProduct(2 * x, x);
  let term = wide(2 * x);
  let sum = term;
  for (let odd = 3; Math.abs(term.high) > Math.abs(sum.high) * 1e-22; odd += 2) {
    term = divide(multiply(term, ratio), wide(odd));
    sum = add(sum, term);
  }
  return timesBellCurve(sum, x);
}

/** `erfc`, from Laplace's continued fraction. */
function byContinuedFraction(x: number): Wide {
  let denominator = wide(x);
  for (let level = Math.ceil(400 / (x * x)) + 12; level > 0; level--) {
    denominator = add(wide(x), divide(wide(level / 2), denominator));
  }
  return timesBellCurve(divide(wide(1), denominator), x);
}

/** `factor * exp(-x * x) / sqrt(pi)` */
function timesBellCurve(factor: Wide, x: number): Wide {
  const curve = wideExp(wideProduct(-x, x));
  const product = multiply(multiply(factor, INVERSE_ROOT_PI), curve);
  return scale(product, timesPowerOfTwo(1, curve.exponent));
}
