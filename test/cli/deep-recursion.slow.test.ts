import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';
import { inShell } from './support.js';

/** Each call takes much of the engine's stack. */
const DIVE = `def dive(n):
    for i in [1]:
        while True:
            try:
                return n == 0 ? 0 : 1 + sum([dive(n - 1) for j in [1]])
            finally:
                pass
`;

const runFile = (source, options = {}, flags = []) =>
  emlTs(['run', 'main.eml', ...flags], { cwd: folderWith({ 'main.eml': DIVE + source }), ...options });

test('recursion stops at the depth limit and no sooner', () => {
  const source = 'dive(998) ^0\ntry:\n    dive(999)\nexcept RecursionError:\n    "stopped" ^0';
  expect(runFile(source)).toEqual({ status: 0, stdout: '998\nstopped\n', stderr: '' });
});

test('a program from standard input goes as deep', () => {
  expect(emlTs(['run', '-'], { input: `${DIVE}dive(900) ^0` }).stdout).toBe('900\n');
});

test('sys.setrecursionlimit lets calls nest 50,000 deep, in a session too', () => {
  const source = `${DIVE}import sys\nsys.setrecursionlimit(60000)\ndive(50000) ^0`;
  const cwd = folderWith({ 'main.eml': source, 'sessions/a.in': '', 'sessions/a.out': '50000\n' });
  expect(emlTs(['run', '.'], { cwd })).toEqual({ status: 0, stdout: '50000\n', stderr: '' });
  expect(emlTs(['verify', '--timeout', '100'], { cwd }).status).toBe(0);
});

test('a recursion limit beyond the stack still ends in a RecursionError', () => {
  const source =
    'import sys\nsys.setrecursionlimit(10^9)\ntry:\n    dive(-1)\nexcept RecursionError:\n    "stopped" ^0';
  expect(runFile(source)).toEqual({ status: 0, stdout: 'stopped\n', stderr: '' });
});

test.skipIf(process.platform === 'win32')(
  "data nested 100,000 deep is a RecursionError, whatever the process's stack",
  () => {
    const source = `[] => a
[] => b
for i in [1:100000]:
    [a] => a
    [b] => b
for walk in [repr, a.__eq__]:
    try:
        walk(b)
    except RecursionError:
        "stopped" ^0
dive(990) ^0`;
    const cwd = folderWith({ 'main.eml': DIVE + source });
    expect(inShell('ulimit -s 2048; eml run main.eml', cwd)).toEqual({
      status: 0,
      stdout: 'stopped\nstopped\n990\n',
      stderr: '',
    });
  },
);
