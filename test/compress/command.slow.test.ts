import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const GAME = {
  'game/main.py': 'import rules\nprint(f"{rules.half(9)}")\n',
  'game/rules.py': 'def half(n):\n    return n // 2\n',
  'game/venv/pyvenv.cfg': '',
  'game/venv/other.py': 'import socket\n',
};

test('a file goes to standard output, and its extensions to standard error', () => {
  expect(emlTs(['compress', '-'], { input: 'print(7 // 2)' })).toEqual({
    status: 0,
    stdout: '7 // 2 ^0\n',
    stderr: 'extensions: floor-division\n',
  });
  expect(emlTs(['compress', '-', '--standard'], { input: 'print(7 // 2)' })).toEqual({
    status: 0,
    stdout: 'divmod(7, 2)[0] ^0\n',
    stderr: '',
  });
});

test.for(['game', 'game/main.py'])('%s becomes a project that runs', (target) => {
  const cwd = folderWith(GAME);
  expect(emlTs(['compress', target, '--out', 'out'], { cwd }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'out/eml.json'), 'utf8'))).toEqual({
    extensions: ['f-strings', 'floor-division'],
  });
  expect(emlTs(['run', 'out'], { cwd }).stdout).toBe('4\n');
});

test('nothing is written over, or beside what is in the way, without --force', () => {
  const cwd = folderWith({ ...GAME, 'out/rules.eml': 'mine' });
  expect(emlTs(['compress', 'game', '--out', 'out'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(cwd, 'out/rules.eml'), 'utf8')).toBe('mine');
  expect(existsSync(join(cwd, 'out/main.eml'))).toBe(false);
  expect(emlTs(['compress', 'game', '--out', 'out', '--force'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'out/rules.eml'), 'utf8')).toContain('def half');
});

test('a refusal has status 1, names the places in every module, and writes nothing', () => {
  const cwd = folderWith({ 'game/main.py': 'import socket\n', 'game/rules.py': '\nx = 1j\n' });
  const { status, stdout, stderr } = emlTs(['compress', 'game', '--out', 'out'], { cwd });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/main\.py:1:1: [^]*rules\.py:2:5: /);
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test('invalid Python is a compile error', () => {
  expect(emlTs(['compress', '-'], { input: 'x = = 1' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('<stdin>:1:5: error E_INVALID_PYTHON'),
  });
});

test('P008 round-trips', () => {
  const { status, stdout } = emlTs(['roundtrip', 'eml', '--standard']);
  expect(status).toBe(0);
  expect(stdout.match(/^ok .* after 1 round$/gm)).toHaveLength(3);
});

test('a round trip starts from Python too, and fails where that is refused', () => {
  const cwd = folderWith({ ...GAME, 'net.py': 'import socket\n' });
  expect(emlTs(['roundtrip', 'game/main.py'], { cwd }).status).toBe(0);
  expect(emlTs(['roundtrip', 'net.py'], { cwd }).status).toBe(1);
});
