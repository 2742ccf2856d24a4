// A run that overflows Node's default stack goes on in a second process, which no user should be able to tell.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, emlTs, folderWith } from '../support/command.js';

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

test('the function that these tests use is too much for the default stack', () => {
  const { stderr } = runFile('dive(900) ^0', { nodeFlags: ['--stack-size=984'] });
  expect(stderr).toMatch(/RecursionError/);
});

test('recursion stops at the depth limit and no sooner', () => {
  const source = 'dive(998) ^0\ntry:\n    dive(999)\nexcept RecursionError:\n    "stopped" ^0';
  expect(runFile(source)).toEqual({ status: 0, stdout: '998\nstopped\n', stderr: '' });
});

test('output on both streams comes once, and the exit status comes through', () => {
  const source = `import sys
for i in [1:30000]:
    "😀 %d" % i ^0
sys.stderr.write("before\\n")
dive(900) ^0
sys.stderr.write("after\\n")
sys.exit(3)`;
  const lines = Array.from({ length: 30_000 }, (_, index) => `😀 ${index + 1}\n`).join('');
  expect(runFile(source)).toEqual({ status: 3, stdout: `${lines}900\n`, stderr: 'before\nafter\n' });
});

test('input that was read, or read ahead, is not lost', () => {
  const source = 'input() => a\ndive(900)\n[a, input(), len(input())] ^0';
  const { stdout } = runFile(source, { input: `one\ntwo\n${'x'.repeat(200_000)}\n` });
  expect(stdout).toBe("['one', 'two', 200000]\n");
});

test('the clock and unseeded random numbers keep the values that they had', () => {
  const source = `import random
import sys
import time
repr([random.random(), time.time(), time.monotonic()]) => drawn
sys.stderr.write(drawn)
dive(900)
sys.stdout.write(drawn)`;
  const { stdout, stderr } = runFile(source);
  expect(stdout).toMatch(/^\[0\.\d+|^\[\d.*e-/);
  expect(stdout).toBe(stderr);
});

test('a program from standard input goes as deep', () => {
  expect(emlTs(['run', '-'], { input: `${DIVE}dive(900) ^0` }).stdout).toBe('900\n');
});

test('more input than a journal keeps is all read, with the large stack still to be had', () => {
  const source = '0 => size\nfor i in [1:400]:\n    size += len(input())\n[size, dive(900)] ^0';
  const { stdout } = runFile(source, { input: `${'x'.repeat(100_000)}\n`.repeat(400) });
  expect(stdout).toBe('[40000000, 900]\n');
});

test('an interrupt reaches the second process, and gives status 130', async () => {
  const source = `${DIVE}import sys\ndive(900) ^0\nsys.stdout.flush()\nwhile True:\n    pass`;
  const child = spawn(process.execPath, [COMMAND, 'run', 'main.eml'], {
    cwd: folderWith({ 'main.eml': source }),
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [status] = await once(child, 'close');
  expect([status, errors]).toEqual([130, expect.stringMatching(/KeyboardInterrupt\n$/)]);
});

test('a file that is edited during the run does not change the run', async () => {
  const cwd = folderWith({ 'main.eml': 'import deep\ninput("? ")\ndeep.dive(900) ^0', 'deep.eml': DIVE });
  const child = spawn(process.execPath, [COMMAND, 'run', 'main.eml'], { cwd });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await once(child.stdout, 'data');
  for (const name of ['main.eml', 'deep.eml']) writeFileSync(join(cwd, name), '"edited" ^0');
  child.stdin.end('\n');
  await once(child, 'close');
  expect(output).toBe('? 900\n');
});
