import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { below, GREETER, hasTerminal, start, workspace } from '../sessions/support.js';

const ADDER = {
  'main.eml': 'int(input("a> ")) => a\nint(input("b> ")) => b\na + b ^0\n',
  'sessions/half.in': '1\n',
};

function record(files, args, input) {
  const space = workspace(files);
  return { ...space, ...space.command(['record', ...args], { input }) };
}

describe('with piped input', () => {
  test('shows the screen, and saves it with the lines that were read', () => {
    const { status, stdout, read } = record(below('p', ADDER), ['sum', 'p'], '2\n3\nunread\n');
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'a> 2\nb> 3\n5\n' });
    expect([read('p/sessions/sum.in'), read('p/sessions/sum.out')]).toEqual(['2\n3\n', stdout]);
  });

  test('saves what then verifies: random, the clock, CRLF input, extensions and a crash', () => {
    const main =
      'import random\nimport time\ntime.sleep(9999)\n(random.random(), time.time() // 2, input()) ^0\ninput()';
    const files = { 'eml/main.eml': main, 'eml.json': '{ "extensions": ["floor-division"] }' };
    const { status, read, verify } = record(files, ['a'], '\uFEFFx\r\n');
    expect(status).toBe(0);
    expect(read('sessions/a.out')).toBe(
      "x\n(0.8444218515250481, 4999.0, 'x')\n[uncaught EOFError: EOF when reading a line]\n",
    );
    expect(verify().status).toBe(0);
  });

  test('--from replays a session first, and then hands over', () => {
    const { read } = record(ADDER, ['whole', '--from', 'half'], '9\n');
    expect([read('sessions/whole.in'), read('sessions/whole.out')]).toEqual(['1\n9\n', 'a> 1\nb> 9\n10\n']);
  });

  test('a project after -- is the project, even inside another, and any other word is an argument', () => {
    const files = { 'main.eml': 'import sys\nsys.argv[1:] ^0\n', ...below('p', ADDER) };
    expect(record(files, ['sum', '--', 'p'], '2\n3\n').read('p/sessions/sum.in')).toBe('2\n3\n');
    expect(record(files, ['word', '--', 'q']).stdout).toBe("['q']\n");
    expect(record(files, ['word', '.', '--', 'p']).stdout).toBe("['p']\n");
  });

  test('overwrites only with --force', () => {
    const { status, stdout, stderr, read, command } = record(GREETER, ['ada'], 'Bo\n');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain('add --force');
    expect(read('sessions/ada.in')).toBe('Ada\n');
    expect(command(['record', 'ada', '--force'], { input: 'Bo\n' }).status).toBe(0);
    expect(read('sessions/ada.out')).toBe('name? Bo\nHello, Bo\n');
  });

  test('warns of a screen that depends on hash order', () => {
    expect(record({ 'main.eml': '{"a", "b", "c"} ^0' }, ['a']).stderr).toMatch(
      /will not verify[^]*hash order/,
    );
  });

  test.each([
    [{ 'main.eml': 'input()\nimport ctypes' }, ['a'], 1, 'nothing was saved'],
    [{ 'main.eml': 'while True:\n    "x" * 9999 ^0' }, ['a'], 1, 'nothing was saved'],
    [{ 'main.eml': '(' }, ['a'], 2, 'error E_'],
    [{ 'sessions/a.out/inside': '' }, ['a', '--force'], 2, 'it is a folder'],
    [{}, ['../a'], 2, 'cannot name a session'],
    [{}, ['a', '--from', 'nonesuch'], 2, 'nonesuch.in: no such file'],
    [{}, ['a', 'nowhere'], 2, 'nowhere is not a project'],
  ])('saves neither file for %j %j', (files, args, expectedStatus, message) => {
    const { status, stderr, cwd } = record({ ...ADDER, ...files }, args, '1\n2\n');
    expect(status).toBe(expectedStatus);
    expect(stderr).toContain(message);
    expect(readdirSync(join(cwd, 'sessions')).filter((name) => name !== 'a.out')).toEqual(['half.in']);
  });
});

describe.skipIf(!hasTerminal)('at a terminal', () => {
  async function playUpToSecondPrompt() {
    const space = workspace(ADDER);
    const game = start(['record', 'live'], { cwd: space.cwd, atTerminal: true });
    await game.shown(/a> $/);
    game.child.stdin.write('2\n');
    await game.shown(/b> $/);
    return { ...space, ...game };
  }

  test('shows each typed line once', async () => {
    const { child, ended, read } = await playUpToSecondPrompt();
    child.stdin.write('3\n');
    expect((await ended).output).toMatch(/^a> 2\r\nb> 3\r\n5\r\neml-ts: saved/);
    expect(read('sessions/live.out')).toBe('a> 2\nb> 3\n5\n');
  });

  test('Ctrl-C saves nothing', async () => {
    const { child, ended, cwd } = await playUpToSecondPrompt();
    child.stdin.write('\u0003');
    expect(await ended).toMatchObject({ status: 130, output: expect.stringContaining('nothing was saved') });
    expect(existsSync(join(cwd, 'sessions', 'live.in'))).toBe(false);
  });
});
