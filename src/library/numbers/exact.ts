/** Arithmetic on finite floats that rounds only at the end. */
import { decompose } from '../../runtime/numbers/float.js';
import { bitLength, ratioToFloat } from '../../runtime/numbers/int.js';

/** `mantissa * 2 ** exponent` */
export interface Exact {
  readonly mantissa: bigint;
  readonly exponent: number;
}

/** No float's binary exponent comes near this, in either direction. */
const OUT_OF_RANGE = 1100;

/** Whether the sign bit is set, as it is in `-0.0`. */
export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function exactly(value: number): Exact {
  const { mantissa, exponent } = decompose(value);
  return { mantissa: value < 0 ? -mantissa : mantissa, exponent };
}

/** As a numerator and a denominator, which need not be in lowest terms. */
export function toRatio({ mantissa, exponent }: Exact): [bigint, bigint] {
  return [mantissa << BigInt(Math.max(exponent, 0)), 1n << BigInt(Math.max(-exponent, 0))];
}

export function exactSum(a: Exact, b: Exact): Exact {
  if (a.exponent > b.exponent) return exactSum(b, a);
  return { mantissa: a.mantissa + (b.mantissa << BigInt(b.exponent - a.exponent)), exponent: a.exponent };
}

export function exactProduct(a: Exact, b: Exact): Exact {
  return { mantissa: a.mantissa * b.mantissa, exponent: a.exponent + b.exponent };
}

/** Ties go to even, and what is too large becomes an infinity. */
export function nearestFloat({ mantissa, exponent }: Exact): number {
  if (mantissa < 0n) return -nearestFloat({ mantissa: -mantissa, exponent });
  const magnitude = bitLength(mantissa) + exponent;
  if (mantissa === 0n || magnitude < -OUT_OF_RANGE) return 0;
  return magnitude > OUT_OF_RANGE ? Infinity : ratioToFloat(...toRatio({ mantissa, exponent }));
}
