import { lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GREETER, kindsIn, start, workspace } from '../sessions/support.js';

describe('--update', () => {
  test('writes the goldens that differ or are missing, lists them, and leaves the rest', () => {
    const { cwd, verify, read } = workspace({
      ...GREETER,
      'sessions/ada.out': 'name? Ada\r\nHello, Ada\r\n',
      'sessions/bo.in': 'Bo\n',
      'sessions/cy.in': '',
      'sessions/cy.out': 'stale',
    });
    expect(verify('--update')).toEqual({
      status: 0,
      stdout: 'ok sessions/ada\nupdated sessions/bo\nupdated sessions/cy\n\n3 passed, 0 failed, 2 updated\n',
      stderr: '',
    });
    expect(read('sessions/ada.out')).toContain('\r\n');
    expect(read('sessions/bo.out')).toBe('name? Bo\nHello, Bo\n');
    expect(read('sessions/cy.out')).toBe('name? \n[uncaught EOFError: EOF when reading a line]\n');
    expect(readdirSync(join(cwd, 'sessions'))).toHaveLength(6);
    expect(verify().status).toBe(0);
  });

  test('replaces a golden whole, and through a link', () => {
    const { cwd, verify, read } = workspace({ 'a.eml': '1 ^0', 'kept.txt': 'old' });
    symlinkSync('kept.txt', join(cwd, 'a.out'));
    const before = statSync(join(cwd, 'kept.txt')).ino;
    verify('--update');
    expect(read('kept.txt')).toBe('1\n');
    expect(statSync(join(cwd, 'kept.txt')).ino).not.toBe(before);
    expect(lstatSync(join(cwd, 'a.out')).isSymbolicLink()).toBe(true);
  });

  test('gives a named program its first golden, even of a BOM and CRLF', () => {
    const { verify } = workspace({ 'a.eml': 'chr(65279) + "a\\r" ^0' });
    expect(verify('a.eml').status).toBe(1);
    expect(verify('a.eml', '--update').status).toBe(0);
    expect(verify().status).toBe(0);
  });

  test.each([
    ['limit', '1 ^0\nwhile True:\n    pass'],
    ['unsupported', '1 ^0\nimport ctypes'],
    ['compile', '1 ^0\n('],
    ['hash-order', '{"a", "b", "c"} ^0'],
  ])('writes nothing after a problem of kind %s', (kind, main) => {
    const { report, read } = workspace({ 'a.eml': main, 'a.out': 'old' });
    const timeout = kind === 'limit' ? '0.2' : '60';
    expect(kindsIn(report('--update', '--timeout', timeout))).toEqual({ a: [kind] });
    expect(read('a.out')).toBe('old');
  });

  test('still fails a session whose lines are left unread', () => {
    const { status, stdout } = workspace({ 'a.eml': '', 'a.in': 'x' }).verify('--update');
    expect(status).toBe(1);
    expect(stdout).toContain('FAIL a (its golden was updated)\n  1 typed line was left unread');
  });

  test('says so when a golden cannot be written', () => {
    const { status, stdout } = workspace({ 'a.eml': '', 'a.out/inside': '' }).verify('a.eml', '--update');
    expect(status).toBe(1);
    expect(stdout).toContain('cannot write a.out: it is a folder');
  });
});

test('--watch verifies again after a change to a module, and finds new sessions', async () => {
  const { cwd } = workspace(GREETER);
  const { shown } = start(['verify', '--watch'], { cwd });
  await shown(/1 passed, 0 failed/);
  writeFileSync(join(cwd, 'main.eml'), GREETER['main.eml'].replace('Hello', 'Hi'));
  await shown(/\+Hi, Ada[^]*0 passed, 1 failed/);
  writeFileSync(join(cwd, 'sessions', 'bo.in'), 'Bo\n');
  await shown(/0 passed, 2 failed/);
});
