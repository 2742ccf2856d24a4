import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { below, GREETER, hasPython, kindsIn, PYTHON, workspace } from '../sessions/support.js';

const DICE = {
  'main.eml': [
    'import random',
    'import sys',
    '(random.random(), sys.argv[1:]) ^0',
    'random.seed()',
    '(random.random(), random.Random().random()) ^0',
  ].join('\n'),
};

describe('what is skipped', () => {
  test('is named, and fails only under --strict', () => {
    const { report, verify } = workspace({
      ...below('good', GREETER),
      ...below('good/sessions', { 'sub/b.in': '', 'C.IN': '', 'gone.json': '{}', 'README.md': '' }),
      ...below('renamed', { 'game.eml': '', 'sessions/a.out': '' }),
      'bare/eml/main.eml': '',
      'lone.out': '',
      'Makefile.in': '',
    });
    const { passed, skipped } = report();
    expect(passed).toBe(true);
    expect(skipped.map(({ path }) => path).sort()).toEqual([
      'bare/eml/main.eml',
      'good/sessions/C.IN',
      'good/sessions/gone.json',
      'good/sessions/sub/b.in',
      'lone.out',
      'renamed/sessions/a.out',
    ]);
    expect(verify('--strict')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('skipped lone.out: '),
    });
  });

  test('is nothing in sound projects', () => {
    const { verify } = workspace({
      ...below('a', { ...GREETER, 'sessions/ada.json': '{}', 'sessions/ada.files/saved.out': '' }),
      ...below('b', { 'eml/main.eml': '', 'sessions/x.in': '', 'sessions/x.out': '' }),
      ...below('c', { 'main.eml': '', 'main.out': '', 'main.json': '[1]' }),
    });
    expect(verify('--strict')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\n3 passed, 0 failed\n$/),
    });
  });

  test('includes, with no path, what lies beside the project', () => {
    const { skipped } = workspace({ ...GREETER, 'lone.out': '', 'one.eml': '', 'one.out': '' }).report();
    expect(skipped.map(({ path }) => path)).toEqual(['lone.out', 'one.out']);
  });
});

test
  .skipIf(process.platform === 'win32')
  .each(['main.eml', 'sessions/ada.in', 'sessions/ada.out', 'sessions/ada.json'])(
  'a FIFO named %s fails its session',
  (name) => {
    const { cwd, report } = workspace(GREETER);
    rmSync(join(cwd, name), { force: true });
    execFileSync('mkfifo', [join(cwd, name)]);
    expect(kindsIn(report('--update', '--coverage'))).toEqual({ 'sessions/ada': ['file'] });
  },
);

describe("a session's conditions", () => {
  test('are saved by record, inherited by --from, and dropped by --force', () => {
    const { command, read, verify, cwd } = workspace(DICE);
    command(['record', 'a', '--seed', '7', '--', '-v']);
    expect(JSON.parse(read('sessions/a.json'))).toEqual({ seed: 7, args: ['-v'] });
    expect(read('sessions/a.out')).toMatch(/^\(0.32383276483316237, \['-v'\]\)\n/);
    command(['record', 'b', '.', '--from', 'a']);
    expect(read('sessions/b.out')).toBe(read('sessions/a.out'));
    command(['record', 'a', '--force']);
    expect(existsSync(join(cwd, 'sessions', 'a.json'))).toBe(false);
    expect(verify('--strict').stdout).toContain('2 passed, 0 failed');
  });

  test.skipIf(!hasPython)('hold under CPython, with the same entropy', () => {
    const { verify } = workspace({
      ...DICE,
      'sessions/a.in': '',
      'sessions/a.json': '{ "seed": -7, "args": ["é"] }',
    });
    expect(verify('--update', '--python', PYTHON).status).toBe(0);
  });

  test('name an unknown key', () => {
    const { status, stdout } = workspace({ ...GREETER, 'sessions/ada.json': '{ "sed": 7 }' }).verify();
    expect([status, stdout]).toEqual([1, expect.stringContaining('ada.json has the unknown key "sed"')]);
  });
});

test('record saves a name of 245 characters, and refuses a longer one before the play', () => {
  const { command } = workspace(GREETER);
  expect(command(['record', 'n'.repeat(245)], { input: 'Bo\n' }).status).toBe(0);
  expect(command(['record', 'é'.repeat(126)], { input: 'Bo\n' })).toMatchObject({ status: 2, stdout: '' });
});
