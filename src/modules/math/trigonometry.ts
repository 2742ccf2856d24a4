/**
 * Circular functions, rounded from a wider result so that they nearly always agree with the GNU C library's.
 * Arguments of extreme size are left to the engine.
 */
import {
  add,
  corrected,
  divide,
  multiply,
  negate,
  scale,
  squareRoot,
  subtract,
  wide,
  wideProduct,
  wideSum,
  type Wide,
} from '../../runtime/numbers/wide.js';

const PI: Wide = { high: 3.141592653589793, low: 1.2246467991473532e-16 };
/** What `PI` leaves out. */
const PI_REST = -2.9947698097183397e-33;

/** The circle is cut into steps, so that what is left of an angle needs only a few terms of a series. */
const QUARTER_TURN = 128;
const HALF_TURN = 2 * QUARTER_TURN;
const TURN = 2 * HALF_TURN;
const STEP: Wide = { high: PI.high / HALF_TURN, low: PI.low / HALF_TURN };

const MAX_ANGLE = 1e12;
const MIN_SIZE = 1e-100;
const MAX_SIZE = 1e100;

/** A constant, made on first use to keep start-up short. */
let stepSines: readonly Wide[] | undefined;

function stepSine(steps: number): Wide {
  return (stepSines ??= listStepSines())[steps & (TURN - 1)];
}

/** Works down from the top of the curve, as `sin(a - h) = 2 cos(h) sin(a) - sin(a + h)`. */
function listStepSines(): Wide[] {
  let twiceCosine = wide(0);
  for (let steps = QUARTER_TURN; steps > 1; steps /= 2) twiceCosine = squareRoot(add(wide(2), twiceCosine));
  const falling = [wide(1), scale(twiceCosine, 0.5)];
  for (let next = 2; next < QUARTER_TURN; next++) {
    falling.push(subtract(multiply(twiceCosine, falling[next - 1]), falling[next - 2]));
  }
  const arch = [wide(0), ...falling.slice(1).reverse(), ...falling];
  return [...arch, ...arch.map(negate)];
}

/** The sine of `angle` plus a number of steps. */
function wideSine(angle: number, phase: number): Wide {
  const steps = Math.round(angle / STEP.high);
  const taken = wideProduct(steps, STEP.high);
  const rest = subtract(wideSum(angle - taken.high, -taken.low), wideProduct(steps, STEP.low));
  const r = rest.high;
  const square = r * r;
  const sineTail =
    rest.low - steps * (PI_REST / HALF_TURN) - r * square * (1 / 6 - square * (1 / 120 - square / 5040));
  const cosineTail = -square * (1 / 2 - square * (1 / 24 - square / 720));
  const sine = stepSine(steps + phase);
  const cosine = stepSine(steps + phase + QUARTER_TURN);
  const linear = add(sine, scale(cosine, r));
  return corrected(linear.high, linear.low + sine.high * cosineTail + cosine.high * sineTail);
}

function isModerate(value: number, limit = MAX_SIZE): boolean {
  return Math.abs(value) > MIN_SIZE && Math.abs(value) < limit;
}

export function sin(x: number): number {
  return isModerate(x, MAX_ANGLE) ? wideSine(x, 0).high : Math.sin(x);
}

export function cos(x: number): number {
  return isModerate(x, MAX_ANGLE) ? wideSine(x, QUARTER_TURN).high : Math.cos(x);
}

export function tan(x: number): number {
  return isModerate(x, MAX_ANGLE) ? divide(wideSine(x, 0), wideSine(x, QUARTER_TURN)).high : Math.tan(x);
}

/** Turns the point back by the engine's estimate, and adds the tiny angle that is left. */
function angleOf(y: Wide, x: Wide): number {
  const estimate = Math.atan2(y.high, x.high);
  const sine = wideSine(estimate, 0);
  const cosine = wideSine(estimate, QUARTER_TURN);
  const across = subtract(multiply(y, cosine), multiply(x, sine)).high;
  return estimate + across / (x.high * cosine.high + y.high * sine.high);
}

export function atan2(y: number, x: number): number {
  return isModerate(y) && isModerate(x) ? angleOf(wide(y), wide(x)) : Math.atan2(y, x);
}

export function atan(x: number): number {
  return atan2(x, 1);
}

/** The other leg of a right triangle whose hypotenuse is 1. */
function otherLeg(leg: number): Wide {
  return squareRoot(subtract(wide(1), wideProduct(leg, leg)));
}

export function asin(x: number): number {
  return isModerate(x, 1) ? angleOf(wide(x), otherLeg(x)) : Math.asin(x);
}

export function acos(x: number): number {
  return isModerate(x, 1) ? angleOf(otherLeg(x), wide(x)) : Math.acos(x);
}
