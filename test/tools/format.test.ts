import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EmlError, format, transpile } from '../../src/index.js';

function expectLayout(written, expected, extensions = []) {
  expect(format(written, { extensions })).toBe(expected);
  expect(format(expected, { extensions })).toBe(expected);
  expect(transpile(expected, { extensions })).toBe(transpile(written, { extensions }));
}

describe('spaces', () => {
  test.each([
    ['1+2*3=>x', '1 + 2 * 3 => x'],
    ['f ( a,b , ) [ 0 ] . c^0', 'f(a, b,)[0].c ^0'],
    ['"a"^ 0 ( "" )', '"a" ^0("")'],
    ['x ^ + - 1', 'x^+-1'],
    ['x ^+ [ 1 ]', 'x^+[1]'],
    ['f ^+ (1) ^ 2-m ^ T', 'f^+(1)^2 - m^T'],
    ['x+=- 1', 'x += -1'],
    ['s[ i : j-1 ]+s[ : - 1]', 's[i:j - 1] + s[:-1]'],
    ['[c?1:2]+xs[c?1:2:3]', '[c ? 1 : 2] + xs[c ? 1 : 2:3]'],
    ['{ 1 :2,c?3:4:{ } }', '{1: 2, c ? 3 : 4: {}}'],
    ['not(a)and[b]in{c}', 'not (a) and [b] in {c}'],
    ['Σ ( i² , i∈[ 1 : n ] )⇒r₁', 'Σ(i², i ∈ [1:n]) ⇒ r₁'],
    ['¬ a∧b≥− 1 ⁰', '¬a ∧ b ≥ −1⁰'],
    ['<M> ( [ [1] ] )ᵀ', '<M>([[1]])ᵀ'],
    ['f(x=1)', 'f(x = 1)'],
    [`'a  ,b'+"#  c"`, `'a  ,b' + "#  c"`],
    ['x²   ⁰', 'x² ⁰'],
    ['5  .real', '5 .real'],
  ])('%s', (written, expected) => expectLayout(written, `${expected}\n`));

  test("in the extensions' own spelling", () => {
    const extensions = ['pipeline', 'negation', 'assert', 'f-strings', 'floor-division'];
    expectLayout(
      'assert(- x//2)not  in y,f"{a+b :>3}"|>str',
      'assert (-x // 2) not in y, f"{a+b :>3}" |> str\n',
      extensions,
    );
  });

  test('in a decorator', () => {
    const body = 'async def f():\n    pass\n';
    expectLayout(`@ temporal_loop ( max_wait = 1 )\n${body}`, `@temporal_loop(max_wait=1)\n${body}`);
  });
});

describe('lines', () => {
  test('blocks get four spaces', () => {
    expectLayout(
      'if a :\n\tif b:\n\t\tpass\nelse :\n pass',
      'if a:\n    if b:\n        pass\nelse:\n    pass\n',
    );
  });

  test('a run of blank lines becomes one, and none starts or ends the file', () => {
    expectLayout('\n\na\n \n\n\t\nb  \n\n\n', 'a\n\nb\n');
    expectLayout(' \n\n', '');
  });

  test("the author's breaks inside brackets stay", () => {
    expectLayout(
      'f([\n1,# one\n\n   # two\n[2,\n3]\n  ],a\n-b)',
      'f([\n    1,  # one\n\n    # two\n    [2,\n        3]\n], a\n    - b)\n',
    );
  });

  test('a comment stays in its block', () => {
    expectLayout(
      'if a:\n#first\n  b   #  beside \n  # last\n# next\nc\n      # stray',
      'if a:\n    #first\n    b  #  beside\n    # last\n# next\nc\n# stray\n',
    );
  });

  test('a string that spans lines keeps its inside', () => {
    expectLayout('if a:\n  """x  \n\n\n\t# y"""^0', 'if a:\n    """x  \n\n\n\t# y""" ^0\n');
  });

  test('a BOM and CRLF stay', () => {
    expectLayout('\uFEFFif a:\r\n\t"b\r\nc"^0', '\uFEFFif a:\r\n    "b\r\nc" ^0\r\n');
  });
});

test('bad syntax is an error', () => {
  expect(() => format('1 +')).toThrow(EmlError);
});

test.each(['main', 'game', 'rng'])("P008's %s stays as it is", (name) => {
  const text = readFileSync(new URL(`../../eml/${name}.eml`, import.meta.url), 'utf8');
  expect(format(text)).toBe(text);
});
