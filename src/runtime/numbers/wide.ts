/**
 * Double-double arithmetic, which has about 104 bits. It is for finite values well inside the range of a
 * float: past 1e300 a product gives NaN, and near the subnormals the extra bits are lost.
 */

/** The value `high + low`, where `high` is the float nearest to it. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

/** 2^27 + 1, which cuts a float into halves whose products are exact. */
const SPLITTER = 134_217_729;

export function wide(value: number): Wide {
  return { high: value, low: 0 };
}

/** Exact. */
export function wideSum(a: number, b: number): Wide {
  const high = a + b;
  const partOfB = high - a;
  return { high, low: a - (high - partOfB) + (b - partOfB) };
}

/** Exact. */
export function wideProduct(a: number, b: number): Wide {
  const high = a * b;
  const aTop = topHalf(a);
  const bTop = topHalf(b);
  const aRest = a - aTop;
  const bRest = b - bTop;
  return { high, low: aTop * bTop - high + aTop * bRest + aRest * bTop + aRest * bRest };
}

function topHalf(value: number): number {
  const scaled = value * SPLITTER;
  return scaled - (scaled - value);
}

/** As `wideSum`, for a correction that is known to be the smaller. */
export function corrected(value: number, correction: number): Wide {
  const high = value + correction;
  return { high, low: correction - (high - value) };
}

export function negate(a: Wide): Wide {
  return { high: -a.high, low: -a.low };
}

export function add(a: Wide, b: Wide): Wide {
  const sum = wideSum(a.high, b.high);
  return wideSum(sum.high, sum.low + a.low + b.low);
}

export function subtract(a: Wide, b: Wide): Wide {
  return add(a, negate(b));
}

export function multiply(a: Wide, b: Wide): Wide {
  const product = wideProduct(a.high, b.high);
  return corrected(product.high, product.low + a.high * b.low + a.low * b.high);
}

export function scale(a: Wide, factor: number): Wide {
  const product = wideProduct(a.high, factor);
  return corrected(product.high, product.low + a.low * factor);
}

export function divide(a: Wide, b: Wide): Wide {
  const estimate = a.high / b.high;
  return corrected(estimate, subtract(a, scale(b, estimate)).high / b.high);
}

/** Of a positive value. */
export function squareRoot(a: Wide): Wide {
  const estimate = Math.sqrt(a.high);
  return corrected(estimate, subtract(a, wideProduct(estimate, estimate)).high / (2 * estimate));
}
