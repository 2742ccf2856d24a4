import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LIMITS } from 'eml-ts';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';

const PAGE = readFileSync(join(ROOT, 'docs', 'embedding.md'), 'utf8');

test.each(Object.entries(DEFAULT_LIMITS))('the default of %s is the one in the table', (name, value) => {
  const row = PAGE.split('\n').find((line) => line.startsWith(`| \`${name}\``));
  expect(row.split('|')[3].trim()).toBe(value.toLocaleString('en-US'));
});
