import { describe, expect, test } from 'vitest';
import { check, EmlError, formatTree, parse, transpile } from '../../src/index.js';

const found = (source, options) =>
  check(source, options).map(({ path, line, code }) => `${path}:${line} ${code}`);

describe('parse', () => {
  test('gives a tree with spans', () => {
    expect(parse('x ^0').body).toEqual([
      {
        kind: 'Output',
        span: { start: 0, end: 4 },
        value: { kind: 'Name', name: 'x', span: { start: 0, end: 1 } },
      },
    ]);
  });

  test('throws for bad syntax, unless an extension adds it', () => {
    expect(() => parse('7 // 2')).toThrow(EmlError);
    expect(parse('7 // 2', { extensions: ['floor-division'] }).body).toHaveLength(1);
  });
});

test('formatTree shows values, flags and positions', () => {
  const source = 'x = {"a\\n": None}\nFalse ^0';
  expect(formatTree(parse(source), source)).toBe(`Program @1:1
  body:
  - ExpressionStatement @1:1
      expression: Comparison == (loneEquals) @1:1
        left: Name x @1:1
        right: Dict @1:5
          entries:
          - Item
              key: String 'a\\n' @1:6
              value: Constant None @1:13
  - Output @2:1
      value: Constant False @2:1
`);
  expect(formatTree(parse('pass').body[0])).toBe('Pass\n');
});

describe('check', () => {
  test('finds nothing in a sound program', () => {
    expect(check('import math\nmath.sqrt(len("ab")) ^0')).toEqual([]);
  });

  test('reports each module once, through cycles', () => {
    const modules = { a: 'import b\nimport main\nx = 1', b: 'import a\n1 +', main: 'import a\nnope' };
    expect(found(modules.main, { modules })).toEqual([
      'main.eml:2 W_UNDEFINED_NAME',
      'a.eml:3 W_COMPARISON_STATEMENT',
      'b.eml:2 E_PARSE',
    ]);
  });

  test('goes on to the traps and the imports of a module with errors', () => {
    expect(found('import a\nbreak\nnope', { modules: { a: 'return' } })).toEqual([
      'main.eml:2 E_BREAK_OUTSIDE_LOOP',
      'main.eml:3 W_UNDEFINED_NAME',
      'a.eml:1 E_RETURN_OUTSIDE_FN',
    ]);
  });

  test('does not call a name undefined whose definition did not parse', () => {
    expect(found('1 + => x\nx ^0\nx = 2')).toEqual([
      'main.eml:1 E_PARSE',
      'main.eml:3 W_COMPARISON_STATEMENT',
    ]);
  });

  test("suggests the program's own name before a builtin that is as near", () => {
    expect(check('1 => limit\nlimt')[0].hint).toBe("Did you mean 'limit'?");
  });

  test("knows the host's globals and the extensions' builtins", () => {
    const extensions = [{ name: 'answer', builtins: { answer: { value: 42 } } }];
    expect(found('limit + answer', { globals: { limit: 1 }, extensions })).toEqual([]);
    expect(check('limt', { globals: { limit: 1 } })[0].hint).toBe("Did you mean 'limit'?");
  });
});

test('transpile takes extensions', () => {
  expect(transpile('4 |> str ^0', { extensions: ['pipeline'] })).toBe('print(str(4))\n');
});
