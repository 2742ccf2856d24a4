/** The bits and the binary exponent of a float, read and changed exactly. */

/** Scratch space, which holds nothing between calls. */
const bits = new DataView(new ArrayBuffer(8));

const BIAS = 1023;
export const MAX_EXPONENT = 1023;
export const MIN_NORMAL_EXPONENT = -1022;

/** The bits of `|value|`, as an integer. */
export function bitsOfMagnitude(value: number): bigint {
  bits.setFloat64(0, Math.abs(value));
  return bits.getBigUint64(0);
}

/** The exponent must be that of a normal float. */
export function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** `floor(log2(|value|))`, for a finite value other than zero. */
export function exponentOf(value: number): number {
  bits.setFloat64(0, value);
  const biased = (bits.getUint32(0) >>> 20) & 0x7ff;
  return biased === 0 ? exponentOf(value * powerOfTwo(64)) - 64 : biased - BIAS;
}

/** `value * 2 ** exponent`, rounded once, for any integer exponent. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  if (exponent >= MIN_NORMAL_EXPONENT && exponent <= MAX_EXPONENT) return value * powerOfTwo(exponent);
  if (value === 0 || !Number.isFinite(value)) return value;
  // A step down stops short of the subnormals, unless the result will be zero anyway.
  const step = exponent > 0 ? MAX_EXPONENT : MIN_NORMAL_EXPONENT + 53;
  return timesPowerOfTwo(value * powerOfTwo(step), exponent - step);
}
