import { describe, expect, test } from 'vitest';
import { loadExtensions } from '../../src/extensions/load.js';
import { SHIPPED_NAMES } from '../../src/extensions/shipped.js';
import { diagnose, places, python, resolved } from './support.js';

const all = loadExtensions(['python']);
const inDef = (body) => `def f():\n    ${body.replaceAll('\n', '\n    ')}`;

/** By extension: EML that needs no other, and its projection where that differs. */
const FORMS = {
  'floor-division': [['x //= 2']],
  unpacking: [
    ['1, *xs => a, *b, [c, d.e]', 'a, *b, (c, d.e) = (1, *xs)'],
    ['xs => *a,', '*a, = xs'],
    ['1 => f(x).a', 'f(x).a = 1'],
    ['[*a, {*b}, {**c, 1: 2}]'],
    ['m[1:2, 3]'],
    [inDef('return a, b'), inDef('return (a, b)')],
    ['for a, b[0] in (1, 2):\n    pass'],
    ['with m as (a, b):\n    pass'],
  ],
  keywords: [
    ['def f(a, b=1, /, c=2, *d, e, g=3, **h):\n    pass'],
    ['def f(*, a):\n    pass'],
    ['f(*a, k=1, *b, **c)', 'f(*a, *b, k=1, **c)'],
  ],
  lambda: [
    ['c ? lambda x: x ? 1 : 2 : lambda: 0 => f', 'f = (lambda x: 1 if x else 2) if c else lambda: 0'],
    ['{lambda: 1: lambda a, b: a} ^0', 'print({lambda: 1: lambda a, b: a})'],
    ['(lambda: 1)()'],
  ],
  inheritance: [['class A(B, m.C):\n    "doc"\n    pass'], ['class A:\n    if x:\n        pass']],
  decorators: [
    [
      '@m.d(n=1)\n@cold\n@e\ndef f():\n    pass',
      'import functools\n\n@m.d(n=1)\n@functools.cache\n@e\ndef f():\n    pass',
    ],
    ['@d\nclass A:\n    1 => x', '@d\nclass A:\n    x = 1'],
  ],
  generators: [
    [inDef('yield x => y\nyield from z\nf((yield))'), inDef('y = yield x\nyield from z\nf((yield))')],
    ['f(x for x in xs if x)'],
    ['f((x for x in xs), 1)'],
  ],
  comprehensions: [
    ['{k: 1 for k in d}'],
    ['{k for k in d}'],
    ['[x for a in b for x in a if x if a]'],
    ['[x for x in a if x if a]'],
  ],
  slices: [['xs[::-1]'], ['ys => xs[1:]', 'xs[1:] = ys'], ['del a, (b[1:2:3], c.d)', 'del a, b[1:2:3], c.d']],
  operators: [
    ['2^3**2 + 2 ** 3 ** 2', '(2**3)**2 + 2**3**2'],
    ['(a | b xor c & d << 1 + ~e) in f', 'a | b ^ c & d << 1 + ~e in f'],
    ['xor xor xor => xor', 'xor = xor ^ xor'],
    ['a < b is not c = d', 'a < b is not c == d'],
    ['1 < x < 3'],
    ['x **= 2'],
    ['while n := f(k := 1):\n    n^+1', 'while n := f(k := 1):\n    n += 1'],
  ],
  control: [
    ['while x:\n    pass\nelse:\n    pass'],
    ['try:\n    pass\nexcept (A, m.B) as e:\n    pass\nelse:\n    pass'],
    ['raise A from None'],
    ['with a as b, c:\n    pass'],
    ['with (a as b, c,):\n    pass', 'with a as b, c:\n    pass'],
  ],
  scopes: [[inDef('global n\nn^+1'), inDef('global n\nn += 1')]],
  imports: [
    ['from a.b import (c as d, e,)\ne^+1', 'from a.b import c as d, e\ne = 1'],
    ['import a.b, c as d', 'import a.b\nimport c as d'],
  ],
  literals: [
    ['[0xff, 0B1, 1_000, 1., 0x1e+5]', '[0xff, 0B1, 1_000, 1., 0x1e + 5]'],
    ['[1:0xf]', 'range(1, 16)'],
    [String.raw`[r"\d", b"\xff\u0041", "\x41\101\u00e9\q"]`, String.raw`["\\d", b"\xff\\u0041", "AAé\\q"]`],
  ],
};

describe.each(Object.entries(FORMS))('%s', (name, cases) => {
  const alone = loadExtensions([name]);

  test.each(cases)('%j is projected, alone and with the others', (text, expected = text) => {
    expect(python(text, alone)).toBe(expected);
    expect(python(text, all)).toBe(expected);
  });

  test('is named by the hint of its first form, when it alone is off', () => {
    const others = SHIPPED_NAMES.filter((each) => each !== name && each !== 'python');
    for (const options of [undefined, loadExtensions(others)]) {
      expect(diagnose(cases[0][0], options)[0].hint).toContain(`'${name}' extension`);
    }
  });

  test('is what the hints lead to, one extension after another', () => {
    for (const [text] of cases) {
      const on = [];
      for (let found; (found = diagnose(text, loadExtensions(on))[0]);) {
        const named = /'([\w-]+)' extension/.exec(found.hint)?.[1];
        expect(named, `${text}: ${found.message}`).toBeDefined();
        expect(on).not.toContain(named);
        on.push(named);
      }
    }
  });
});

test.each([
  ['f((x)=1, y=2)', 'f(x == 1, y=2)'],
  ['f"{x:=5} {(y := 1)}"', '"".join(["{:=5} ".format(x), "{}".format(y := 1)])'],
  [String.raw`f"\x7b{x:\x7d>{w}}"`, '"{{{:{}{}}".format(x, "}>", w)'],
  [String.raw`rf'\d{a, b}'`, String.raw`"\\d{}".format((a, b))`],
  ['f"{f"{x:{a:{b}}}"}"', '"{}".format("{:{}}".format(x, "{:{}}".format(a, b)))'],
  ['f"""{x # }\n!r }"""', '"{!r}".format(x)'],
  ['def f(list):\n    pass\nf(list=dict(list=1))', 'def f(lst):\n    pass\n\nf(lst=dict(list=1))'],
])('%j is %j', (text, expected) => expect(python(text, all)).toBe(expected));

test('a standard program has the same tree with every option on', () => {
  const text = `import m
@cold
def f(a, b):
    try:
        with a as c:
            return [x[1:] for x in {a: (b,)}[a] if f(x) < 2]
    except E as e:
        raise
class A:
    x^+"a"`;
  expect(resolved(text, all).program).toEqual(resolved(text).program);
});

test.each([
  ['def f(a=1, b):\n  pass', '1:12 E_PARSE'],
  ['def f(*):\n  pass', '1:7 E_PARSE'],
  ['def f(*a, *b):\n  pass', '1:11 E_PARSE'],
  ['def f(**a, b):\n  pass', '1:12 E_PARSE'],
  ['def f(/, a):\n  pass', '1:7 E_PARSE'],
  ['def f(*a=1):\n  pass', '1:9 E_PARSE'],
  ['lambda a, *a: 1', '1:12 E_DUPLICATE_PARAMETER'],
  ['1 + lambda: 2', '1:5 E_PARSE'],
  ['f(a=1, a=2)', '1:8 E_PARSE'],
  ['f(a=1, 2)', '1:8 E_PARSE'],
  ['f(**a, *b)', '1:8 E_PARSE'],
  ['f(x for x in y, 1)', '1:15 E_PARSE'],
  ['(*a)', '1:2 E_PARSE'],
  ['[*a for a in b]', '1:2 E_PARSE'],
  ['x => *a', '1:6 E_PARSE'],
  ['x => *a, *b', '1:10 E_PARSE'],
  ['x => a, 1', '1:9 E_PARSE'],
  ['a, b = 1, 2', '1:1 E_PARSE'],
  ['x := 1', '1:3 E_PARSE'],
  ['[1:9:2]', '1:5 E_PARSE'],
  ['a in b in c', '1:8 E_PARSE'],
  ['del f()', '1:5 E_PARSE'],
  ['yield', '1:1 E_YIELD_OUTSIDE_FN'],
  ['def f():\n  g(yield)', '2:5 E_PARSE'],
  ['def f():\n  [(yield) for x in y]', '2:5 E_PARSE'],
  ['async def f():\n  yield from x', '2:3 E_PARSE'],
  ['async def f():\n  lambda: await x', '2:11 E_AWAIT_OUTSIDE_ASYNC'],
  ['while x:\n  pass\nelse:\n  break', '4:3 E_BREAK_OUTSIDE_LOOP'],
  ['try:\n  pass\nexcept A, B as e:\n  pass', '3:8 E_PARSE'],
  ['[x := 1 for x in y]', '1:2 E_SCOPE'],
  ['[x for x in (y := z)]', '1:14 E_SCOPE'],
  ['class A:\n  [y := 1 for x in z]', '2:4 E_SCOPE'],
  ['nonlocal x', '1:10 E_SCOPE'],
  ['def f():\n  nonlocal x', '2:12 E_SCOPE'],
  ['def f(x):\n  global x', '2:10 E_SCOPE'],
  ['def f():\n  x\n  global x', '3:10 E_SCOPE'],
  ['1 => x\nglobal x', '2:8 E_SCOPE'],
  ['from m import *', '1:15 E_UNSUPPORTED'],
  ['from . import m', '1:6 E_UNSUPPORTED'],
  [String.raw`"a\N{DASH}"`, '1:3 E_UNSUPPORTED'],
  [String.raw`"\ud83d\ude00"`, '1:8 E_UNSUPPORTED'],
  [String.raw`"\x4"`, '1:2 E_LEX'],
  ['b"é"', '1:3 E_LEX'],
  ['r"a', '1:2 E_LEX'],
  ['0_7', '1:1 E_LEX'],
  ['1__0', '1:1 E_LEX'],
  ['0b2', '1:1 E_LEX'],
])('%j is refused, and no hint names an extension that is on', (text, place) => {
  const diagnostics = diagnose(text, all);
  expect(places(diagnostics)).toEqual([place]);
  expect(diagnostics[0].hint ?? '').not.toContain('extension');
});

test.each([
  ['def f():\n  retrun x', '2:3', "Did you mean 'return'?", 'def f():\n  return x'],
  ['whiel True:\n  pass', '1:1', "Did you mean 'while'?", 'while True:\n  pass'],
  ['if x:\n  pass\nesle:\n  pass', '3:1', "Did you mean 'else'?", 'if x:\n  pass\nelse:\n  pass'],
  ['print "hi"', '1:1', 'value ^0', '"hi" ^0'],
  ['x: int = 5', '1:2', 'value => name', '5 => x'],
  ['5 -> x', '1:4', 'value => name', '5 => x'],
  ['1 < x < 3', '1:7', 'Write a < b and b < c, or turn on', '1 < x and x < 3'],
])('the hint for %j leads to code that compiles', (text, place, hint, followed) => {
  expect(diagnose(text)).toMatchObject([{ hint: expect.stringContaining(hint) }]);
  expect(places(diagnose(text))).toEqual([`${place} E_PARSE`]);
  expect(diagnose(followed)).toEqual([]);
});
