import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile, Interpreter, runAsync } from '../../src/index.js';
import { ROOT } from '../support/command.js';

const later = (value) => new Promise((resolve) => setTimeout(() => resolve(value)));
const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable('it did not fail'),
    (error) => error,
  );

const PLACES = {
  '900 calls deep': 'def down(n):\n    return n == 0 ? ask() : down(n - 1)\ndown(900) ^0',
  'a comprehension': '[ask() for i in [1:1]][0] ^0',
  'a Σ': 'Σ(ask(), i in [1:1]) ^0',
  __init__: 'class A:\n    def __init__(self):\n        ask() => self.n\nA().n ^0',
  'an inherited __init__':
    'class A:\n    def __init__(self):\n        ask() => self.n\nclass B(A):\n    def __init__(self):\n        super().__init__()\nB().n ^0',
  __call__: 'class A:\n    def __call__(self):\n        return ask()\nA()() ^0',
  __enter__:
    'class A:\n    def __enter__(self):\n        return ask()\n    def __exit__(self, a, b, c):\n        pass\nwith A() as n:\n    n ^0',
  __exit__:
    'class A:\n    def __enter__(self):\n        pass\n    def __exit__(self, a, b, c):\n        ask() ^0\n        return True\nwith A():\n    1 / 0',
  'a @cold function': '@cold\ndef f():\n    return ask()\nf()\nf() ^0',
  "an imported module's top level": 'import asker\nasker.n ^0',
  'a class body': 'class A:\n    ask() => n\nA.n ^0',
  'a decorator': 'def d(f):\n    return ask()\n@d\ndef f():\n    pass\nf ^0',
  'a default': 'def f(n=ask()):\n    return n\nf() ^0',
  'a temporal loop':
    '@temporal_loop(max_wait=1)\nasync def f():\n    await temporal_wait(lambda: ask())\n    return 7\nrun_temporal(f) ^0',
  'a handler': 'try:\n    1 / 0\nexcept ZeroDivisionError:\n    ask() ^0',
  'a generator under a for':
    'def g():\n    yield from h()\ndef h():\n    yield ask()\nfor n in g():\n    n ^0',
  'a generator under next': 'def g():\n    yield ask()\nnext(g()) ^0',
  'a generator under list': 'def g():\n    yield ask()\nlist(g())[0] ^0',
  'a generator expression under sum': 'sum(ask() for i in [1:1]) ^0',
  'a partial': 'import functools\nfunctools.partial(ask)() ^0',
};

test.each(Object.entries(PLACES))('a script waits in %s, and the host is called once', async (_, source) => {
  let calls = 0;
  const ask = () => (calls++, later(7));
  const modules = { asker: 'import __main__\n__main__.ask() => n' };
  const { output } = await runAsync(source, { globals: { ask }, modules, extensions: ['python'] });
  expect([output, calls]).toEqual(['7\n', 1]);
});

test.each(['basic', 'bad-input'])("P008's session %s passes with input that is async", async (name) => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const lines = read(`sessions/${name}.in`).split('\n').slice(0, -1);
  let screen = '';
  await runAsync(read('eml/main.eml'), {
    modules: (module) => read(`eml/${module}.eml`),
    onOutput: (text) => (screen += text),
    async input() {
      const line = await later(lines.shift());
      screen += `${line}\n`;
      return line;
    },
  });
  expect(screen).toBe(read(`sessions/${name}.out`));
});

test('a wait that cannot pass says so, and where', async () => {
  const source = 'def key(n):\n    return ask()\nsorted([1, 2], key=key)';
  const ask = () => Promise.reject(new Error('never seen'));
  const error = await failureOf(runAsync(source, { globals: { ask }, extensions: ['keywords'] }));
  expect(error).toMatchObject({ kind: 'unsupported', position: { line: 2 } });
  expect(error.message).toMatch(/waiting for ask\(\) in code that a builtin/);
});

test('blockingInput answers only where a wait cannot pass', async () => {
  const options = { input: () => later('awaited'), blockingInput: () => 'blocked' };
  const { output } = await runAsync('[input()] + list(map(input, [""])) ^0', options);
  expect(output).toBe("['awaited', 'blocked']\n");
});

test('a rejection is an exception that the script can catch', async () => {
  const ask = () => Promise.reject(new TypeError('no'));
  const { output } = await runAsync('try:\n    ask()\nexcept TypeError as e:\n    e ^0', {
    globals: { ask },
  });
  expect(output).toBe('no\n');
});

test.each([
  'while True:\n    pass',
  'def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(99)',
  'Σ(i, i in [1:1000000000000])',
  'sum(i for i in [1:1000000000000])',
  'while True:\n    now()',
  'import time\ntime.sleep(1000000)',
  'try:\n    never()\nfinally:\n    "ran" ^0',
])('a timer can cancel %j', async (source) => {
  const globals = { now: async () => 1, never: () => new Promise(() => {}) };
  const limits = { steps: Infinity, timeMs: Infinity };
  const signal = AbortSignal.timeout(20);
  const error = await failureOf(runAsync(source, { globals, limits, signal, extensions: ['generators'] }));
  expect(error).toMatchObject({ kind: 'limit', limit: 'signal', output: '' });
});

test('a signal that is already aborted lets nothing run', async () => {
  const error = await failureOf(runAsync('"ran" ^0', { signal: AbortSignal.abort() }));
  expect(error).toMatchObject({ limit: 'signal', output: '' });
});

test("waiting for the host is the script's time", async () => {
  const globals = { never: () => new Promise(() => {}) };
  const error = await failureOf(runAsync('1\nnever()', { globals, limits: { timeMs: 200 } }));
  expect(error).toMatchObject({ limit: 'timeMs' });
});

test('the steps add up across waits', async () => {
  const options = { globals: { now: async () => 1 }, limits: { steps: 500 } };
  expect(await failureOf(runAsync('while True:\n    now()', options))).toMatchObject({ limit: 'steps' });
});

test('a thousand scripts wait at once', async () => {
  const script = compile('n + ask() ^0');
  const answers = [];
  const ask = () =>
    new Promise((resolve) => {
      if (answers.push(resolve) === 1000) answers.forEach((answer) => answer(1));
    });
  const results = await Promise.all(
    Array.from({ length: 1000 }, (_, n) => script.runAsync({ globals: { n, ask } })),
  );
  expect(results.map(({ output }) => Number(output))).toEqual(results.map((_, n) => n + 1));
});

test('depth costs no JS stack', async () => {
  const source = 'def down(n):\n    return n and 1 + down(n - 1)\ndown(50000) ^0';
  expect((await runAsync(source, { limits: { depth: 60_000 } })).output).toBe('50000\n');
});

test('calls that wait on one interpreter keep their own stacks', async () => {
  const eml = new Interpreter({ globals: { ask: later } });
  await eml.executeAsync('def share(n):\n    return 6 / ask(n)\ndef outer(n):\n    return share(n)');
  const [failed, fine] = [failureOf(eml.callAsync('outer', 0)), eml.callAsync('share', 2)];
  expect(eml.execute('1 + 1')).toBe(2);
  expect(await fine).toBe(3);
  expect((await failed).traceback.map((frame) => frame.function)).toEqual(['outer', 'share']);
  expect(await eml.executeAsync('ask(4) + 1')).toBe(5);
});
