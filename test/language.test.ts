// Each .out is what CPython 3.14 prints for the projection: see scripts/expected-output.js.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../src/index.js';
import { QUICK_WARM_UP } from './differential/compare.js';

const root = join(import.meta.dirname, 'language');
const programs = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.eml') && !basename(name).startsWith('lib_'))
  .sort();

test.each(programs)('%s prints what CPython prints, with shortcuts and without', (name) => {
  const path = join(root, name);
  const modules = (module) => {
    const file = join(dirname(path), `${module}.eml`);
    return module.startsWith('lib_') && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  };
  for (const warmUp of [undefined, QUICK_WARM_UP]) {
    const { output } = run(readFileSync(path, 'utf8'), { modules, limits: { timeMs: Infinity }, warmUp });
    expect(output).toBe(readFileSync(path.replace(/\.eml$/, '.out'), 'utf8'));
  }
});
