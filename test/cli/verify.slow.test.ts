import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { below, GREETER, kindsIn, workspace } from '../sessions/support.js';
import { emlTs, ROOT } from '../support/command.js';

const ONE = { 'one.eml': '1 ^0\n', 'one.out': '1\n' };
const FENCE = '```';
const PAGE = `# P001 Greeter

## Sessions

### ada - interpreter: byte-equal to the golden

Input:

${FENCE}text
Ada
${FENCE}

Screen:

\`${FENCE}text
name? Ada
${FENCE}
### Hello, Ada
\`${FENCE}

## Modules

### main.eml

${FENCE}eml
import words
input("name? ") => name
words.HELLO + name ^0
${FENCE}

Python projection of main.eml:

${FENCE}python
import words
${FENCE}

### words.eml

${FENCE}eml
"${FENCE}\\n### Hello, " => HELLO
${FENCE}

## README

## Sessions

### Not a session
`;

function p008(change = (_name, text) => text) {
  const names = ['main', 'game', 'rng'].map((name) => `eml/${name}.eml`);
  const files = [...names, 'sessions/basic.in', 'sessions/basic.out'];
  return Object.fromEntries(
    files.map((name) => [name, change(name, readFileSync(join(ROOT, name), 'utf8'))]),
  );
}

describe('what it finds', () => {
  test('with no path, only the project that it is in', () => {
    const stdout = 'ok sessions/bad-input\nok sessions/basic\n\n2 passed, 0 failed\n';
    expect(emlTs(['verify'])).toEqual({ status: 0, stdout, stderr: '' });
    expect(emlTs(['verify'], { cwd: join(ROOT, 'eml') }).stdout).toBe(stdout.replaceAll('ok ', 'ok ../'));
    expect(emlTs(['verify'], { cwd: join(ROOT, 'src', 'cli') }).stdout).toContain('\n2 passed');
  });

  test('projects and single programs below a path, but not in node_modules or dot-folders', () => {
    const { report } = workspace({
      ...below('b/project', GREETER),
      ...below('b/project/inner', ONE),
      'a/echo.eml': 'input() ^0',
      'a/echo.in': 'x',
      'a/echo.out': 'x\nx\n',
      'a/module.eml': '',
      'a/Makefile.in': '',
      ...below('node_modules/x', ONE),
      ...below('.cache', ONE),
    });
    const expected = [
      ['a/echo', []],
      ['b/project/sessions/ada', []],
      ['b/project/inner/one', []],
    ];
    expect(Object.entries(kindsIn(report('.')))).toEqual(expected);
    expect(Object.entries(kindsIn(report()))).toEqual(expected);
  });

  test('a session only once, however many paths and links lead to it', () => {
    const { cwd, report } = workspace(below('a', ONE));
    symlinkSync(cwd, join(cwd, 'a', 'loop'), 'junction');
    expect(report('.', 'a', 'a/one.eml').sessions).toHaveLength(1);
  });

  test('hundreds of programs, which it reports in order and without noise', () => {
    const names = Array.from({ length: 240 }, (_, index) => `p${1000 + index}`);
    const files = names.flatMap((name) => [
      [`${name}.eml`, `"${name}" ^0\n`],
      [`${name}.out`, name === 'p1200' ? 'other\n' : `${name}\n`],
    ]);
    const { status, stdout, stderr } = workspace(Object.fromEntries(files)).verify('--reporter', 'json');
    const kinds = kindsIn(JSON.parse(stdout));
    expect(Object.keys(kinds)).toEqual(names);
    expect(names.filter((name) => kinds[name].length > 0)).toEqual(['p1200']);
    expect([status, stderr]).toEqual([1, '']);
  });

  test.each([
    ['one.eml', ['one']],
    ['one.out', ['one']],
    ['sessions/ada.in', ['sessions/ada']],
    ['main.eml', ['sessions/ada', 'sessions/bob']],
  ])('what the file %s stands for', (path, names) => {
    const { report } = workspace({ ...GREETER, ...ONE, 'sessions/bob.in': '' });
    expect(Object.keys(kindsIn(report(path)))).toEqual(names);
  });

  test('the modules and sessions of a page', () => {
    const { verify } = workspace({ 'page.md': PAGE, 'crlf.md': PAGE.replaceAll('\n', '\r\n') });
    expect(verify('page.md', 'crlf.md').stdout).toBe(
      'ok page.md#ada\nok crlf.md#ada\n\n2 passed, 0 failed\n',
    );
  });

  test('a page that differs, which --update leaves as it is', () => {
    const page = PAGE.replace('Hello, Ada', 'Hullo, Ada');
    const { verify, read } = workspace({ 'page.md': page });
    const { status, stdout } = verify('page.md', '--update');
    expect(status).toBe(1);
    expect(stdout).toContain('printed by page.md#main.eml:3: words.HELLO + name ^0');
    expect(read('page.md')).toBe(page);
  });

  test('--filter picks sessions by name', () => {
    expect(emlTs(['verify', '--filter', 'bad']).stdout).toBe('ok sessions/bad-input\n\n1 passed, 0 failed\n');
  });

  test('project verify and project run take a project', () => {
    const { command } = workspace({ ...below('p', GREETER), ...below('p/inner', ONE) });
    expect(command(['project', 'verify', 'p']).stdout).toBe('ok p/sessions/ada\n\n1 passed, 0 failed\n');
    expect(command(['project', 'run', 'p'], { input: 'Bo\n' }).stdout).toBe('name? Hello, Bo\n');
    expect(command(['project', 'verify', 'p/inner']).stderr).toContain('p/inner is not a project');
  });

  test.each([
    [['empty'], 'no sessions found in empty'],
    [['nowhere'], 'cannot read nowhere: no such file or folder'],
    [['--filter', 'zzz'], 'no sessions have "zzz" in their name'],
    [['notes.md'], 'notes.md is not a project page'],
    [['cut.md'], 'cut.md:9: this block is never closed'],
    [['bare.md'], 'bare.md:5: this heading has no "Screen:" block'],
    [['--timeout', '0'], 'Give a number of seconds above 0'],
    [['--extension', 'nonesuch'], 'nonesuch'],
    [['--python', 'no-such-python'], 'cannot run Python: tried no-such-python'],
  ])('%j cannot start', (args, message) => {
    const { status, stdout, stderr } = workspace({
      ...GREETER,
      'empty/main.eml': '',
      'notes.md': '# Notes\n',
      'cut.md': PAGE.slice(0, PAGE.indexOf('Ada\n')),
      'bare.md': PAGE.replace('Screen:', 'Shown:'),
    }).verify(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
  });
});

describe('a difference', () => {
  test('names the typed guess and the line that printed it', () => {
    const { status, stdout } = workspace(
      p008((name, text) => (name === 'eml/game.eml' ? text.replace('"Too high."', '"Too High."') : text)),
    ).verify();
    expect(status).toBe(1);
    expect(stdout).toContain('line 7, column 5: expected "h", found "H"');
    expect(stdout).toContain('after typed line 2: 50\n');
    expect(stdout).toMatch(/printed by eml.game\.eml:65: hint \^0\n/);
    expect(stdout).toContain('   guess 1/7> 50\n  -Too high.\n  +Too High.\n');
  });

  test('shows invisible characters', () => {
    const { stdout } = workspace({ 'a.eml': '"a\\tb\u00a0c\u200b  " ^0', 'a.out': 'a b c\n' }).verify();
    expect(stdout).toContain('+a→b<U+00A0>c<U+200B>··\n');
  });

  test.each([
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('is not made by %s in the session files', (_how, save) => {
    const files = p008((name, text) => (name.startsWith('sessions') ? save(text) : text));
    expect(workspace(files).verify().status).toBe(0);
  });

  test('is not made by a .in without its last newline, but is by such a .out', () => {
    expect(workspace({ ...GREETER, 'sessions/ada.in': 'Ada' }).verify().status).toBe(0);
    expect(workspace({ ...GREETER, 'sessions/ada.out': 'name? Ada\nHello, Ada' }).verify().status).toBe(1);
  });

  test('is made by a crash or an exit status, unless the golden expects it', () => {
    const crash = '1 ^0\n1 / 0';
    const exit = 'import sys\nsys.exit(3)';
    const { report } = workspace({
      ...{ 'a.eml': crash, 'a.out': '1\n', 'b.eml': exit, 'b.out': '' },
      ...{ 'c.eml': crash, 'c.out': '1\n[uncaught ZeroDivisionError: division by zero]\n' },
      ...{ 'd.eml': exit, 'd.out': '[exit 3]\n' },
    });
    expect(kindsIn(report())).toEqual({ a: ['mismatch'], b: ['mismatch'], c: [], d: [] });
  });
});

describe('other failures', () => {
  test.each([
    [{ 'sessions/new.in': 'Bo\n' }, /there is no golden sessions.new\.out/],
    [{ 'sessions/old.out': '' }, /there is a golden, but no sessions.old\.in/],
    [{ 'x.eml': '', 'x.in': '' }, /there is no golden x\.out/],
    [{ 'x.eml': '', 'x.in': 'a\nb\n', 'x.out': '' }, /2 typed lines were left unread, from line 1: "a"/],
    [{ 'x.eml': '', 'x.out': Buffer.from([0x61, 0xff]) }, /x\.out:1:2: the byte 0xFF is not valid UTF-8/],
    [{ 'x.eml': '{"a", "b"} ^0', 'x.out': "{'a', 'b'}\n" }, /depends on hash order.*\n +printed by x\.eml:1/],
    [{ 'x.eml': '1 +', 'x.out': '' }, /does not compile\n +x\.eml:1:4: error E_PARSE/],
    [{ 'x.eml': '\nopen("f")', 'x.out': '' }, /'open' is not supported.*\n +stopped at x\.eml:2/],
    [{ 'z/x.eml': '', 'z/x.out': '', 'z/eml.json': '[' }, /eml\.json is not valid JSON/],
  ])('%j fails alone', (files, message) => {
    const { status, stdout } = workspace({ ...GREETER, ...files }).verify('.');
    expect(status).toBe(1);
    expect(stdout).toMatch(message);
    expect(stdout).toMatch(/\n1 passed, 1 failed\n$/);
  });

  test('--timeout stops a runaway, and says where it was', () => {
    const main = 'def spin():\n    while True:\n        pass\ninput()\nspin()';
    const files = { 'a.eml': main, 'a.in': 'go', 'a.out': '' };
    expect(workspace(files).verify('--timeout', '0.3').stdout).toContain(
      'FAIL a\n  timed out after 0.3 s\n  after typed line 1: go\n  stopped at a.eml:2: while True:\n',
    );
  });

  test.each([
    ['hangs', 'for (;;);', 'limit', ['--timeout', '0.5']],
    ['exhausts its memory', 'for (const all = []; ; ) all.push(new Array(1e4).fill(0));', 'limit', []],
    ['ends its thread', 'process.exit(0);', 'internal', []],
  ])('a session that %s outside the interpreter fails alone', (_what, body, kind, flags) => {
    const { command } = workspace({
      ...ONE,
      'a.eml': 'native()',
      'a.out': '',
      'native.mjs': `export default { name: 'native', builtins: { native: { value() { ${body} } } } };`,
    });
    const args = ['verify', '--extension', './native.mjs', '--reporter', 'json', ...flags];
    const { stdout } = command(args, { nodeFlags: ['--max-old-space-size=128'] });
    expect(kindsIn(JSON.parse(stdout))).toEqual({ a: [kind], one: [] });
  });
});

describe('a replay', () => {
  test('has random seeded with 0, and a clock that only sleep moves', () => {
    const main = 'import random\nimport time\nrandom.random() ^0\ntime.sleep(86400)\ntime.monotonic() ^0';
    expect(workspace({ 'a.eml': main, 'a.out': '0.8444218515250481\n86400.0\n' }).verify().status).toBe(0);
  });

  test('recurses as deep as Python, from inside loops and handlers', () => {
    const main = [
      'def down(n):',
      '    for i in [1:1]:',
      '        try:',
      '            while n > 0:',
      '                return [1 + down(n - 1) for j in [1:1]][0]',
      '        finally:',
      '            pass',
      '    return 0',
      'down(990) ^0',
    ];
    expect(workspace({ 'a.eml': main.join('\n'), 'a.out': '990\n' }).verify().status).toBe(0);
  });

  test('takes extensions from the flag and from eml.json', () => {
    const halve = { 'a.eml': '7 // 2 ^0', 'a.out': '3\n' };
    const { report } = workspace({
      ...below('plain', halve),
      ...below('set', { ...halve, 'eml.json': '{ "extensions": ["floor-division"] }' }),
    });
    expect(kindsIn(report())).toEqual({ 'plain/a': ['compile'], 'set/a': [] });
    expect(report('--extension', 'floor-division').passed).toBe(true);
  });

  test('is reported in its place, though later ones end first', () => {
    const names = ['b', 'c', 'd', 'e'];
    const quick = Object.assign({}, ...names.map((name) => below(name, ONE)));
    const { verify } = workspace({ 'a.eml': 'while True:\n    pass', 'a.out': '', ...quick });
    const { stdout } = verify('--timeout', '2');
    expect(stdout.match(/^(ok|FAIL) .*/gm)).toEqual(['FAIL a', ...names.map((name) => `ok ${name}/one`)]);
  });
});
