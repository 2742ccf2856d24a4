import { describe, expect, test } from 'vitest';
import { loadExtensions } from '../../src/extensions/load.js';
import { SHIPPED_NAMES } from '../../src/extensions/shipped.js';
import { diagnose, places, python, resolved } from '../syntax/support.js';

const all = loadExtensions(SHIPPED_NAMES);

describe.each([
  [
    'floor-division',
    [
      ['a * b // c + d // (e // f)', 'a * b // c + d // (e // f)'],
      ['-7 // 2^2', '-7 // 2**2'],
    ],
  ],
  [
    'pipeline',
    [
      ['x + 1 |> f |> m.g ^0', 'print(m.g(f(x + 1)))'],
      ['c ? a : b |> f', 'f(a if c else b)'],
      ['x |> c ? f : g', '(f if c else g)(x)'],
      ['xs |> list => list', 'lst = list(xs)'],
    ],
  ],
  [
    'negation',
    [
      ['-x^2 * -(a + b) - --y', '-x**2 * -(a + b) - --y'],
      ['a not in b == c', '(not a in b) == c'],
      ['x^--y', 'x -= -y'],
    ],
  ],
  [
    'assert',
    [
      ['assert a or b', 'if not (a or b):\n    raise AssertionError()'],
      ['assert x > 0, "bad"', 'if not x > 0:\n    raise AssertionError("bad")'],
    ],
  ],
  [
    'unpacking',
    [
      ['p => a, xs[0], (c, d.e)\na^+1', 'a, xs[0], (c, d.e) = p\na += 1'],
      ['p => a,', 'a, = p'],
      ['for i, (k, v) in d:\n  pass', 'for i, (k, v) in d:\n    pass'],
      ['[k for k, v in d]', '[k for k, v in d]'],
    ],
  ],
  [
    'f-strings',
    [
      ['f"{x:>5.2f}!"', '"{:>5.2f}!".format(x)'],
      ['f"{xs} of {xs.pop()}"', '"".join(["{} of ".format(xs), "{}".format(xs.pop())])'],
      [String.raw`f'{{\t{x!r:{w}.{p}}}}'`, String.raw`"{{\t{!r:{}.{}}}}".format(x, w, p)`],
      ['f"{d["}"] != 1 ? xs[1:] : 2:3}"', '"{:3}".format(xs[1:] if d["}"] != 1 else 2)'],
      ['f"{x = }"', '"x = {!r}".format(x)'],
      ['f"""a\n"{f\'{x}\'}" """', String.raw`"a\n\"{}\" ".format("{}".format(x))`],
      ['f"" + f(elf)', '"".format() + f(elf)'],
    ],
  ],
])('%s', (name, cases) => {
  test.each(cases)('%j expands, alone and with the others', (text, expected) => {
    expect(python(text, loadExtensions([name]))).toBe(expected);
    expect(python(text, all)).toBe(expected);
  });

  test('is off by default, and the error names it', () => {
    expect(diagnose(cases[0][0])[0].hint).toContain(`'${name}' extension`);
  });
});

test.each([
  ['1 ^0\nf"a {1 +} b"', '2:9 E_PARSE'],
  ['f"a {x"', '1:5 E_PARSE'],
  ['f"a }"', '1:5 E_PARSE'],
  ['f"{}"', '1:4 E_PARSE'],
  ['f"{x!z}"', '1:5 E_PARSE'],
  ['f"{await x}"', '1:4 E_AWAIT_OUTSIDE_ASYNC'],
  ['assert', '1:7 E_PARSE'],
  ['assert a, b, c', '1:12 E_PARSE'],
  ['x.assert', '1:3 E_PARSE'],
  ['a not in b not in c', '1:12 E_PARSE'],
  ['for a, b() in c:\n  pass', '1:8 E_PARSE'],
])('an error in new syntax has its place, case %#', (text, place) => {
  expect(places(diagnose(text, all))).toEqual([place]);
});

test('an expansion is held to the limit on depth', () => {
  expect(diagnose(`x${' |> f'.repeat(1000)}`, all)).toMatchObject([{ code: 'E_TOO_DEEP', line: 1 }]);
});

test('a long chain of // stays flat', () => {
  expect(resolved(`x${' // 2'.repeat(10_000)}`, all).program.body[0].expression.rest).toHaveLength(10_000);
});
