import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LIMITS } from 'eml-ts';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { inNode } from './support.js';

const PAGE = readFileSync(join(ROOT, 'docs', 'embedding.md'), 'utf8');
const EXAMPLES = Array.from(PAGE.matchAll(/^```js\n(.*?)^```/gms), ([, code], index) => [index + 1, code]);
/** A line of the form `expression; // value`. */
const CLAIM = /^(.+); \/\/ (.+)$/gm;

test.each(EXAMPLES)('example %i gives what its comments say', async (_, code) => {
  const checked = code.replace(CLAIM, 'deepStrictEqual($1, $2); console.log("held");');
  const printed = await inNode(`import { deepStrictEqual } from 'node:assert';\n${checked}`);
  expect(printed).toBe('held\n'.repeat(code.match(CLAIM).length));
});

test.each(Object.entries(DEFAULT_LIMITS))('the default of %s is the one in the table', (name, value) => {
  const row = PAGE.split('\n').find((line) => line.startsWith(`| \`${name}\``));
  expect(row.split('|')[3].trim()).toBe(value.toLocaleString('en-US'));
});
