/** The text of an array's elements. numpy picks one format for all that are shown, and pads them to one width. */
import { floatRepr } from '../../runtime/numbers/float.js';
import { fixedDigits, significantDigits } from '../numbers/float-digits.js';
import type { Dtype, Element } from './dtype.js';

/** The most digits after the point. */
const PRECISION = 8;

export function elementTexts(elements: readonly Element[], dtype: Dtype): string[] {
  if (dtype === 'bool') return elements.map((element) => (element ? ' True' : 'False'));
  const texts = dtype === 'int64' ? elements.map(String) : floatTexts(elements as number[]);
  const width = longest(texts);
  return texts.map((text) => text.padStart(width));
}

function longest(texts: readonly string[]): number {
  return texts.reduce((length, text) => Math.max(length, text.length), 0);
}

function floatTexts(values: readonly number[]): string[] {
  const magnitudes = values.filter(Number.isFinite).map(Math.abs);
  const show = needsExponent(magnitudes) ? scientific(magnitudes) : positional(magnitudes);
  return values.map((value) => {
    if (!Number.isFinite(value)) return floatRepr(value);
    return (value < 0 || Object.is(value, -0) ? '-' : '') + show(Math.abs(value));
  });
}

function needsExponent(magnitudes: readonly number[]): boolean {
  const largest = magnitudes.reduce((a, b) => Math.max(a, b), 0);
  const smallest = magnitudes.reduce((a, b) => (b === 0 ? a : Math.min(a, b)), Infinity);
  return largest >= 1e8 || smallest < 1e-4 || largest / smallest > 1000;
}

function withoutTrailingZeros(digits: string): string {
  return digits.replace(/0+$/, '');
}

/** The points line up, and spaces fill the shorter fractions. */
function positional(magnitudes: readonly number[]): (magnitude: number) => string {
  const split = (magnitude: number): string[] => {
    const shortest = floatRepr(magnitude);
    const fits = shortest.length - shortest.indexOf('.') - 1 <= PRECISION;
    return withoutTrailingZeros(fits ? shortest : fixedDigits(magnitude, PRECISION)).split('.');
  };
  const decimals = longest(magnitudes.map((magnitude) => split(magnitude)[1]));
  return (magnitude) => {
    const [whole, fraction] = split(magnitude);
    return `${whole}.${fraction.padEnd(decimals)}`;
  };
}

/** All have as many digits as the one that needs most, and so do their exponents. */
function scientific(magnitudes: readonly number[]): (magnitude: number) => string {
  const digitsNeeded = (magnitude: number): string => {
    const shortest = magnitude.toExponential().replace(/\.|e.*/g, '');
    if (shortest.length <= PRECISION + 1) return shortest;
    return withoutTrailingZeros(significantDigits(magnitude, PRECISION + 1).digits);
  };
  const count = longest(magnitudes.map(digitsNeeded));
  const exponents = magnitudes.map((magnitude) =>
    String(Math.abs(significantDigits(magnitude, count).exponent)),
  );
  const width = Math.max(2, longest(exponents));
  return (magnitude) => {
    const { digits, exponent } = significantDigits(magnitude, count);
    return `${digits[0]}.${digits.slice(1)}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(width, '0')}`;
  };
}
