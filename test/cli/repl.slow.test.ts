import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { COMMAND, emlTs, folderWith } from '../support/command.js';

const repl = (lines, files) => emlTs(['repl'], { input: lines.join('\n'), cwd: folderWith(files) });

test('shows the repr of each expression but None, and keeps it as _', () => {
  expect(repl(['"a" * 2', 'None', '', '# note', '_ + "b"', '"c" ^0'])).toEqual({
    status: 0,
    stdout: "'aa'\n'aab'\nc\n",
    stderr: '',
  });
});

test('a block ends at a blank line, at the next statement, or with the input', () => {
  const lines = [
    '@cold',
    'def f(n):',
    '  return [n,',
    '',
    '2]',
    '',
    'f(1)',
    'if 0:',
    '  1 ^0',
    'else:',
    '  2 ^0',
  ];
  const { stdout, stderr } = repl([...lines, '3', '4', '"""a', '', 'b"""', 'for i in [5:6]:', '  i ^0']);
  expect([stdout, stderr]).toEqual(["[1, 2]\n2\n3\n4\n'a\\n\\nb'\n5\n6\n", '']);
});

test('a blank line inside a block that came in one piece does not end it', () => {
  const lines = [
    'def f(n):',
    '  n + 1 => m',
    '',
    '# note',
    '  return m',
    '',
    'if 0:',
    '  pass',
    '',
    'else:',
    '  f(1) ^0',
  ];
  expect(repl(lines)).toEqual({ status: 0, stdout: '2\n', stderr: '' });
});

test('^+ remembers what was declared, and not what failed to be', () => {
  const { stdout } = repl(['x^+1', 'x^+2', 'y^+1/0', 'y^+5', '[1] => list', 'list^+list', '(x, y, list)']);
  expect(stdout).toBe('(3, 5, [1, 1])\n');
});

test('state survives every kind of error', () => {
  const { status, stdout, stderr } = repl([
    'x^+1',
    '1/0',
    '2 ** 3',
    'import ctypes',
    ':nope',
    ':load gone.eml',
    'x',
  ]);
  expect([status, stdout]).toEqual([0, '1\n']);
  expect(stderr).toMatch(
    /ZeroDivisionError.*Write x\^2.*Unsupported.*no command :nope.*cannot read gone.eml/s,
  );
});

test('warns about a trap, but not about defining again or later', () => {
  expect(repl(['def f():', '  g()', 'def f():', '  pass', 'f^+()']).stderr).toBe('');
  expect(repl(['1 => x', 'x = 5']).stderr).toContain('W_COMPARISON_STATEMENT');
});

test('input() takes the next line', () => {
  expect(repl(['input("name? ") => who', 'Ada', 'who']).stdout).toBe("name? 'Ada'\n");
});

test('imports from the current folder', () => {
  expect(repl(['import m', 'import m', 'm.n'], { 'm.eml': '"loaded" ^0\n7 => n' }).stdout).toBe(
    'loaded\n7\n',
  );
});

test.each([
  ['sys.exit(3)', 3],
  ['sys.exit()', 0],
  [':quit', 0],
  ['exit()', 0],
])('%s leaves', (line, status) => {
  expect(repl(['import sys', line, '1'])).toEqual({ status, stdout: '', stderr: '' });
});

describe('commands', () => {
  test(':python projects the last entry, or some code without running it', () => {
    expect(repl(['x^+1', ':python', ':python x^+2', 'x']).stdout).toBe('x = 1\nx += 2\n1\n');
  });

  test(':ast shows a tree', () => {
    expect(repl([':ast pass']).stdout).toBe('Program @1:1\n  body:\n  - Pass @1:1\n');
  });

  test(':load runs a file beside its modules, with the same meaning each time', () => {
    const files = { 'my lib/a.eml': 'import b\nx^+b.n', 'my lib/b.eml': '4 => n' };
    expect(repl([':load my lib/a.eml', ':load "my lib/a.eml"', 'x^+1', 'x'], files).stdout).toBe('5\n');
  });

  test(':help lists them', () => {
    expect(repl([':help']).stdout).toMatch(/:python.*:ast.*:load.*:help.*:quit/s);
  });
});

test('Ctrl-C stops a busy import, which can then be tried again', async () => {
  const module = 'import sys\nsys.stderr.write("busy")\nwhile not hasattr(sys, "go"):\n  pass\n2 => n';
  const child = spawn(process.execPath, [COMMAND, 'repl'], { cwd: folderWith({ 'm.eml': module }) });
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  child.stderr.once('data', () => child.kill('SIGINT'));
  child.stdin.end('x^+1\nimport m\nimport sys\n1 => sys.go\nimport m\nx + m.n\n');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(stdout).toBe('3\n');
});

test('away from a terminal, no command means help', () => {
  expect(emlTs([])).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage: eml-ts') });
  expect(emlTs(['relp'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown command 'relp'"),
  });
});
