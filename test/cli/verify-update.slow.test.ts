import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GREETER, kindsIn, start, workspace } from '../sessions/support.js';

describe('--update', () => {
  test('writes the goldens that differ or are missing, shows each diff, and leaves the rest', () => {
    const { cwd, verify, read } = workspace({
      ...GREETER,
      'sessions/ada.out': 'name? Ada\r\nHello, Ada\r\n',
      'sessions/bo.in': 'Bo\n',
      'sessions/cy.in': '',
      'sessions/cy.out': 'stale',
    });
    expect(verify('--update')).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        /^ok sessions.ada\nupdated sessions.bo\n[^]*\+Hello, Bo\nupdated sessions.cy\n[^]*-stale\n[^]*\n3 passed, 0 failed, 2 updated\n$/,
      ),
      stderr: 'eml-ts: warning: sessions/cy.out gained [uncaught EOFError: EOF when reading a line]\n',
    });
    expect(read('sessions/ada.out')).toContain('\r\n');
    expect(read('sessions/bo.out')).toBe('name? Bo\nHello, Bo\n');
    expect(read('sessions/cy.out')).toBe('name? \n[uncaught EOFError: EOF when reading a line]\n');
    expect(readdirSync(join(cwd, 'sessions'))).toHaveLength(6);
    expect(verify().status).toBe(0);
  });

  test('with --strict, leaves a golden that would gain a failure, and writes one that had it before', () => {
    const main = 'import sys\n2 ^0\nsys.exit(3)';
    const { report, read } = workspace({
      'a.eml': main,
      'a.out': '1\n',
      'b.eml': main,
      'b.out': '1\r\n[exit 3]\r\n',
    });
    expect(kindsIn(report('--update', '--strict'))).toEqual({ a: ['mismatch', 'refused'], b: [] });
    expect([read('a.out'), read('b.out')]).toEqual(['1\n', '2\r\n[exit 3]\r\n']);
  });

  test.each(['utf8', 'utf16le'])('keeps a golden in %s with its BOM', (encoding) => {
    const { cwd, verify } = workspace({ 'a.eml': '"é" ^0', 'a.out': Buffer.from('\uFEFFold\r\n', encoding) });
    verify('--update');
    expect(readFileSync(join(cwd, 'a.out'), encoding)).toBe('\uFEFFé\r\n');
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

test('--review writes only what is accepted, asks again after nonsense, and skips the rest at the end', () => {
  const names = ['a', 'b', 'c', 'd'];
  const files = names.flatMap((name) => [
    [`${name}.eml`, '"new" ^0'],
    [`${name}.out`, 'old\n'],
  ]);
  const { command, read } = workspace(Object.fromEntries(files));
  const { status, stdout } = command(['verify', '--review'], { input: 'r\nwhat\nA\r\ns\n' });
  expect(names.map((name) => read(`${name}.out`))).toEqual(['old\n', 'new\n', 'old\n', 'old\n']);
  expect(stdout.match(/-old\n +\+new\n/g)).toHaveLength(4);
  expect(stdout).toContain('1 passed, 3 failed, 1 updated, 1 rejected, 2 left for later');
  expect(status).toBe(1);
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
