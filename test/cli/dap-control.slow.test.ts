import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { emlTs } from '../support/command.js';
import { clientFor, debugging } from '../support/debugging.js';

describe('breakpoints', () => {
  test('move to the statement that their line belongs to, or say why they are not set', async () => {
    const client = clientFor({
      'main.eml': '\uFEFF# note\r\n[1,\r\n 2] => a\r\nif a:\r\n    pass\r\nelse:\r\n    pass\r\n',
    });
    await client.request('initialize');
    const wanted = [1, 3, 6, 9, { line: 2, condition: 'a ==' }, { line: 2, hitCondition: 'odd' }];
    const placed = await client.setBreakpoints('main.eml', wanted);
    expect(placed.map(({ verified, line }) => verified && line)).toEqual([2, 2, 7, false, false, false]);
    expect(placed[4].message).toContain('the condition does not compile');
    expect(await client.setBreakpoints('absent.eml', [1])).toEqual([
      { verified: false, message: expect.stringContaining('no such file') },
    ]);
  });

  test('follow conditions and hit counts, write messages, and stop where a condition fails', async () => {
    const client = await debugging(
      ['for i in [1:5]:', '    i => a', '    i => b', '    i => c', 'pass'],
      [
        { line: 2, condition: 'i == 2' },
        { line: 3, hitCondition: '5' },
        { line: 4, condition: 'i > 3', logMessage: 'i is {i}, {"twice"} {i * 2}' },
        { line: 5, condition: 'missing' },
      ],
    );
    expect([await client.halt(), await client.evaluate('i')]).toEqual(['breakpoint <module>:2', '2']);
    expect([await client.halt('continue'), await client.evaluate('i')]).toEqual([
      'breakpoint <module>:3',
      '5',
    ]);
    expect(await client.halt('continue')).toBe('breakpoint <module>:5');
    expect(client.output.console).toMatch(/^i is 4, twice 8\ni is 5, twice 10\n.*NameError/);
  });

  test('on a loop stop once for each test, in a generator too', async () => {
    const client = await debugging(
      ['def g(n):', '    while n < 2:', '        yield n', '        n += 1', 'list(g(0))'],
      [2],
    );
    const seen = [];
    for (let at = await client.halt(); at !== 'exit 0'; at = await client.halt('continue'))
      seen.push(await client.evaluate('n'));
    expect(seen).toEqual(['0', '1', '2']);
  });

  test('can be set while the program runs, through a link to its file', async () => {
    const client = await debugging(['"on" ^0', 'while True:', '    pass']);
    await client.until(() => client.output.stdout);
    symlinkSync(join(client.folder, 'main.eml'), join(client.folder, 'link.eml'));
    await client.setBreakpoints('link.eml', [3]);
    expect(await client.halt()).toBe('breakpoint <module>:3');
    await Promise.all([client.event('terminated'), client.request('terminate')]);
  });
});

describe('pause', () => {
  test.each([
    ['a builtin', 'any(map(bool, itertools.repeat(0)))'],
    ['a comprehension', '[x for x in itertools.count() if x < 0]'],
    ['a sleep', 'time.sleep(1000)'],
    ['a read', 'input()'],
  ])('stops in %s', async (_, line) => {
    const client = await debugging(['import itertools', 'import time', '7 => n', line], [4]);
    await client.halt();
    await client.request('continue');
    for (let round = 0; round < 2; round++) {
      expect(await client.halt('pause')).toBe('pause <module>:4');
      expect(await client.evaluate('n')).toBe('7');
      await client.request('continue');
    }
  });
});

describe('input', () => {
  test('is typed in the console, and an evaluation takes none of it', async () => {
    const client = await debugging(['input("a? ") => a', 'input("b? ") => b', 'a + b ^0', 'input()'], [2], {
      filters: [],
    });
    await client.type('x\ny');
    await client.halt();
    await expect(client.evaluate('input()')).rejects.toThrow('EOFError');
    await client.request('continue');
    await client.type('^D');
    expect(await client.halt()).toBe('exit 1');
    expect(client.output.stdout).toBe('a? b? xy\n');
    expect(client.output.stderr).toContain('EOFError');
  });

  test('from a session gives the screen that was recorded', async () => {
    const client = clientFor({
      'main.eml': [
        'import random',
        'import sys',
        'import time',
        'time.sleep(1000)',
        '(input("? "), random.random(), random.Random().random(), time.time(), sys.argv) ^0',
      ],
      'sessions/one.in': 'a\r\n',
      'sessions/one.json': '{ "seed": 7, "args": ["-v"] }',
    });
    await client.start({ program: '.', input: 'sessions/one.in' });
    expect(await client.halt()).toBe('exit 0');
    expect(client.output.stdout).toContain("('a', 0.32383276483316237, ");
    writeFileSync(join(client.folder, 'sessions/one.out'), client.output.stdout);
    expect(emlTs(['verify'], { cwd: client.folder }).status).toBe(0);
  });
});

describe('launch', () => {
  test.each([
    [{ program: '' }, 'launch needs "program"'],
    [{ program: 'absent.eml' }, 'no such file'],
    [{ program: 'bad.eml' }, 'bad.eml:1:'],
    [{ input: 'absent.in' }, 'absent.in: no such file'],
    [{ args: 'x' }, '"args" must be a list'],
  ])('with %j is refused', async (launch, reason) => {
    await expect(clientFor({ 'main.eml': '', 'bad.eml': '{_x} +' }).start(launch)).rejects.toThrow(reason);
  });

  test('without debugging stops nowhere', async () => {
    const client = await debugging(['import sys', 'sys.argv[1] ^0', '1 / 0'], [2], {
      noDebug: true,
      args: ['hi'],
    });
    expect([await client.halt(), client.output.stdout]).toEqual(['exit 1', 'hi\n']);
  });

  test('does not stop at sys.exit or a caught exception', async () => {
    const client = await debugging([
      'import sys',
      'try:',
      '    1 / 0',
      'except Exception:',
      '    sys.exit(3)',
    ]);
    expect(await client.halt()).toBe('exit 3');
  });
});
