/**
 * The gamma function, by the 13-term Lanczos approximation that CPython uses too, so the last digits agree.
 * Both functions give NaN at a pole.
 */
import { floatPower } from '../../runtime/numbers/float-power.js';
import { exp, log } from './exponential.js';
import { cos, sin } from './trigonometry.js';

const G = 6.02468004077673;
/** The two polynomials of the approximation, from the constant term up. */
// prettier-ignore
const NUMERATOR = [
  23531376880.41076, 42919803642.6491, 35711959237.35567, 17921034426.03721, 6039542586.352028,
  1439720407.3117216, 248874557.86205417, 31426415.585400194, 2876370.6289353725, 186056.26539522348,
  8071.672002365816, 210.82427775157936, 2.5066282746310002,
];
// prettier-ignore
const DENOMINATOR = [
  0, 39916800, 120543840, 150917976, 105258076, 45995730, 13339535, 2637558, 357423, 32670, 1925, 66, 1,
];

/** The last integer whose gamma a float holds exactly. */
const MAX_EXACT = 23;
/** Closer to zero than this, gamma is `1 / x`. */
const TINY = 1e-20;
/** From here on, the power in the formula can overflow when the result does not. */
const LARGE = 140;
/** Past this, gamma has overflowed or vanished. */
const OUT_OF_RANGE = 200;

function isPole(x: number): boolean {
  return x <= 0 && Math.floor(x) === x;
}

export function gamma(x: number): number {
  if (isPole(x) || Number.isNaN(x)) return NaN;
  if (Number.isInteger(x) && x <= MAX_EXACT) return x === 1 ? 1 : (x - 1) * gamma(x - 1);
  const size = Math.abs(x);
  if (size < TINY) return 1 / x;
  if (size > OUT_OF_RANGE) return x > 0 ? Infinity : 0 / sinOfPiTimes(x);

  const offset = G - 0.5;
  const shifted = size + offset;
  const shiftError = size > offset ? shifted - size - offset : shifted - offset - size;
  const correction = (shiftError * G) / shifted;
  const power = floatPower(shifted, size < LARGE ? size - 0.5 : size / 2 - 0.25);
  const secondPower = size < LARGE ? 1 : power;
  if (x > 0) {
    const factor = lanczosSum(size) / exp(shifted);
    return (factor + correction * factor) * power * secondPower;
  }
  const reflected = ((-Math.PI / sinOfPiTimes(size) / size) * exp(shifted)) / lanczosSum(size);
  return (reflected - correction * reflected) / power / secondPower;
}

export function lgamma(x: number): number {
  const size = Math.abs(x);
  if (!Number.isFinite(x)) return size;
  if (isPole(x)) return NaN;
  if (x === 1 || x === 2) return 0;
  if (size < TINY) return -log(size);
  const ofSize = log(lanczosSum(size)) - G + (size - 0.5) * (log(size + G - 0.5) - 1);
  return x > 0 ? ofSize : log(Math.PI) - log(Math.abs(sinOfPiTimes(size))) - log(size) - ofSize;
}

/** For a large argument it works in powers of `1 / x`, which cannot overflow. */
function lanczosSum(x: number): number {
  const evaluate = (coefficients: number[]): number =>
    x < 5
      ? coefficients.reduceRight((sum, coefficient) => sum * x + coefficient, 0)
      : coefficients.reduce((sum, coefficient) => sum / x + coefficient, 0);
  return evaluate(NUMERATOR) / evaluate(DENOMINATOR);
}

/** It reduces the argument before multiplying, while that is still exact. */
function sinOfPiTimes(x: number): number {
  if (x < 0) return -sinOfPiTimes(-x);
  const quarters = Math.round(2 * (x % 2));
  const angle = Math.PI * ((x % 2) - quarters / 2);
  const value = quarters % 2 === 0 ? sin(angle) : cos(angle);
  return quarters === 2 || quarters === 3 ? -value : value;
}
