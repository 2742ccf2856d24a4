/** `base ** exponent` as C's `pow` gives it: NaN for a complex result, and an infinity on overflow. */
export function floatPower(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  return Math.pow(base, exponent);
}
