import { describe, expect, test } from 'vitest';
import { Interpreter, run } from '../../src/index.js';
import { failureOf, FOREVER } from './support.js';

describe('from one script to the next', () => {
  test('variables stay, and a last expression is the value', () => {
    const eml = new Interpreter();
    expect([eml.execute('x^+1'), eml.execute('x^+2'), eml.execute('')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    eml.set('y', 4);
    expect([eml.execute('x + y'), eml.execute('"text"'), eml.execute('None')]).toEqual([7, 'text', null]);
    eml.execute('def f(n):\n    return [n, x]');
    expect([eml.get('x'), eml.get('absent'), eml.call('f', 1)]).toEqual([3, undefined, [1, 3]]);
    expect(eml.names().sort()).toEqual(['f', 'x', 'y']);
  });

  test("^+ adds to the host's variables, and not to one whose declaration failed", async () => {
    const eml = new Interpreter({ globals: { a: 1 } });
    eml.set('b', 2);
    await failureOf(() => eml.execute('c^+1 / 0'));
    expect(eml.execute('a^+10\nb^+10\nc^+10\n[a, b, c]')).toEqual([11, 12, 10]);
  });

  test('a variable named list keeps that name', () => {
    const eml = new Interpreter();
    eml.execute('[1] => list');
    eml.set('list', [...eml.get('list'), 2]);
    expect([eml.execute('list + list("a")'), eml.names()]).toEqual([[1, 2, 'a'], ['list']]);
  });

  test('a module is run once, and input and output carry on', () => {
    const eml = new Interpreter({ modules: { m: '"loaded" ^0' }, input: ['a', 'b'] });
    expect([eml.execute('import m\ninput()'), eml.execute('import m\ninput()')]).toEqual(['a', 'b']);
    expect(eml.output).toBe('loaded\n');
  });

  test('each has its own start and end in the trace', async () => {
    const events = [];
    const eml = new Interpreter({ observer: (event) => events.push(event.outputs ?? event.type.slice(4)) });
    eml.execute('1 ^0');
    eml.execute('2 ^0');
    await failureOf(() => eml.execute('('));
    expect(events).toEqual(['run:start', 'output', 1, 'run:start', 'output', 1, 'compile:error']);
  });

  test('two interpreters share nothing', () => {
    new Interpreter().execute('import math\n1 => math.shared\n1 => x');
    const other = new Interpreter();
    expect([other.get('x'), other.execute('import math\nhasattr(math, "shared")')]).toEqual([
      undefined,
      false,
    ]);
  });
});

test.each([
  ['compile', '1 +'],
  ['exception', 'def f():\n    try:\n        1 / 0\n    finally:\n        {}[0]\nf()'],
  ['exception', 'def f():\n    f()\nf()'],
  ['limit', FOREVER],
  ['limit', 'import busy'],
  ['unsupported', 'import ctypes'],
])('it is whole after a failure of kind %s in %j', async (kind, source) => {
  const eml = new Interpreter({ limits: { steps: 5000 }, modules: { busy: FOREVER } });
  eml.execute('x^+1');
  for (let turn = 0; turn < 2; turn++) expect((await failureOf(() => eml.execute(source))).kind).toBe(kind);
  expect(eml.execute('for i in [1:4000]:\n    x^+1\nx')).toBe(4001);
  const { traceback, exception } = await failureOf(() => eml.execute('[][0]'));
  expect([traceback.length, exception.context]).toEqual([1, undefined]);
});

test('a host function can execute more, under the limits of its caller', async () => {
  const eml = new Interpreter({
    globals: { evaluate: (source) => eml.execute(source) },
    limits: { steps: 5000 },
  });
  expect(eml.execute('2 => n\nevaluate("n * 3") + 1')).toBe(7);
  expect((await failureOf(() => eml.execute('while True:\n    evaluate("1")'))).limit).toBe('steps');
});

describe('sys.setrecursionlimit', () => {
  const deepest = (limit, options?) =>
    run(
      `import sys
sys.setrecursionlimit(${limit})
[0] => depth
def f(n):
    n => depth[0]
    f(n + 1)
try:
    f(1)
except RecursionError:
    (depth[0], sys.getrecursionlimit()) ^0`,
      options,
    ).output;

  test('lowers and raises the depth', () => {
    expect([deepest(50), deepest(1200)]).toEqual(['(49, 50)\n', '(1199, 1200)\n']);
  });

  test('cannot pass a depth that the host has set', () => {
    expect(deepest(1200, { limits: { depth: 30 } })).toBe('(29, 1200)\n');
  });

  test.each([
    ['0', 'ValueError: recursion limit must be greater or equal than 1'],
    [
      '1',
      'RecursionError: cannot set the recursion limit to 1 at the recursion depth 1: the limit is too low',
    ],
    ['1.5', "TypeError: 'float' object cannot be interpreted as an integer"],
    ['2^31', 'OverflowError: Python int too large to convert to C int'],
  ])('refuses %s', (limit, message) => expect(() => deepest(limit)).toThrow(message));
});
