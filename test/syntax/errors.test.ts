import { describe, expect, test } from 'vitest';
import { diagnose, places } from './support.js';

function expectOnly(text, place, words) {
  const diagnostics = diagnose(text);
  expect(places(diagnostics)).toEqual([place]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
}

describe('a habit from Python gets a hint', () => {
  test.each([
    ['a // b', '1:3', "'floor-division'"],
    ['a ** b', '1:3', 'pow(x, n)'],
    ['1 + x^-1', '1:6', 'pow(x, -1)'],
    ['x^-1 => y', '1:6', 'pow(x, -1)'],
    ['f(x^n)', '1:4', 'pow(x, n)'],
    ['-x ^0', '1:1', "'negation'"],
    ['return -x', '1:8', '0 - x'],
    ['if a not in b:\n  pass', '1:6', 'not (a in b)'],
    ['a is None', '1:3', '== None'],
    ['a < b <= c', '1:7', 'a < b and b <= c'],
    ['a in b in c', '1:8', 'cannot be chained'],
    ['f(a if c else b)', '1:5', 'test ? a : b'],
    ['f"{x}" ^0', '1:1', "'f-strings'"],
    ['sorted(xs, key=lambda a: a)', '1:16', "'def'"],
    ['def f(a=1):\n  pass', '1:8', 'default'],
    ['def f(a: int):\n  pass', '1:8', 'annotations'],
    ['f(*xs)', '1:3', 'Pass a list'],
    ['p => a, b', '1:7', "'unpacking'"],
    ['a, b = p', '1:2', "'unpacking'"],
    ['for k, v in d:\n  pass', '1:6', "'unpacking'"],
    ['return a, b', '1:9', '(a, b)'],
    ['xs[::-1]', '1:5', 'reversed'],
    ['from x import y', '1:1', 'import name'],
    ['import a as b', '1:10', 'assign it'],
    ['try:\n  pass\nexcept (A, B):\n  pass', '3:8', 'for each type'],
    ['class A(B):\n  1 => x', '1:8', 'base classes'],
    ['assert x', '1:1', "'assert' extension"],
    ['del x[0]', '1:1', 'pop'],
    ['global x', '1:1', 'list or an object'],
    ['a << 1', '1:3', 'bit operators'],
    ['a ^ b', '1:3', 'bit operators'],
    ['if x: y', '1:7', 'next line'],
    ['while x:\n  y\nelse:\n  z', '3:1', "no 'else'"],
    ['sum(x for x in y)', '1:7', '[e for x in xs]'],
    ['x = not y', '1:5', 'value => name'],
  ])('%j', (text, place, words) => expectOnly(text, `${place} E_PARSE`, words));

  test.each([
    ['a & b', '1:3', 'bit operators'],
    ['a | b', '1:3', 'bit operators'],
    ['~a', '1:1', 'bit operators'],
    ['x |> f', '1:3', "'pipeline'"],
    ['a; b', '1:2', 'line of its own'],
    ['0x1F', '1:1', 'int("0x1F", 0)'],
    ['1_000', '1:1', 'underscores'],
  ])('%j', (text, place, words) => expectOnly(text, `${place} E_LEX`, words));
});

describe('bad text is named with its place', () => {
  test.each([
    ['“a” ^0', '1:1', 'typographic quote'],
    ['x\u00a0+ 1', '1:2', 'no-break space'],
    ['if x:\n\u00a0\u00a0y', '2:1', 'no-break space'],
    ['x\u200b ^0', '1:2', 'zero-width space'],
    ['f(1）', '1:4', 'full-width'],
    ['"😀" => café', '1:11', 'non-ASCII'],
    ['x\0', '1:2', 'null character'],
    ['007', '1:1', 'cannot start with 0'],
    ['1'.repeat(4301), '1:1', '4300 digits'],
    ['1 ^0\nf("abc)\nx ^0', '2:3', 'never closed'],
    ['"abc ^0\n"def" ^0\n"x" ^0', '1:1', 'not closed on its line'],
    ['if x:\n\ty\n        z', '3:9', 'tabs and spaces'],
    ['if x:\n\ty\n z', '3:2', 'tabs and spaces'],
    ['if x:\n    y\n  z\n    w', '3:3', 'no enclosing block'],
  ])('case %#', (text, place, words) => expectOnly(text, `${place} E_LEX`, words));
});

describe('bad syntax is named with its place', () => {
  test.each([
    ['f(1,\n  2,\n  3\nx ^0', '1:2', "'(' is never closed"],
    ['[f(1, 2]', '1:3', "'(' is never closed"],
    ['x)', '1:2', 'closes no bracket'],
    ['if x\n  y\nelse:\n  z', '1:5', "expected ':', but found the end of the line"],
    ['if x:\ny', '2:1', 'indented block'],
    ['if x:', '1:6', 'indented block'],
    ['x\n  y', '2:3', 'no block starts here'],
    ['try:\n  x\ny', '1:1', "no 'except' or 'finally'"],
    ['@cold\nclass A:\n  1 => x', '2:1', "expected 'def'"],
    ['1 => None', '1:6', 'constant'],
    ['1 => del', '1:6', 'cannot be a name'],
    ['1 => xs[1:2]', '1:6', 'slice'],
    ['1 => f().x', '1:6', 'call'],
    ['f() += 1', '1:1', 'in place'],
    ['x^*2 => y', '1:6', 'whole statement'],
    ['x^2^3', '1:4', 'parentheses'],
    ['f(x^0)', '1:4', 'prints'],
    ['a == not b', '1:6', '(not x)'],
    ['{1: 2, 3}', '1:9', "expected ':'"],
    ['Σ(x, x in xs)', '1:11', 'range'],
    ['From: a@example.com\nSubject: "hi\n\nHello', '1:1', 'e-mail message'],
  ])('%j', (text, place, words) => expectOnly(text, `${place} E_PARSE`, words));
});

describe('recovery', () => {
  test('every error of a file is reported, in order', () => {
    const lines = ['1 +', 'def f(a=1):', '  $', 'if x y:', '  2 2', 'elif ):', '  ok', 'f(1', 'break', 'x.'];
    expect(places(diagnose(lines.join('\n')))).toEqual([
      '1:4 E_PARSE',
      '2:8 E_PARSE',
      '3:3 E_LEX',
      '4:6 E_PARSE',
      '5:5 E_PARSE',
      '6:6 E_PARSE',
      '8:2 E_PARSE',
      '9:1 E_BREAK_OUTSIDE_LOOP',
      '10:3 E_PARSE',
    ]);
  });

  test('a dropped statement causes no other diagnostic', () => {
    expect(places(diagnose('1 + => x\nx^-1\nwhile x y:\n  break'))).toEqual(['1:5 E_PARSE', '3:9 E_PARSE']);
  });

  test('reporting stops after 100 errors, and says so', () => {
    const diagnostics = diagnose('1 1\n'.repeat(5000));
    expect(diagnostics).toHaveLength(101);
    expect(diagnostics[100]).toMatchObject({ code: 'E_TOO_MANY_ERRORS', line: 101 });
  });
});
