import { describe, expect, test } from 'vitest';
import { project } from '../../src/projection/project.js';
import { python, resolved } from '../syntax/support.js';

describe('parentheses', () => {
  test.each([
    'a * (b % c)',
    'a + (b + c)',
    '(a < b) == c',
    '(a or b) in c',
    '(not a) == b',
    '(a or b) and c',
    '(5).bit_length()',
    '(-2.5).hex()',
    '(a + b)[0](1)',
  ])('%s keeps them', (text) => expect(python(text)).toBe(text));

  test.each([
    ['((a * b)) + (c)', 'a * b + c'],
    ['not (a == b)', 'not a == b'],
    ['(2.5).hex()', '2.5.hex()'],
    ['a in b == c', '(a in b) == c'],
    ['a = b in c', 'a == (b in c)'],
    ['-2^2', '-2**2'],
    ['(-2)^2', '(-2)**2'],
    ['(x^2)^3', '(x**2)**3'],
    ['a ? b : c ? d : e', 'b if a else d if c else e'],
    ['(a ? b : c) ? d ? e : f : g', '(e if d else f) if (b if a else c) else g'],
    ['[x for x in a ? b : c if d ? e : f]', '[x for x in (b if a else c) if (e if d else f)]'],
    ['with (a, b):\n  pass', 'with ((a, b)):\n    pass'],
  ])('%j is %j', (text, expected) => expect(python(text)).toBe(expected));

  test('await binds tighter than a power, and looser than a call', () => {
    const body = python('async def f():\n  await g(1)^2 + await (a + b) * (await c).d');
    expect(body).toContain('await g(1)**2 + await (a + b) * (await c).d');
  });
});

describe('a range', () => {
  test.each([
    ['[1:10]', 'range(1, 11)'],
    ['[-5:-1]', 'range(-5, 0)'],
    ['[-5:-3]', 'range(-5, -2)'],
    ['[0:9007199254740993]', 'range(0, 9007199254740994)'],
    ['[0:1e3]', 'range(0, 1001)'],
    ['[a:b]', 'range(a, b+1)'],
    ['[0:n - 1]', 'range(0, n)'],
    ['[0:(a - b - 1)]', 'range(0, a - b)'],
    ['[0:n - 2]', 'range(0, n - 2+1)'],
    ['[0:a - (b - 1)]', 'range(0, a - (b - 1)+1)'],
    ['[0:c ? a : b - 1]', 'range(0, (a if c else b - 1)+1)'],
    ['[0:a or b]', 'range(0, (a or b)+1)'],
    ['Σ(i^2, i in [1:n])', 'sum(i**2 for i in range(1, n+1))'],
  ])('%s is %s', (text, expected) => expect(python(text)).toBe(expected));
});

describe('literals and names', () => {
  test.each([
    ['\'say "é"\\n\'', String.raw`"say \"é\"\n"`],
    [String.raw`"\x41\01"`, String.raw`"\\x41\u00001"`],
    ['"\ud800😀"', String.raw`"\ud800😀"`],
    ['(1.50, .5, 2E-3, (1,), ())', '(1.50, .5, 2E-3, (1,), ())'],
    ['isinstance(x, list)', 'isinstance(x, list)'],
    ['list(x) => list\nlist[0].list', 'lst = list(x)\nlst[0].list'],
    ['import list\nlist.x', 'import list as lst\nlst.x'],
    ['x ^0("")', 'print(x, end="")'],
  ])('%j is %j', (text, expected) => expect(python(text)).toBe(expected));
});

describe('layout', () => {
  test('an empty program is empty', () => {
    expect(project(resolved('# nothing'))).toBe('');
  });

  test('an else that holds only an if is an elif', () => {
    expect(python('if a:\n b\nelse:\n if c:\n  d\n else:\n  e')).toBe(
      'if a:\n    b\nelif c:\n    d\nelse:\n    e',
    );
  });

  test('imports come first, and blank lines surround top-level definitions', () => {
    const text = 'm^T\n@cold\ndef f():\n def g():\n  pass\n@hot\n@mine(1)\ndef h():\n pass\nf()';
    expect(project(resolved(text))).toBe(`import functools
import numpy as np

np.transpose(m)

@functools.cache
def f():
    def g():
        pass

# @hot: dynamic state — not cached
# @mine(...)
def h():
    pass

f()
`);
  });

  test("a variable named np does not take numpy's place", () => {
    expect(python('<M>(x) => np')).toBe('import numpy as np_\n\nnp = np_.array(x)');
  });

  test('a temporal loop gets the preamble, which imports nothing at the top level', () => {
    const text = python('@temporal_loop(5, timeout_action="return", other=1)\nasync def f():\n  pass');
    expect(text).toContain('\n@_eml_temporal_loop(max_wait=5, timeout_action="return")\nasync def f():');
    expect(text).toContain('time.sleep(');
    expect(text).not.toMatch(/^(import|from) /m);
  });
});
