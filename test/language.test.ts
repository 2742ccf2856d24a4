// Each .out is what CPython 3.14 prints for the projection: see scripts/expected-output.js.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../src/index.js';
import { LANGUAGE_TESTS, optionsOf, programsIn } from './language/programs.js';
import { WAYS } from './support/ways.js';

test.each(programsIn(LANGUAGE_TESTS))('%s prints what CPython prints, however it is run', async (name) => {
  const path = join(LANGUAGE_TESTS, name);
  const script = compile(readFileSync(path, 'utf8'), optionsOf(path));
  for (const way of WAYS) {
    const { output } = await way.run(script, { files: {}, limits: { timeMs: Infinity } });
    expect(output, way.name).toBe(readFileSync(path.replace(/\.eml$/, '.out'), 'utf8'));
  }
});
