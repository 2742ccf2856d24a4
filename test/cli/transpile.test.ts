import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emlTs, folderWith, ROOT } from '../support/command.js';

test('prints the projection of a file', () => {
  const cwd = folderWith({ 'a.eml': 'x^+1\nx^0' });
  expect(emlTs(['transpile', 'a.eml'], { cwd })).toEqual({
    status: 0,
    stdout: 'x = 1\nprint(x)\n',
    stderr: '',
  });
});

test('--out writes a file, making its folder', () => {
  const cwd = folderWith({ 'a.eml': '1 ^0' });
  expect(emlTs(['transpile', 'a.eml', '--out', 'new/b.py'], { cwd }).stdout).toBe('');
  expect(readFileSync(join(cwd, 'new/b.py'), 'utf8')).toBe('print(1)\n');
});

test('--out will not overwrite the source', () => {
  const cwd = folderWith({ 'a.eml': '1 ^0' });
  expect(emlTs(['transpile', 'a.eml', '--out', './a.eml'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'a.eml'), 'utf8')).toBe('1 ^0');
});

test('a project gives every module', () => {
  const out = folderWith();
  expect(emlTs(['transpile', ROOT, '--out', out]).status).toBe(0);
  expect(readdirSync(out).sort()).toEqual(['game.py', 'main.py', 'rng.py']);
});

test('nothing is written if one module does not compile', () => {
  const cwd = folderWith({ 'main.eml': '1 ^0', 'z.eml': '(' });
  expect(emlTs(['transpile', '.', '--out', 'py'], { cwd }).status).toBe(2);
  expect(existsSync(join(cwd, 'py'))).toBe(false);
});
