import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../src/extensions/shipped/catalog.js';
import { SHIPPED_NAMES } from '../../src/extensions/shipped.js';
import { compile, run } from '../../src/index.js';

function output(text, extensions = SHIPPED_NAMES) {
  expect(compile(text, { extensions }).warnings).toEqual([]);
  return run(text, { extensions }).output;
}

describe('the extensions that ship', () => {
  test.each(CATALOG)(
    'the example of $name prints what it says, alone and with all',
    ({ name, example, output: printed }) => {
      expect(output(example, [name])).toBe(`${printed}\n`);
      expect(output(example)).toBe(`${printed}\n`);
    },
  );

  test.each([
    ['(pow(10, 30) // 7, -7 // 2, 7.5 // 2) ^0', '(142857142857142857142857142857, -4, 3.0)'],
    ['False ? "a" : "abc" |> len |> float ^0', '3.0'],
    ['3 => x\n(-x^2, x not in [1], -(x - 5)) ^0', '(-9, True, 2)'],
    ['assert 1, 1 / 0\ntry:\n  assert 0, "no"\nexcept AssertionError as e:\n  e ^0', 'no'],
    ['(1, 2) => a, b\n(b, a) => a, b\nfor i, (k, v) in [(a, "xy")]:\n  (i, k, v, b) ^0', "(2, 'x', 'y', 1)"],
    ['[1, 2] => xs\nf"{xs} {xs.pop():>5.2f} {xs=} {{{"a"!r:{2 + 2}}}}" ^0', "[1, 2]  2.00 xs=[1] {'a' }"],
  ])('%j', (text, expected) => expect(output(text)).toBe(`${expected}\n`));

  test.each([
    ['1 ^0\nassert 1 > 2', 2, 'AssertionError'],
    ['f"""a\n{1 / 0}"""', 2, 'ZeroDivisionError'],
  ])('an exception in %j has its line', (text, line, type) => {
    expect(() => output(text)).toThrow(
      expect.objectContaining({
        position: expect.objectContaining({ line }),
        message: expect.stringContaining(type),
      }),
    );
  });
});
