// Checks that each NAME.out under test/compress/programs is what CPython prints for NAME.py, given NAME.in.
// With --write it writes them.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pythonPrograms } from '../test/compress/programs.js';
import { findPython } from './python.js';

const python = findPython();
const env = { ...process.env, PYTHONUTF8: '1' };
let failures = 0;
for (const { path, typed, outputPath } of pythonPrograms()) {
  const output = execFileSync(python, ['-B', path], { input: typed, encoding: 'utf8', env });
  if (process.argv.includes('--write')) writeFileSync(outputPath, output);
  if (existsSync(outputPath) && readFileSync(outputPath, 'utf8') === output) continue;
  console.log(`${outputPath} is not what CPython prints`);
  failures++;
}
process.exitCode = failures > 0 ? 1 : 0;
