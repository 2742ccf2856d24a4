/**
 * The methods of `Random` that draw from a distribution. Each is the published method that CPython uses, with its
 * arithmetic in the same order, so that a seed gives the same numbers.
 */
import { endingAt } from '../../runtime/classes/instance.js';
import { valueError } from '../../runtime/errors.js';
import { moduloFloats } from '../../runtime/numbers/arithmetic.js';
import { floatPower } from '../../runtime/numbers/float-power.js';
import { Float } from '../../runtime/numbers/float.js';
import { holds } from '../../runtime/operations/compare.js';
import { toFloat } from '../../runtime/operations/convert.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { Value } from '../../runtime/values/value.js';
import { ofOne } from '../math/binding.js';
import { exp, log } from '../math/exponential.js';
import { acos, cos } from '../math/trigonometry.js';
import type { Generator } from './generator.js';

export const ZERO = new Float(0);
export const ONE = new Float(1);
const TURN = 2 * Math.PI;
/** The square root of 8 / e. */
const RATIO_BOUND = 1.7155277699214135;
/** Cheng's method refuses a fraction this near to 0 or 1. */
const MARGIN = 1e-7;

/** `origin + amount * unit` */
function along(thread: Thread, origin: Value, amount: Value, unit: Value): Value {
  return binary(thread, '+', origin, binary(thread, '*', amount, unit));
}

function exponential(generator: Generator): number {
  return -log(1 - generator.fraction());
}

export function uniform(this: Thread, self: Generator, a: Value, b: Value): Value {
  return along(this, a, binary(this, '-', b, a), new Float(self.fraction()));
}

export function triangular(
  this: Thread,
  self: Generator,
  low: Value = ZERO,
  high: Value = ONE,
  mode: Value = null,
): Value {
  const drawn = self.fraction();
  const share = (): Value => binary(this, '/', binary(this, '-', mode, low), binary(this, '-', high, low));
  const ratio = mode === null ? new Float(0.5) : endingAt(exceptionTypes.ZeroDivisionError, this, share);
  if (ratio === undefined) return low;
  const peak = toFloat(this, ratio);
  const [from, to, area] = drawn > peak ? [high, low, (1 - drawn) * (1 - peak)] : [low, high, drawn * peak];
  return along(this, from, binary(this, '-', to, from), new Float(Math.sqrt(area)));
}

export function gauss(this: Thread, self: Generator, mu: Value = ZERO, sigma: Value = ONE): Value {
  return along(this, mu, new Float(self.deviate()), sigma);
}

/** Kinderman and Monahan's ratio of uniform deviates. */
export function normalvariate(this: Thread, self: Generator, mu: Value = ZERO, sigma: Value = ONE): Value {
  for (;;) {
    this.step();
    const across = self.fraction() - 0.5;
    const up = 1 - self.fraction();
    const deviate = (RATIO_BOUND * across) / up;
    if ((deviate * deviate) / 4 <= -log(up)) return along(this, mu, new Float(deviate), sigma);
  }
}

export function lognormvariate(this: Thread, self: Generator, mu: Value, sigma: Value): Value {
  const [checkedExp] = ofOne(exp);
  return checkedExp.call(this, normalvariate.call(this, self, mu, sigma));
}

export function expovariate(this: Thread, self: Generator, rate: Value = ONE): Value {
  return binary(this, '/', new Float(exponential(self)), rate);
}

export function paretovariate(this: Thread, self: Generator, shape: Value): Value {
  const survival = new Float(1 - self.fraction());
  return binary(this, '**', survival, unary(this, '-', binary(this, '/', ONE, shape)));
}

export function weibullvariate(this: Thread, self: Generator, scale: Value, shape: Value): Value {
  return binary(
    this,
    '*',
    scale,
    binary(this, '**', new Float(exponential(self)), binary(this, '/', ONE, shape)),
  );
}

/** Best and Fisher's rejection from a wrapped Cauchy distribution. */
export function vonmisesvariate(this: Thread, self: Generator, mean: Value, kappa: Value): Value {
  if (holds(this, '<=', kappa, new Float(1e-6))) return new Float(TURN * self.fraction());
  const spread = 0.5 / toFloat(this, kappa);
  const radius = spread + Math.sqrt(1 + spread * spread);
  for (;;) {
    this.step();
    const cosine = cos(Math.PI * self.fraction());
    const gap = cosine / (radius + cosine);
    const test = self.fraction();
    if (test < 1 - gap * gap || test <= (1 - gap) * exp(gap)) {
      const inverse = 1 / radius;
      const angle = new Float(acos((inverse + cosine) / (1 + inverse * cosine)));
      return new Float(
        moduloFloats(toFloat(this, binary(this, self.fraction() > 0.5 ? '+' : '-', mean, angle)), TURN),
      );
    }
  }
}

export function gammavariate(this: Thread, self: Generator, alpha: Value, scale: Value): Value {
  if (holds(this, '<=', alpha, ZERO) || holds(this, '<=', scale, ZERO))
    throw valueError('gammavariate: alpha and beta must be > 0.0');
  const shape = toFloat(this, alpha);
  let deviate = shape === 1 ? exponential(self) : undefined;
  while (deviate === undefined) {
    this.step();
    deviate = shape > 1 ? tryLargeShape(self, shape) : trySmallShape(self, shape);
  }
  return binary(this, '*', new Float(deviate), scale);
}

/** One trial of Cheng's algorithm GB. */
function tryLargeShape(generator: Generator, shape: number): number | undefined {
  const first = generator.fraction();
  if (first <= MARGIN || first >= 1 - MARGIN) return undefined;
  const root = Math.sqrt(2 * shape - 1);
  const logit = log(first / (1 - first)) / root;
  const candidate = shape * exp(logit);
  const product = first * first * (1 - generator.fraction());
  const bound = shape - log(4) + (shape + root) * logit - candidate;
  return bound + (1 + log(4.5)) - 4.5 * product >= 0 || bound >= log(product) ? candidate : undefined;
}

/** One trial of Ahrens and Dieter's algorithm GS. */
function trySmallShape(generator: Generator, shape: number): number | undefined {
  const area = (Math.E + shape) / Math.E;
  const point = area * generator.fraction();
  const candidate = point <= 1 ? floatPower(point, 1 / shape) : -log((area - point) / shape);
  return generator.fraction() <= (point <= 1 ? exp(-candidate) : floatPower(candidate, shape - 1))
    ? candidate
    : undefined;
}

export function betavariate(this: Thread, self: Generator, alpha: Value, beta: Value): Value {
  const draw = (shape: Value): number => toFloat(this, gammavariate.call(this, self, shape, ONE));
  const part = draw(alpha);
  return new Float(part === 0 ? 0 : part / (part + draw(beta)));
}
