import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const check = (files, ...args) => emlTs(['check', ...args], { cwd: folderWith(files) });
const placesIn = ({ stdout }) => JSON.parse(stdout).map(({ path, line, code }) => `${path}:${line} ${code}`);

test('checks every file under the current folder, but for hidden ones', () => {
  const files = { 'a.eml': '1 ^0', 'sub/b.eml': '2 ^0', '.old/c.eml': '(', 'node_modules/d.eml': '(' };
  expect(check(files)).toEqual({ status: 0, stdout: 'No problems in 2 files\n', stderr: '' });
});

test('reports all errors of a file and of its imports, once each, with status 1', () => {
  const files = { 'main.eml': 'import lib\n7 // 2\nbreak', 'lib.eml': 'return 1' };
  const expected = ['main.eml:2 E_PARSE', 'main.eml:3 E_BREAK_OUTSIDE_LOOP', 'lib.eml:1 E_RETURN_OUTSIDE_FN'];
  expect(placesIn(check(files, 'main.eml', '--json'))).toEqual(expected);
  expect(placesIn(check(files, 'main.eml', './lib.eml', '.', '--json'))).toEqual(expected);
  const { status, stdout } = check(files);
  expect(status).toBe(1);
  expect(stdout).toContain("turn on the 'floor-division' extension");
  expect(stdout).toMatch(/\n3 errors and 0 warnings in 2 files\n$/);
});

test('warns about each trap, with status 0', () => {
  const lines = [
    'x = 5',
    'max([1], key=len)',
    '"\\u00e9" ^0',
    '1 => y',
    'y^+(2)',
    '0 => sum',
    'Σ(i, i in [1:2])',
    'lenn',
  ];
  const result = check({ 't.eml': lines.join('\n') }, '--json');
  expect(result.status).toBe(0);
  expect(placesIn(result)).toEqual([
    't.eml:1 W_COMPARISON_STATEMENT',
    't.eml:2 W_KEYWORD_ARGUMENT',
    't.eml:3 W_LITERAL_ESCAPE',
    't.eml:5 W_OVERLAY_CALL',
    't.eml:7 W_REBOUND_BUILTIN',
    't.eml:8 W_UNDEFINED_NAME',
  ]);
});

test('goes on past a file that is not text', () => {
  const files = { 'a.eml': Buffer.from([0x22, 0xff, 0x22]), 'b.eml': 'break' };
  expect(placesIn(check(files, '--json'))).toEqual(['a.eml:1 E_LEX', 'b.eml:1 E_BREAK_OUTSIDE_LOOP']);
});

test('gives each project the extensions of its own eml.json', () => {
  const files = {
    'a/eml.json': '{"extensions": ["pipeline"]}',
    'a/main.eml': '1 |> str',
    'b/main.eml': '1 |> str',
  };
  expect(JSON.parse(check(files, '--json').stdout).map(({ path }) => path.at(0))).toEqual(['b']);
});

test('reads standard input', () => {
  expect(placesIn(emlTs(['check', '-', '--json'], { input: 'nope' }))).toEqual([
    '<stdin>:1 W_UNDEFINED_NAME',
  ]);
});

test('does not pass when there is nothing to check', () => {
  expect(check({})).toMatchObject({ status: 2, stderr: 'eml-ts: there is no .eml file in .\n' });
  expect(check({}, 'gone.eml')).toMatchObject({ status: 2, stderr: expect.stringContaining('gone.eml') });
});

test('follows imports, and with --strict fails on a warning, which it can write for GitHub', () => {
  const files = { 'a,%.eml': 'import shop\nshop.prise(1)', 'shop.eml': 'def price(item):\n    pass' };
  expect(check(files, '--strict', '--reporter', 'github')).toEqual({
    status: 1,
    stdout:
      "::warning file=a%2C%25.eml,line=2,col=6,title=W_UNKNOWN_MEMBER::the module 'shop' has no attribute 'prise'%0ADid you mean 'price'?\n" +
      '0 errors and 1 warning in 2 files\n',
    stderr: '',
  });
});

test('checks a module in a subfolder as part of its project', () => {
  const files = {
    'eml.json': '{"extensions": ["imports"]}',
    'main.eml': 'import parts.till\n1 => parts.till.rate',
    'shop.eml': '1 => limit',
    'parts/till.eml': 'from shop import limit\ndef due():\n    return limit * rate',
  };
  expect(check(files, 'parts', '--strict')).toMatchObject({ status: 0, stdout: 'No problems in 2 files\n' });
});

test.skipIf(process.platform === 'win32')('names a FIFO, and does not wait on it', () => {
  const cwd = folderWith({ 'main.eml': 'import pipe\npipe.anything' });
  execFileSync('mkfifo', [join(cwd, 'pipe.eml')]);
  expect(placesIn(emlTs(['check', '--json'], { cwd }))).toEqual(['pipe.eml:1 W_NOT_A_FILE']);
  expect(emlTs(['check', 'pipe.eml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('regular'),
  });
});
