import { describe, expect, it } from 'vitest';
import { formatSessionResult, verify } from '../../src/index.js';

function check(main, expected, input = '', options = {}) {
  return verify({ modules: { main }, sessions: [{ name: 'one', input, expected }] }, options).sessions[0];
}

const kindsOf = (result) => result.problems.map(({ kind }) => kind);
const GREETER = 'input("name? ") => name\n"Hello, " + name ^0\n';

describe('verify in memory', () => {
  it('replays each session in a fresh interpreter', () => {
    const modules = { main: 'import tally\ntally.seen.append(input("> "))\ntally.seen ^0', tally: '[] => seen' };
    const sessions = ['a', 'b'].map((name) => ({ name, input: name, expected: `> ${name}\n['${name}']\n` }));
    expect(verify({ modules, sessions })).toEqual({
      passed: true,
      sessions: sessions.map(({ name, expected }) => ({ name, passed: true, problems: [], screen: expected })),
    });
  });

  it('does not pass without sessions', () => {
    expect(verify({ modules: { main: '' }, sessions: [] }).passed).toBe(false);
  });

  it('refuses arguments that could only mislead', () => {
    expect(() => verify({ modules: {}, sessions: [] })).toThrow("must include 'main'");
    expect(() => check('', undefined)).toThrow("the session 'one' needs strings");
    expect(() => check('', '', '', { timeoutMs: NaN })).toThrow('timeoutMs');
  });

  it('takes extensions', () => {
    expect(check('7 // 2 ^0', '3\n', '', { extensions: ['floor-division'] }).passed).toBe(true);
    expect(kindsOf(check('7 // 2 ^0', '3\n'))).toEqual(['compile']);
  });

  it('formats a failure with its place, its cause and a diff', () => {
    expect(formatSessionResult(check(GREETER, 'name? Ada\nHello, Ada \n', 'Ada\n'))).toBe(
      [
        'FAIL one',
        '  the screen differs at line 2, column 11: expected a space, found the end of the line',
        '  after typed line 1: Ada',
        '  printed by main.eml:2: "Hello, " + name ^0',
        '  --- expected',
        '  +++ actual',
        '  @@ -1,2 +1,2 @@',
        '   name? Ada',
        '  -Hello, Ada·',
        '  +Hello, Ada',
        '',
      ].join('\n'),
    );
  });
});

describe('the comparison', () => {
  it('ignores a BOM and CRLF in both files', () => {
    expect(check(GREETER, '\uFEFFname? Ada\r\nHello, Ada\r\n', '\uFEFFAda\r\n').passed).toBe(true);
  });

  it('keeps a CRLF that the program prints', () => {
    const passes = (golden) => check('"a\\r" ^0\n"b" ^0', golden).passed;
    expect(['a\r\nb\n', 'a\r\r\nb\r\n', 'a\nb\n'].map(passes)).toEqual([true, true, false]);
  });

  it('minds the last newline', () => {
    expect(check('1 ^0', '1').problems[0].diff).toContain('-1\n\\ No newline at end of file\n+1\n');
  });

  it('counts columns in code points, and numbers the letters that look alike', () => {
    const [problem] = check('"😀😁" ^0', '😀😂\n').problems;
    expect(problem.position).toEqual({ line: 1, column: 2 });
    expect(problem.message).toContain('expected "😂" (U+1F602), found "😁" (U+1F601)');
  });

  it('blames the line that printed the character, not the one that began its line', () => {
    const [problem] = check('"a" ^0("")\n"b" ^0("")\n"c" ^0', 'aXc\n').problems;
    expect(problem.source).toEqual({ path: 'main.eml', line: 2, text: '"b" ^0("")' });
    expect(problem.typed).toBeUndefined();
  });

  it('keeps the diff of large screens short, and around the difference', () => {
    const many = check('for i in [1:20000]:\n    i ^0', `1\n2\n3\n4\n5\n${'x\n'.repeat(20_000)}`).problems[0];
    expect(many.diff).toContain('@@ -3,50 +3,50 @@\n 3\n 4\n 5\n-x\n');
    const wide = check('"a" * 9000 + "b" + "a" * 9000 ^0', `${'a'.repeat(18_001)}\n`).problems[0];
    expect(wide.diff).toMatch(/\n\+…a{200}ba{199}…\n/);
  });
});

describe('the end of a run', () => {
  it.each([
    ['raise ValueError("bad")', '[uncaught ValueError: bad]\n'],
    ['raise ValueError()', '[uncaught ValueError]\n'],
    ['input("> ")', '> \n[uncaught EOFError: EOF when reading a line]\n'],
    ['import sys\n1 ^0\nsys.exit(3)', '1\n[exit 3]\n'],
    ['import sys\nsys.exit("why")', '[exit 1]\n'],
    ['import sys\nsys.exit(0)', ''],
  ])('of %j shows as %j', (main, screen) => {
    expect(check(main, screen)).toMatchObject({ passed: true, screen });
  });

  it('is traced to the line that raised', () => {
    const [problem] = check('1 ^0\n1 / 0', '1\n').problems;
    expect(problem.source.line).toBe(2);
    expect(problem.details).toContain('ZeroDivisionError: division by zero');
  });

  it('comes when a runaway has printed too much', () => {
    const [problem] = check('while True:\n    "x" * 1000 ^0', '').problems;
    expect(problem).toMatchObject({ kind: 'limit', source: { line: 2 } });
    expect(problem.message).toContain('characters of output');
  });
});

describe('hash order', () => {
  it('is noticed in sets of only two strings', () => {
    const pairs = ['ab', 'xy', 'no', 'up', 'hi', 'ok', 'go', 'qz'];
    const kinds = pairs.flatMap(([a, b]) => kindsOf(check(`list({"${a}", "${b}"}) ^0`, '')));
    expect(kinds).toEqual(pairs.map(() => 'hash-order'));
  });

  it('is no fault where the screen does not show it', () => {
    expect(check('sorted([c for c in {"b", "a"}]) ^0', "['a', 'b']\n").passed).toBe(true);
  });
});
