/** Floats from decimal text, and from and to hexadecimal text. */
import { overflowError, valueError } from '../../runtime/errors.js';
import { decompose, floatRepr } from '../../runtime/numbers/float.js';
import { isNegative, nearestFloat } from './exact.js';
import { trimAscii, withoutSign, withoutUnderscores } from './numeral.js';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const STRAY_UNDERSCORE = /(?<!\d)_|_(?!\d)/;
const HEXADECIMAL = /^(?:0x)?(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
const FRACTION_BITS = 52;

/** Reads a trimmed ASCII numeral, or gives `undefined`. */
export function parseDecimal(numeral: string): number | undefined {
  if (DECIMAL.test(numeral)) return Number(numeral);
  if (!numeral.includes('_')) return parseNonFinite(numeral);
  return STRAY_UNDERSCORE.test(numeral) ? undefined : parseDecimal(withoutUnderscores(numeral));
}

function parseNonFinite(numeral: string): number | undefined {
  const name = withoutSign(numeral).toLowerCase();
  if (name === 'inf' || name === 'infinity') return numeral[0] === '-' ? -Infinity : Infinity;
  return name === 'nan' ? NaN : undefined;
}

/** `float.fromhex` */
export function parseHexadecimal(text: string): number {
  const numeral = trimAscii(text);
  const nonFinite = parseNonFinite(numeral);
  if (nonFinite !== undefined) return nonFinite;
  const match = HEXADECIMAL.exec(withoutSign(numeral));
  if (!match) throw valueError('invalid hexadecimal floating-point string');
  const [, whole, fraction = '', exponent = '0'] = match;
  const magnitude = nearestFloat({
    mantissa: BigInt(`0x${whole}${fraction}`),
    exponent: Number(exponent) - 4 * fraction.length,
  });
  if (magnitude === Infinity) throw overflowError('hexadecimal value too large to represent as a float');
  return numeral[0] === '-' ? -magnitude : magnitude;
}

/** `float.hex` */
export function toHexadecimal(value: number): string {
  if (!Number.isFinite(value)) return floatRepr(value);
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0x0.0p+0`;
  const { mantissa, exponent } = decompose(value);
  const digits = mantissa.toString(16).padStart(1 + FRACTION_BITS / 4, '0');
  const power = exponent + FRACTION_BITS;
  return `${sign}0x${digits[0]}.${digits.slice(1)}p${power < 0 ? '' : '+'}${power}`;
}
