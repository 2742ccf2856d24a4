import { floatType, type Type } from '../values/type.js';
import { EmlObject } from '../values/value.js';
import { bitsOfMagnitude } from './float-bits.js';

/** Boxed, so that `1.0` differs from `1`, and so that a NaN has an identity, as in Python. */
export class Float extends EmlObject {
  constructor(readonly value: number) {
    super();
  }

  get type(): Type {
    return floatType;
  }

  override repr(): string {
    return floatRepr(this.value);
  }

  override truth(): boolean {
    return this.value !== 0;
  }

  override asFloat(): number {
    return this.value;
  }
}

/** JS and Python agree on the shortest digits, and differ in when and how they write an exponent. */
export function floatRepr(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const magnitude = Math.abs(value);
  if (magnitude >= 1e-4 && magnitude < 1e16) return Number.isInteger(value) ? `${value}.0` : String(value);
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
}

/** The integers for which a finite `|value|` is exactly `mantissa * 2 ** exponent`. */
export function decompose(value: number): { mantissa: bigint; exponent: number } {
  const bits = bitsOfMagnitude(value);
  const biased = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits);
  if (biased === 0) return { mantissa: fraction, exponent: -1074 };
  return { mantissa: fraction | (1n << 52n), exponent: biased - 1075 };
}
