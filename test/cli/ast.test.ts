import { expect, test } from 'vitest';
import { emlTs } from '../support/command.js';

const ast = (input, ...flags) => emlTs(['ast', '-', ...flags], { input });

test('prints a readable tree', () => {
  expect(ast('x^+1').stdout).toBe(`Program @1:1
  body:
  - Overlay + @1:1
      target: Name x @1:1
      value: Number 1 @1:4
`);
});

test('--json gives each span its offsets, lines and columns', () => {
  const { target } = JSON.parse(ast('pass\n"😀" => name', '--json').stdout).body[1];
  expect(target).toEqual({
    kind: 'Name',
    name: 'name',
    span: { start: 13, end: 17, line: 2, column: 8, endLine: 2, endColumn: 12 },
  });
});

test('bad syntax gives its hint and no tree', () => {
  expect(ast('2 ** 3')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Write x^2'),
  });
});
