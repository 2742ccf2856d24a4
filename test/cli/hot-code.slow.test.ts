// Only the command runs loops in laps and compiles hot code apart, so the package's runs of these programs miss both.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGE_TESTS, programsIn } from '../language/programs.js';
import { emlTs } from '../support/command.js';

const folder = join(LANGUAGE_TESTS, 'hot');

test.each(programsIn(folder))('%s prints what CPython prints', (name) => {
  const stdout = readFileSync(join(folder, name.replace(/\.eml$/, '.out')), 'utf8');
  expect(emlTs(['run', name], { cwd: folder })).toMatchObject({ status: 0, stdout });
});
