import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMAND } from '../support/command.js';

test('the launcher holds none of the interpreter, which would be compiled before the worker starts', () => {
  const bundled = readFileSync(COMMAND, 'utf8').match(/^\/\/ src\/.*/gm);
  expect(bundled).toContain('// src/cli/launcher.ts');
  expect(bundled.filter((path) => /src\/(library|modules|evaluate|resolve)\//.test(path))).toEqual([]);
});
