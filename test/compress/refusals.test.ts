import { describe, expect, test } from 'vitest';
import { compress, EmlError } from '../../src/tools/compress/index.js';

function diagnosticsOf(python, options = {}) {
  try {
    compress(python, options);
  } catch (error) {
    if (error instanceof EmlError) return error.diagnostics;
    throw error;
  }
  return [];
}

describe('invalid Python', () => {
  test.for([
    ['x = (1 +\ny = 2', 2],
    ['x = 1\nprint "old"', 2],
    ['x = "open\ny = 1', 1],
    ['x = "ends in \\"\n', 1],
    ['x = "open\n# closed"\n', 1],
    ['x = 1\n  y = 2', 2],
    ['if x:\n    a\n  b', 3],
    ['if x:\n    a\n  else:\n    b', 3],
    ['if x:\n\ta\n        b', 3],
    ['if x:\na', 2],
    ['if x\n\n    # why\n    a', 1],
    ['if x:\n    a\nelif:\n    b', 3],
    ['try:\n    a\nb', 1],
    ['f() = 1', 1],
    ['a, b += 1', 1],
    ['x = 007', 1],
    ['x = 1__0', 1],
    ['x = a <> b', 1],
    ['x = a == not b', 1],
    ['x = a.class', 1],
    ['x = “quoted”', 1],
    ['x = "\\x4"', 1],
    ['x = b"a" "b"', 1],
    ['x = f"}"', 1],
    ['f(a=1, b)', 1],
    ['f(a, b for b in c)', 1],
    ['def f(a=1, b): pass', 1],
    ['raise E, "old"', 1],
    ['with a as f(): pass', 1],
    ['with a as b as c: pass', 1],
    ['with a, : pass', 1],
    ['with f(a as b): pass', 1],
    ['with (a as b), c: pass', 1],
    ['with (a,\n  b c): pass', 2],
    ['@a, b\ndef f(): pass', 1],
  ])('%j is an error on line %i', ([python, line]) => {
    expect(diagnosticsOf(python)).toMatchObject([{ code: 'E_INVALID_PYTHON', line }]);
  });
});

describe('refusals', () => {
  test('every place is listed, with its reason', () => {
    const python = 'import socket\nimport sys, requests\nx = 2j\neval("1")\nsys.settrace(a @ b)\n';
    expect(
      diagnosticsOf(python).map(({ line, column, code, message }) => `${line}:${column} ${code} ${message}`),
    ).toEqual([
      "1:1 E_CANNOT_CONVERT the module 'socket' is not supported",
      "2:13 E_CANNOT_CONVERT the module 'requests' is neither part of the program nor supported",
      '3:5 E_CANNOT_CONVERT complex numbers are not supported',
      "4:1 E_CANNOT_CONVERT 'eval' is not supported",
      "5:1 E_CANNOT_CONVERT 'sys.settrace' is not supported",
      "5:14 E_CANNOT_CONVERT EML has no '@'",
    ]);
  });

  test.for([
    ['def f(x: int): pass\nprint(f.__annotations__)', /reads its annotations/],
    ['x = 1\ndef f():\n    x: int\n    return x', /only this declaration binds/],
    ['from typing import List\nprint(List)', /'typing'/],
    ['def año(): pass\nprint(año.__name__)', /could see a new one/],
    ['print(dict(año=1))', /as a keyword/],
    ['print("\\N{BULLET}")', /\\N/],
    ['print("\\ud83d\\ude00")', /surrogate pair/],
    ['from dataclasses import dataclass\n@dataclass\nclass A:\n    x: InitVar[int]', /fields of this class/],
    ['class A[T]: pass\nprint(A[int])', /generic class/],
    ['async def f():\n    async with a: pass', /async with/],
    ['class A(metaclass=type): pass', /keyword/],
    ['match x:\n    case A(1): pass', /positional/],
    ['x = 1\nreturn x', /return/],
    [`x = ${'['.repeat(300)}${']'.repeat(300)}`, /deep/],
  ])('what has no exact form is refused (%#)', ([python, reason]) => {
    expect(diagnosticsOf(python)[0]).toMatchObject({
      code: 'E_CANNOT_CONVERT',
      message: expect.stringMatching(reason),
    });
  });

  test.for([
    ['f = lambda: 1', 'lambda'],
    ['x = -y', 'negation'],
    ['class A:\n    def __floordiv__(self, other): pass\nx = A() // 2', 'floor-division'],
    ['divmod = 1\nx = a // b', 'floor-division'],
    ['print(a, a.pop(), end="")', 'keywords'],
  ])('%j has no exact standard form', ([python, extension]) => {
    const [{ message }] = diagnosticsOf(python, { standard: true });
    expect(message).toContain(`needs the '${extension}' extension`);
  });
});
