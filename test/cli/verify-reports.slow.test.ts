import { describe, expect, test } from 'vitest';
import { GREETER, hasTerminal, start, workspace } from '../sessions/support.js';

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
    expect(stdout).toContain('<testsuite name="eml-ts verify" tests="2" failures="1">');
    expect(stdout).toContain('<testcase classname="eml-ts" name="a&amp;b">\n      <failure type="mismatch"');
    expect(stdout).toContain('\n+]]&gt;&lt;/failure&gt;</failure>\n');
    expect(stdout).toContain('<testcase classname="eml-ts" name="c"/>');
  });

  test.each(['text', 'json', 'junit'])('%s holds no raw control character', (reporter) => {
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

  test('the JSON report holds it', () => {
    expect(workspace(project).report('--coverage').coverage).toContainEqual({
      path: 'unused.eml',
      lines: [{ line: 2, hits: 0 }],
    });
  });
});
