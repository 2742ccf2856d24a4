import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Float } from '../../src/runtime/numbers/float.js';
import { makeInt } from '../../src/runtime/numbers/int.js';
import { binary } from '../../src/runtime/operations/operators.js';
import { builtin, check, floats, ints, method, thread } from './support.js';

const anyFloats = fc.oneof(
  floats,
  fc.double().map((double) => new Float(double)),
);
const nonzeroInts = ints.filter(Boolean);
const magnitude = (integer) => (integer < 0n ? -integer : integer);

test('float(repr(x)) is x, to the sign of zero', () => {
  check(anyFloats, (float) => expect(builtin('float', builtin('repr', float)).value).toBe(float.value));
});

test('a float survives 17 digits, hex, and its integer ratio', () => {
  check(floats, (float) => {
    expect(builtin('float', builtin('format', float, '.17g')).value).toBe(float.value);
    expect(method(float.type, 'fromhex', method(float, 'hex')).value).toBe(float.value);
    const [numerator, denominator] = method(float, 'as_integer_ratio').items;
    expect(binary(thread, '/', numerator, denominator).value).toBe(float.value + 0);
  });
});

test('for ints, a == q * b + r, where r is smaller than b and has its sign', () => {
  check(ints, nonzeroInts, (a, b) => {
    const { items } = builtin('divmod', a, b);
    expect(items).toEqual([binary(thread, '//', a, b), binary(thread, '%', a, b)]);
    const [quotient, remainder] = items.map(BigInt);
    expect(quotient * BigInt(b) + remainder).toBe(BigInt(a));
    expect(magnitude(remainder)).toBeLessThan(magnitude(BigInt(b)));
    expect(remainder * BigInt(b)).toBeGreaterThanOrEqual(0n);
  });
});

test('a / b depends on the ratio alone, however large the ints', () => {
  check(ints, nonzeroInts, fc.bigInt(1n, 10n ** 400n), (a, b, scale) => {
    const scaled = [a, b].map((int) => makeInt(BigInt(int) * scale));
    expect(binary(thread, '/', ...scaled).value).toBe(binary(thread, '/', a, b).value);
  });
});

test('for floats, the remainder is no larger than b and has its sign, even as a zero', () => {
  check(
    floats,
    floats.filter(({ value }) => value !== 0),
    (a, b) => {
      const remainder = binary(thread, '%', a, b).value;
      expect(builtin('divmod', a, b).items[1].value).toBe(remainder);
      expect(Math.abs(remainder)).toBeLessThanOrEqual(Math.abs(b.value));
      expect(Math.sign(1 / remainder)).toBe(Math.sign(b.value));
    },
  );
});

test('floats that are whole numbers divide as the ints do', () => {
  check(fc.integer(), fc.integer().filter(Boolean), (a, b) => {
    const parts = builtin('divmod', new Float(a), new Float(b)).items.map(({ value }) => value + 0);
    expect(parts).toEqual(builtin('divmod', a, b).items);
  });
});
