import { describe, expect, test } from 'vitest';
import { below, GREETER, hasTerminal, start, workspace } from '../sessions/support.js';

const STALE = { ...GREETER, 'sessions/ada.out': 'name? Ada\nHi, Ada\n' };
const ESCAPE = '\u001b';

describe('--reporter', () => {
  test('json gives each problem with its places', () => {
    expect(workspace(STALE).report()).toEqual({
      passed: false,
      sessions: [
        {
          name: 'sessions/ada',
          passed: false,
          problems: [
            {
              kind: 'mismatch',
              message: 'the screen differs at line 2, column 2: expected "i", found "e"',
              position: { line: 2, column: 2 },
              typed: { line: 1, text: 'Ada' },
              source: { path: 'main.eml', line: 2, text: '"Hello, " + name ^0' },
              diff: '--- expected\n+++ actual\n@@ -1,2 +1,2 @@\n name? Ada\n-Hi, Ada\n+Hello, Ada\n',
            },
          ],
        },
      ],
    });
  });

  test('junit gives a test case for each session, with its text escaped', () => {
    const files = { 'a&b.eml': '"]]></failure>" ^0', 'a&b.out': '', 'c.eml': '', 'c.out': '' };
    const { status, stdout } = workspace(files).verify('--reporter', 'junit');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /<testsuite name="[^"]+" tests="2" failures="1" errors="0" skipped="0" time="[\d.]+">/,
    );
    expect(stdout).toMatch(
      /<testcase classname="eml-ts" name="a&amp;b" time="[\d.]+">\n +<failure type="mismatch"/,
    );
    expect(stdout).toContain('\n+]]&gt;&lt;/failure&gt;</failure>\n');
    expect(stdout).toMatch(/<testcase classname="eml-ts" name="c" time="[\d.]+"\/>/);
  });

  test('junit has a suite for each project, and an error for what could not run', () => {
    const files = { ...below('p', GREETER), ...below('q', { ...GREETER, 'main.eml': '(' }) };
    expect(workspace(files).verify('--reporter', 'junit').stdout).toMatch(
      /<testsuite name="p" tests="1" failures="0" errors="0"[^]*<testsuite name="q" tests="1" failures="0" errors="1"[^]*<error type="compile"/,
    );
  });

  test('github marks the line that printed the difference, and lets no text start a command', () => {
    const { stdout } = workspace({
      'a,b.eml': '1 ^0\n"100%\\n::stop-commands::x" ^0',
      'a,b.out': '1\n',
    }).verify('--reporter', 'github');
    expect(stdout).toMatch(
      /^::error file=a%2Cb.eml,line=2,title=a%2Cb::.*%0A\+100%25%0A\+::stop-commands::x\n0 passed, 1 failed\n$/,
    );
  });

  test.each([
    ['1', true],
    ['0', false],
  ])('FORCE_COLOR=%s decides the colour in a pipe', (FORCE_COLOR, isColoured) => {
    const { stdout } = workspace(STALE).command(['verify'], { env: { FORCE_COLOR } });
    expect(stdout.includes(`${ESCAPE}[31m-Hi, Ada`)).toBe(isColoured);
  });

  test.each(['text', 'json', 'junit', 'github'])('%s holds no raw control character', (reporter) => {
    const controls = `${ESCAPE}[2J\u0007\u009b\u007f\u202e`;
    const { stdout } = workspace({
      'a.eml': `input() => x\nraise ValueError(x + "\\r\\0")  # ${controls}`,
      'a.in': `${controls}\n${controls}`,
      'a.out': '',
    }).verify('--reporter', reporter);
    expect(stdout).toMatch(/U\+001B|\\u001b/);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test('the status is still the verdict when the reader has gone', async () => {
    const { child, ended } = start(['verify'], workspace(STALE));
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 1, output: '' });
  });
});

describe.skipIf(!hasTerminal)('at a terminal', () => {
  const outputWith = async (env) =>
    (await start(['verify'], { cwd: workspace(STALE).cwd, env, atTerminal: true }).ended).output;

  test('there is colour and progress', async () => {
    const output = await outputWith({});
    expect(output).toContain(`${ESCAPE}[31m-Hi, Ada`);
    expect(output).toContain('0 of 1 sessions');
  });

  test('NO_COLOR turns the colour off', async () => {
    const output = await outputWith({ NO_COLOR: '1' });
    expect(output).toContain('  -Hi, Ada');
    expect(output).not.toContain(`${ESCAPE}[3`);
  });
});

describe('coverage', () => {
  const project = {
    'main.eml': [
      'import judge',
      'try:',
      '    judge.sign(int(input())) ^0',
      'except ValueError:',
      '    "what?" ^0',
      '',
      '    "bye" ^0',
    ].join('\n'),
    'judge.eml': [
      '@hot',
      'def sign(n):',
      '    if n > 0:',
      '        return 1',
      '    elif n == 0:',
      '        return 0',
      '    else:',
      '        return -1',
    ].join('\n'),
    'unused.eml': '# Nothing imports this.\n1 => x\n',
    'sessions/up.in': '5',
    'sessions/up.out': '5\n1\n',
    'sessions/down.in': '-5',
    'sessions/down.out': '-5\n-1\n',
  };

  test('--coverage lists, for each module, the lines that no session reaches', () => {
    expect(workspace(project).verify('--coverage').stdout).toContain(
      [
        'judge.eml: 5 of 6 lines reached; never: 6',
        'main.eml: 3 of 6 lines reached; never: 4-7',
        'unused.eml: 0 of 1 lines reached; never: 2',
      ].join('\n'),
    );
  });

  test('--lcov saves the hits of all sessions', () => {
    const { verify, read } = workspace(project);
    expect(verify('--lcov', 'out/lcov.info').status).toBe(0);
    expect(read('out/lcov.info')).toContain(
      'SF:main.eml\nDA:1,2\nDA:2,2\nDA:3,2\nDA:4,0\nDA:5,0\nDA:7,0\nLF:6\nLH:3\nend_of_record\n',
    );
  });

  test.each([
    ['61.5', 0],
    ['61.6', 1],
    ['101', 2],
  ])('--min-coverage %s gives the status %i', (minimum, status) => {
    expect(workspace(project).verify('--min-coverage', minimum).status).toBe(status);
  });

  test('a module that does not compile is named, and counts as unreached', () => {
    const report = workspace({ ...GREETER, 'bad.eml': '# note\n1 +\n2\n' }).report('--min-coverage', '51');
    expect(report).toMatchObject({
      passed: false,
      skipped: [{ path: 'bad.eml', reason: expect.stringContaining('does not compile, at line 2') }],
      coverageTotal: { reached: 2, lines: 4 },
    });
  });

  test('a lambda adds no line and no hit', () => {
    const files = { 'a.eml': 'lambda: (\n  1 +\n  2) => f\nf() + (lambda: 1)() ^0', 'a.out': '4\n' };
    const { coverage } = workspace(files).report('--coverage', '--extension', 'python');
    expect(coverage[0].lines).toEqual([
      { line: 1, hits: 1 },
      { line: 4, hits: 1 },
    ]);
  });

  test('the JSON report holds it', () => {
    expect(workspace(project).report('--coverage').coverage).toContainEqual({
      path: 'unused.eml',
      lines: [{ line: 2, hits: 0 }],
    });
  });
});
