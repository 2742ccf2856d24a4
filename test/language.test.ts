// Each .out is what CPython 3.14 prints for the projection: see scripts/expected-output.js.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as eml from '../src/index.js';
import { LANGUAGE_TESTS, optionsOf, programsIn } from './language/programs.js';
import { WAYS } from './support/ways.js';

test.each(programsIn(LANGUAGE_TESTS))('%s prints what CPython prints, however it is run', async (name) => {
  const path = join(LANGUAGE_TESTS, name);
  const options = { ...optionsOf(path), limits: { timeMs: Infinity } };
  for (const way of WAYS) {
    const { output } = await way.run(eml, readFileSync(path, 'utf8'), options);
    expect(output, way.name).toBe(readFileSync(path.replace(/\.eml$/, '.out'), 'utf8'));
  }
});
