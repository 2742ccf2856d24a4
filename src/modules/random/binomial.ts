/** `Random.binomialvariate` */
import { valueError } from '../../runtime/errors.js';
import { Float } from '../../runtime/numbers/float.js';
import { truncate } from '../../runtime/numbers/int.js';
import { equals, holds } from '../../runtime/operations/compare.js';
import { toFloat } from '../../runtime/operations/convert.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import type { Int, Value } from '../../runtime/values/value.js';
import { log, log2 } from '../math/exponential.js';
import { lgamma } from '../math/gamma.js';
import { ONE, ZERO } from './distributions.js';
import type { Generator } from './generator.js';

const HALF = new Float(0.5);
/** The transformed rejection needs a mean of at least this. */
const LARGE_MEAN = 10;

export function binomialvariate(this: Thread, self: Generator, n: Value = 1, p: Value = HALF): Value {
  if (holds(this, '<', n, 0)) throw valueError('n must be non-negative');
  if (holds(this, '<=', p, ZERO) || holds(this, '>=', p, ONE)) {
    if (equals(this, p, ZERO)) return 0;
    if (equals(this, p, ONE)) return n;
    throw valueError('p must be in the range 0.0 <= p <= 1.0');
  }
  const trials = toFloat(this, n);
  const chance = toFloat(this, p);
  if (trials === 1) return Number(self.fraction() < chance);
  if (chance > 0.5) return binary(this, '-', n, binomialvariate.call(this, self, n, new Float(1 - chance)));
  return (trials * chance < LARGE_MEAN ? byGaps : byRejection)(this, self, trials, chance);
}

/** Devroye's method, which skips from one success to the next by geometric gaps. */
function byGaps(thread: Thread, generator: Generator, trials: number, chance: number): Int {
  const logFailure = log2(1 - chance);
  if (logFailure === 0) return 0;
  for (let successes = 0, used = 0; ; successes++) {
    thread.step();
    used += Math.floor(log2(generator.fraction()) / logFailure) + 1;
    if (used > trials) return successes;
  }
}

/** Hörmann's algorithm BTRS, the transformed rejection with a squeeze. */
function byRejection(thread: Thread, generator: Generator, trials: number, chance: number): Int {
  const deviation = Math.sqrt(trials * chance * (1 - chance));
  const width = 1.15 + 2.53 * deviation;
  const tail = -0.0873 + 0.0248 * width + 0.01 * chance;
  const mode = Math.floor((trials + 1) * chance);
  for (;;) {
    thread.step();
    const offset = generator.fraction() - 0.5;
    const edge = 0.5 - Math.abs(offset);
    const count = truncate(Math.floor(((2 * tail) / edge + width) * offset + (trials * chance + 0.5)));
    if (count < 0 || count > trials) continue;
    const test = generator.fraction();
    if (edge >= 0.07 && test <= 0.92 - 4.2 / width) return count;
    const k = Number(count);
    const height = test * (((2.83 + 5.1 / width) * deviation) / (tail / (edge * edge) + width));
    const logWays = lgamma(mode + 1) + lgamma(trials - mode + 1) - lgamma(k + 1) - lgamma(trials - k + 1);
    if (log(height) <= logWays + (k - mode) * log(chance / (1 - chance))) return count;
  }
}
