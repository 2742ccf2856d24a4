import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { COMMAND, emlTs, folderWith, ROOT } from '../support/command.js';

const runSource = (source, args = [], options = {}) =>
  emlTs(['run', 'main.eml', ...args], { cwd: folderWith({ 'main.eml': source }), ...options });

function start(source) {
  const child = spawn(process.execPath, [COMMAND, 'run', 'main.eml'], {
    cwd: folderWith({ 'main.eml': source }),
  });
  const ended = once(child, 'close').then(([status]) => status);
  const text = async (stream) => (await stream.setEncoding('utf8').toArray()).join('');
  return { child, ended, text };
}

describe('what it runs', () => {
  test.each(['basic', 'bad-input'])("--input gives the screen of P008's %s session", (name) => {
    const stdout = readFileSync(join(ROOT, 'sessions', `${name}.out`), 'utf8');
    expect(emlTs(['run', 'eml/main.eml', '--input', `sessions/${name}.in`])).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
  });

  test('a project folder stands for its entry', () => {
    expect(emlTs(['run', '.'], { input: '6\n' }).stdout).toMatch(/choice> Bye\.\n$/);
  });

  test('- reads the program from standard input', () => {
    expect(emlTs(['run', '-'], { input: '6 * 7 ^0' })).toEqual({ status: 0, stdout: '42\n', stderr: '' });
  });

  test('what follows -- goes to sys.argv', () => {
    expect(runSource('import sys\nsys.argv ^0', ['--', 'a b', '--seed']).stdout).toBe(
      "['main.eml', 'a b', '--seed']\n",
    );
  });

  test("--seed gives CPython's numbers", () => {
    expect(runSource('import random\nrandom.random() ^0', ['--seed', '42']).stdout).toBe(
      '0.6394267984578837\n',
    );
  });
});

describe('input and output', () => {
  test('piped lines are not echoed, and the last needs no line end', () => {
    expect(runSource('[input("a? "), input()] ^0', [], { input: 'é\nlast' }).stdout).toBe(
      "a? ['é', 'last']\n",
    );
  });

  test('the end of the input is an EOFError', () => {
    const { status, stderr } = runSource('input()');
    expect([status, stderr.split('\n').at(-2)]).toEqual([1, 'EOFError: EOF when reading a line']);
  });

  test('the prompt is out before the read', async () => {
    const { child, ended } = start('input("name? ")');
    expect(String(await once(child.stdout, 'data'))).toBe('name? ');
    child.stdin.end('Ada\n');
    expect(await ended).toBe(0);
  });

  test('a slow reader gets everything', async () => {
    const { child, text } = start('for i in [1:100000]:\n    "123456789" ^0\n1 / 0');
    await delay(500);
    expect((await text(child.stdout)).length).toBe(1_000_000);
  });

  test('a closed pipe ends the run quietly', async () => {
    const { child, ended, text } = start('while True:\n    "y" ^0');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await text(child.stderr), await ended]).toEqual(['', 0]);
  });

  test.each([
    ['a busy loop', 'while True:\n    pass'],
    ['a read', 'input()'],
    ['a sleep', 'import time\ntime.sleep(1000)'],
    ['a recursive program', 'def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(99)'],
  ])('an interrupt stops %s with status 130', async (_, source) => {
    const { child, ended, text } = start(`import sys\n"ready" ^0\nsys.stdout.flush()\n${source}`);
    await once(child.stdout, 'data');
    await delay(200);
    child.kill('SIGINT');
    expect(await text(child.stderr)).toMatch(/File "main.eml"[^]*KeyboardInterrupt\n$/);
    expect(await ended).toBe(130);
  });
});

describe('how it ends', () => {
  test('an uncaught exception shows its frames across modules, after the output', () => {
    const cwd = folderWith({
      'main.eml': 'import util\n"before" ^0\n[\n    1,\n    util.half(0),\n] ^0\n',
      'util.eml': 'def half(n):\n    return 1 / n\n',
    });
    expect(emlTs(['run', 'main.eml'], { cwd })).toEqual({
      status: 1,
      stdout: 'before\n',
      stderr: [
        'Traceback (most recent call last):',
        '  File "main.eml", line 5, in <module>',
        '    util.half(0),',
        '  File "util.eml", line 2, in half',
        '    return 1 / n',
        'ZeroDivisionError: division by zero\n',
      ].join('\n'),
    });
  });

  test('an exception raised in a handler shows the first one too', () => {
    expect(runSource('try:\n    {}["k"]\nexcept KeyError:\n    raise ValueError("v")').stderr).toMatch(
      /line 2.*\n.*\nKeyError: 'k'\n\nDuring handling[^]*line 4.*\n.*\nValueError: v\n$/,
    );
  });

  test('a compile error in an imported module stops the run before it starts', () => {
    const cwd = folderWith({ 'main.eml': '"never" ^0\nimport util', 'util.eml': '1 ^0\nreturn 2\n' });
    const { status, stdout, stderr } = emlTs(['run', 'main.eml'], { cwd });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^util\.eml:2:1: error E_RETURN_OUTSIDE_FN: .*\n.*return 2\n.*\^/);
  });

  test('a warning is shown once and does not stop the run', () => {
    const { status, stdout, stderr } = runSource('@fast\ndef f(n):\n    return n and f(n - 1)\nf(1) ^0');
    expect([status, stdout, stderr.match(/warning W_UNKNOWN_DECORATOR/g).length]).toEqual([0, '0\n', 1]);
  });

  test.each([
    ['sys.exit()', 0, ''],
    ['sys.exit(7)', 7, ''],
    ['sys.exit("no")', 1, 'no\n'],
  ])('%s sets the status, through finally', (call, status, stderr) => {
    expect(runSource(`import sys\ntry:\n    ${call}\nfinally:\n    "bye" ^0`)).toEqual({
      status,
      stdout: 'bye\n',
      stderr,
    });
  });

  test.each([
    ['import ctypes', "'ctypes'"],
    ['open("x")', "'open'"],
  ])('except cannot catch the unsupported %s', (statement, named) => {
    const { status, stdout, stderr } = runSource(
      `try:\n    ${statement}\nexcept Exception:\n    "caught" ^0`,
    );
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(new RegExp(`line 2[^]*Unsupported: .*${named}`));
  });

  test.each([
    [['run', 'absent.eml'], 'cannot read absent.eml: no such file'],
    [['run', 'src'], 'src is not a project'],
    [['run', '.', '--input', 'absent.in'], 'cannot read absent.in'],
    [['run', '.', '--seed', 'x'], 'Give a whole number'],
    [['run'], 'missing required argument'],
    [['rnu'], 'unknown command'],
  ])('%j cannot start', (args, message) => {
    expect(emlTs(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('--version gives the version of the package', () => {
    expect(emlTs(['--version']).stdout).toBe(
      `${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}\n`,
    );
  });
});

describe('recursion', () => {
  const deepest = (definition, call = 'f(1)') =>
    runSource(`[0] => depth\n${definition}\ntry:\n    ${call}\nexcept RecursionError:\n    depth[0] ^0`)
      .stdout;

  test.each([
    ['a plain call', 'return 1 + f(n + 1)'],
    [
      'loops and handlers',
      'for i in [1:2]:\n        try:\n            while i:\n                1 + 2 * f(n + 1) => y\n        finally:\n            pass',
    ],
    ['a sum', 'return Σ(f(n + 1), i in [1:1])'],
    ['a builtin', 'return list(map(f, [n + 1]))'],
  ])("through %s reaches Python's limit", (_, body) => {
    expect(deepest(`def f(n):\n    n => depth[0]\n    ${body}`)).toBe('999\n');
  });

  test("through a special method reaches Python's limit", () => {
    const definition =
      'class A:\n    def __repr__(self):\n        depth[0] += 1\n        return repr([self])';
    expect(deepest(definition, 'repr(A())')).toBe('999\n');
  });
});
