import { expect, test } from 'vitest';
import { GREETER, workspace } from '../sessions/support.js';

test('parse is ast --json', () => {
  const { command } = workspace(GREETER);
  expect(command(['parse', '.'])).toEqual({ ...command(['ast', '.', '--json']), status: 0 });
});

test('transpile takes -o, and python as its only target', () => {
  const { command, read } = workspace(GREETER);
  command(['transpile', 'main.eml', '--target', 'python', '-o', 'main.py']);
  expect(read('main.py')).toContain('name = input("name? ")');
  const other = command(['transpile', 'main.eml', '--target', 'cpp']);
  expect(other).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/'cpp'.*python/) });
});
