import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { exactly, nearestFloat } from '../../src/library/numbers/exact.js';
import { fixedDigits, significantDigits } from '../../src/library/numbers/float-digits.js';
import { floatPower } from '../../src/runtime/numbers/float-power.js';
import { precisePower } from '../../src/runtime/numbers/precise-power.js';

const seeded = { seed: 1, numRuns: 2000 };
const between = (min, max) => fc.nat().map((step) => min + ((max - min) * step) / 2 ** 31);
const program = (expression) => `import math\nimport random\n${expression} ^0`;

describe('float powers', () => {
  test('a whole power is the exact one, rounded once', () => {
    const property = fc.property(between(0.01, 50), fc.integer({ min: 1, max: 200 }), (base, count) => {
      const { mantissa, exponent } = exactly(base);
      const exact = { mantissa: mantissa ** BigInt(count), exponent: exponent * count };
      expect(floatPower(base, count)).toBe(nearestFloat(exact));
    });
    fc.assert(property, seeded);
  });

  test('the quick method agrees with the precise one', () => {
    const property = fc.property(between(0.001, 20), between(-100, 100), (base, exponent) => {
      expect(floatPower(base, exponent)).toBe(precisePower(base, exponent));
    });
    fc.assert(property, seeded);
  });

  test('a result halfway between two floats goes to the even one', () => {
    expect(floatPower(3, 34)).toBe(Number(3n ** 34n));
    expect(floatPower(25, 11.5)).toBe(Number(5n ** 23n));
    expect(floatPower(2, -1075)).toBe(0);
  });
});

describe('decimal digits', () => {
  test('a tie goes to the even digit', () => {
    expect([fixedDigits(0.125, 2), fixedDigits(0.375, 2), fixedDigits(2.5, 0)]).toEqual([
      '0.12',
      '0.38',
      '2',
    ]);
    expect(significantDigits(250, 1)).toEqual({ digits: '2', exponent: 2 });
    expect(significantDigits(9.5, 1)).toEqual({ digits: '1', exponent: 1 });
  });

  test('they go on past where the engine stops', () => {
    expect(fixedDigits(1e23, 1)).toBe('99999999999999991611392.0');
    expect(fixedDigits(0.5, 2000)).toBe('0.5'.padEnd(2002, '0'));
    expect(significantDigits(0.25, 150)).toEqual({ digits: '25'.padEnd(150, '0'), exponent: -1 });
  });
});

describe('functions whose last digits vary between C libraries', () => {
  test.each([
    ['math.sin(1e6)', -0.34999350217129294],
    ['math.tan(1)', 1.5574077246549023],
    ['math.acos(0.5)', Math.PI / 3],
    ['math.atan2(-1, -1)', -0.75 * Math.PI],
    ['math.exp(1)', Math.E],
    ['math.cosh(1)', 1.5430806348152437],
    ['math.sinh(-30)', -5343237290762.231],
    ['math.cbrt(27)', 3.0000000000000004],
    ['math.erf(1)', 0.8427007929497149],
    ['math.erfc(5)', 1.537459794428035e-12],
    ['math.gamma(-0.5)', -2 * Math.sqrt(Math.PI)],
    ['math.lgamma(11)', Math.log(3628800)],
  ])('%s is near %d', (expression, value) => {
    expect(Number(run(program(expression)).output) / value).toBeCloseTo(1, 14);
  });
});

describe('limits', () => {
  test.each([
    'sum(range(pow(10, 12)))',
    'math.fsum(range(pow(10, 12)))',
    'math.prod(range(pow(10, 12)))',
    'math.sumprod(range(pow(10, 12)), range(pow(10, 12)))',
    'pow(3, pow(2, 100000), 1000003)',
  ])('%s runs out of steps', (expression) => {
    expect(() => run(program(expression), { limits: { steps: 10_000 } })).toThrow(
      expect.objectContaining({ kind: 'limit' }),
    );
  });

  test.each([
    'pow(10, pow(10, 9))',
    'math.factorial(pow(10, 8))',
    'math.comb(pow(10, 12), pow(10, 11))',
    'round(1, 0 - pow(10, 10))',
    'random.getrandbits(pow(10, 12))',
    'random.sample(range(pow(10, 12)), pow(10, 11))',
    '(1).to_bytes(pow(10, 12))',
  ])('%s is a MemoryError', (expression) => {
    expect(() => run(program(expression))).toThrow(/MemoryError/);
  });
});

describe('random', () => {
  const draw = (seed) => run(program('random.random()'), { seed }).output;

  test("starts from the host's seed", () => {
    expect(draw(42)).toBe('0.6394267984578837\n');
  });

  test('starts differently each time without one', () => {
    expect(draw(undefined)).not.toBe(draw(undefined));
  });
});

test.each(['pow(-8, 0.5)', 'random.SystemRandom', 'random.Random().__reduce__', 'random.seed("a", 1)'])(
  '%s is unsupported',
  (expression) => {
    expect(() => run(program(expression))).toThrow(expect.objectContaining({ kind: 'unsupported' }));
  },
);
