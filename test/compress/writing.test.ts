import { describe, expect, test } from 'vitest';
import { run, transpile } from '../../src/index.js';
import { compress } from '../../src/tools/compress/index.js';

describe('spelling', () => {
  test.for([
    ['print(x)', 'x ^0'],
    ['print(x, end="")', 'x ^0("")'],
    ['print(a, b)', 'print(a, b)'],
    ['x = a if b else c', 'b ? a : c => x'],
    ['x = [1, 2]', 'x^+[1, 2]'],
    ['x = y = f()', 'f() => x\nx => y'],
    ['x = range(1, 11)', '[1:10] => x'],
    ['x = range(n)', '[0:n - 1] => x'],
    ['x = range(a, b + 1)', '[a:b] => x'],
    ['x = range(1.0, 3)', 'range(1.0, 3) => x'],
    ['x = sum(i ** 2 for i in range(1, n + 1))', 'Σ(i^2, i in [1:n]) => x'],
    ['x: int = 0x10', '16 => x'],
    ['x = r"\\d"', '"\\\\d" => x'],
    ['x = a, b', '(a, b) => x'],
    ['x = a in b == c', 'a in b and b == c => x'],
    ['class A(object):\n  "Text"', 'class A:\n    "Text" => __doc__'],
    ['import functools\n@functools.cache\ndef f(): ...', '@cold\ndef f():\n    pass'],
    ['import numpy as np\nx = np.transpose(np.array(y))', '<M>(y)^T => x'],
  ])('%j is standard EML', ([python, eml]) => {
    expect(compress(python)).toEqual({ source: `${eml}\n`, modules: {}, extensions: [] });
  });

  test.for([
    ['x = a // b', 'floor-division'],
    ['x = -y', 'negation'],
    ['x = +y', 'operators'],
    ['a, b = c', 'unpacking'],
    ['x = f"{y}"', 'f-strings'],
    ['f(x=1)', 'keywords'],
    ['x = y[::2]', 'slices'],
    ['x = y ^ z', 'operators'],
    ['x = "\\033"', 'literals'],
    ['from math import pi', 'imports'],
  ])('%j needs %s alone', ([python, extension]) => {
    expect(compress(python).extensions).toEqual([extension]);
  });
});

describe('layout', () => {
  const python = `"""A module."""

# Above
table = {  # opening
    1: 2,  # first
    # between
    3: 4,
}


def f(a):  # heading
    if a:
        a += 1; g(a)  # after both

        # the end of the branch
    # before else
    else:
        return (a +
                1)
# The end
`;

  test('comments, docstrings, blank lines and the breaks in brackets stay', () => {
    expect(compress(python).source).toBe(`"""A module."""

# Above
{  # opening
    1: 2,  # first
    # between
    3: 4,
} => table


def f(a):  # heading
    if a:
        a += 1
        g(a)  # after both

        # the end of the branch
    # before else
    else:
        return (a +
            1)
# The end
`);
  });

  test('any number of comment lines stay, and those in a string stay text', () => {
    const text = '"""\n# one\n\n# two"""\n';
    expect(compress(text + '# note\nf()\n'.repeat(700)).source).toBe(text + '# note\nf()\n'.repeat(700));
  });

  test.for([
    ['a BOM', `\uFEFF${python}`],
    ['CRLF', python.replaceAll('\n', '\r\n')],
    ['tabs', python.replaceAll('    ', '\t')],
    ['no last line end', python.trimEnd()],
    ['a form feed', python.replace('\n\ndef', '\n\f\ndef')],
  ])('a file with %s converts like a clean one', ([, saved]) => {
    expect(compress(saved)).toEqual(compress(python));
  });
});

describe('modules', () => {
  test('stars, folders and relative imports reach the same names', () => {
    const converted = compress(
      'from tools import *\nfrom shapes import square\nprint(SUM, double(square.area(3)))',
      {
        modules: {
          tools: 'SUM = 1\ndef double(n): return n * 2\nif __name__ == "__main__":\n    square = 0',
          'shapes.__init__': '',
          'shapes.square': 'from .sides import product\ndef area(n): return product(n, n)',
          'shapes.sides': 'def product(a, b): return a * b',
        },
      },
    );
    expect(Object.keys(converted.modules)).toEqual(['tools', 'shapes.square', 'shapes.sides']);
    expect(run(converted.source, converted).output).toBe('1 18\n');
  });

  test('a module that the program can do without may be missing', () => {
    const { source } = compress('try:\n    import colorama\nexcept ImportError:\n    print("plain")');
    expect(run(source).output).toBe('plain\n');
  });
});

test("EML's own decorators come back from their projection", () => {
  const eml =
    '@hot\ndef f():\n    pass\n\n@temporal_loop(max_wait=5)\nasync def g():\n    await temporal_wait(f)\n';
  expect(compress(transpile(eml), { standard: true }).source).toBe(eml);
});
