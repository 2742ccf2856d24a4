import { describe, expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const UNLESS = `export default {
  name: 'unless',
  statements: [
    { keyword: 'unless', expand: (read, build) => build.if(build.unary('not', read.expression()), read.block()) },
  ],
  builtins: { double: { value: (n) => n * 2 } },
  modules: { metric: { source: '1000 => km' } },
};`;

const PROGRAM = 'import metric\nunless False:\n    (metric.km |> double) => n\nn ^0\n';
const FLAGS = ['--extension', './unless.mjs', '--extension', 'pipeline'];

function withExtensions(args, program = PROGRAM) {
  const cwd = folderWith({ 'unless.mjs': UNLESS, 'p.eml': program });
  return emlTs([...args, ...FLAGS], { cwd, input: program });
}

describe.each([
  ['run', ['run', 'p.eml'], '2000\n'],
  ['check', ['check', 'p.eml'], 'No problems in 1 file\n'],
  ['ast', ['ast', 'p.eml'], '- If @2:1\n'],
  ['trace', ['trace', 'p.eml'], '"name":"n","value":"2000"'],
  ['repl', ['repl'], '2000\n'],
])('%s', (_name, args, output) => {
  test('takes an extension from a file, beside one that ships', () => {
    expect(withExtensions(args)).toEqual({ status: 0, stdout: expect.stringContaining(output), stderr: '' });
  });

  test('places an error inside the new syntax', () => {
    const { stdout, stderr } = withExtensions(args, 'unless False:\n    1 |> )\n');
    expect(stdout + stderr).toMatch(/:2:10: error E_/);
  });

  test('refuses two that clash', () => {
    const cwd = folderWith({
      'a.mjs': UNLESS,
      'b.mjs': UNLESS.replace("name: 'unless'", "name: 'rival'"),
      'p.eml': '',
    });
    const { status, stderr } = emlTs([...args, '--extension', './a.mjs', '--extension', './b.mjs'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(/'unless' and 'rival'/);
  });

  test("will not run JavaScript that a project's eml.json names", () => {
    const files = { 'eml.json': '{"extensions": ["./x.mjs"]}', 'x.mjs': 'console.log("ran")', 'p.eml': '' };
    expect(emlTs(args, { cwd: folderWith(files) })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('may name only the extensions that ship'),
    });
  });
});

test("the REPL follows the current folder's eml.json, and projects the new syntax", () => {
  const cwd = folderWith({ 'eml.json': '{"extensions": ["floor-division", "f-strings"]}' });
  expect(emlTs(['repl'], { cwd, input: '7 // 2\n:python\nf"{_:>3}"' }).stdout).toBe("3\n7 // 2\n'  3'\n");
});
