import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { pythonNames } from '../../src/library/core/python-names.js';
import { library } from '../../src/modules/index.js';

describe('what Python has and eml-ts lacks', () => {
  test.each([
    ['open("x")', 'open'],
    ['np', 'np'],
    ['functools', 'functools'],
    ['import socket', 'socket'],
    ['import numpy', 'numpy'],
    ['sys.path', 'sys.path'],
    ['sys.stdout.fileno()', 'fileno'],
    ['(1).__sizeof__()', '__sizeof__'],
    ['getattr(1, "__sizeof__", None)', '__sizeof__'],
    ['int.__repr__(True)', 'int.__repr__'],
    ['def f(x):\n        pass\n    (1,) => f.__defaults__', '__defaults__'],
    ['class C:\n        int => __class__', '__class__'],
    ['class C:\n        "other" => __module__', '__module__'],
    ['class C:\n        def m(self):\n            pass\n    C().m.__dict__', '__dict__'],
    ['vars()', 'vars()'],
    ['dir()', 'dir()'],
    ['type("A", (), {})', 'three arguments'],
  ])('%s stops the run, past any handler', (statement, named) => {
    expect(() => run(`import sys\ntry:\n    ${statement}\nexcept BaseException:\n    pass`)).toThrow(
      expect.objectContaining({ kind: 'unsupported', message: expect.stringContaining(named) }),
    );
  });

  test.each([
    ['opne', 'NameError'],
    ['import no_such_module', 'ModuleNotFoundError'],
    ['sys.nothing', 'AttributeError'],
    ['[].push', 'AttributeError'],
  ])('%s, which Python lacks too, raises %s', (statement, type) => {
    const source = `import sys\ntry:\n    ${statement}\nexcept ${type}:\n    "caught" ^0`;
    expect(run(source).output).toBe('caught\n');
  });

  test('every member of a type in the library is one that Python has', () => {
    const strangers = [...library.tables.values()]
      .filter(({ type }) => type.base && type.name !== 'module')
      .flatMap(({ type, members }) =>
        [...members.keys()]
          .filter((name) => !pythonNames.hasAttribute(type, name))
          .map((name) => `${type.name}.${name}`),
      );
    expect(strangers).toEqual([]);
  });
});

describe('input', () => {
  test('gives the next line, and raises EOFError after the last', () => {
    const source = 'input() => line\ntry:\n    input()\nexcept EOFError as error:\n    str(error) => end';
    const result = run(source, { input: ['typed'] });
    expect([result.get('line'), result.get('end')]).toEqual(['typed', 'EOF when reading a line']);
  });
});

describe('limits', () => {
  test('isinstance counts its way through a tuple that is shared many ways', () => {
    const source = '(int,) => kinds\nfor turn in [1:60]:\n    (kinds, kinds) => kinds\nisinstance("", kinds)';
    expect(() => run(source, { limits: { steps: 10_000 } })).toThrow(
      expect.objectContaining({ kind: 'limit' }),
    );
  });

  test('hash visits a shared tuple once', () => {
    const source = '(1,) => pair\nfor turn in [1:60]:\n    (pair, pair) => pair\ntype(hash(pair)) ^0';
    expect(run(source, { limits: { steps: 10_000 } }).output).toBe("<class 'int'>\n");
  });
});
