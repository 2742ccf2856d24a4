import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const FILES = {
  'eml.json': '{ "extensions": ["pipeline"] }',
  'tidy.eml': '\uFEFF1 => x\r\n',
  'untidy.eml': '\uFEFF1|>str^0\r\n',
};

function fmt(files, ...args) {
  const cwd = folderWith(files);
  return { ...emlTs(['fmt', ...args], { cwd }), read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('formats what it can, and reports a file with bad syntax and leaves it alone', () => {
  const { status, stdout, stderr, read } = fmt({ ...FILES, 'broken.eml': '1+  ' });
  expect({ status, stdout }).toEqual({ status: 2, stdout: 'untidy.eml\n' });
  expect(stderr).toMatch(/^broken\.eml:1:\d+: error E_PARSE/);
  expect([read('broken.eml'), read('untidy.eml')]).toEqual(['1+  ', '\uFEFF1 |> str ^0\r\n']);
});

test('--check names the files that would change, and changes none', () => {
  const { status, stdout, read } = fmt(FILES, '--check');
  expect([status, stdout, read('untidy.eml')]).toEqual([1, 'untidy.eml\n', FILES['untidy.eml']]);
  expect(fmt(FILES, '--check', 'tidy.eml')).toMatchObject({ status: 0, stdout: '' });
});

test('formats standard input', () => {
  expect(emlTs(['fmt', '-'], { input: '1+2=>x' })).toEqual({ status: 0, stdout: '1 + 2 => x\n', stderr: '' });
});
