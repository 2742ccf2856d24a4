// Checks the expected output of the language tests against CPython 3.14, or with --write regenerates it.
//   node scripts/expected-output.js [--write] [FILE.eml | FOLDER]...
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { transpile } from '../dist/index.js';
import { optionsOf, programsIn } from '../test/language/programs.js';
import { findPython } from './python.js';

const programsAt = (path) =>
  statSync(path).isFile() ? [path] : programsIn(path).map((name) => join(path, name));

function outputOf(python, program) {
  const folder = mkdtempSync(join(tmpdir(), 'eml-expected-'));
  const { modules, extensions } = optionsOf(program);
  try {
    for (const [name, source] of Object.entries({ ...modules, main: readFileSync(program, 'utf8') })) {
      const stem = join(...name.split('.'));
      const path = name === 'main' ? program : join(dirname(program), `${stem}.eml`);
      mkdirSync(join(folder, dirname(stem)), { recursive: true });
      writeFileSync(join(folder, `${stem}.py`), transpile(source, { path, extensions }));
    }
    const options = { cwd: folder, encoding: 'utf8', input: '', maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(python, ['-X', 'utf8', '-W', 'ignore', 'main.py'], options);
    if (status !== 0) throw new Error(`${program} fails under CPython:\n${stderr}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const python = findPython();
const programs = (positionals.length > 0 ? positionals : ['test/language']).flatMap(programsAt);
let failed = 0;
for (const program of programs) {
  const golden = program.replace(/\.eml$/, '.out');
  const output = outputOf(python, program);
  if (existsSync(golden) && readFileSync(golden, 'utf8') === output) continue;
  if (values.write) writeFileSync(golden, output);
  else failed++;
  console.log(values.write ? `wrote ${golden}` : `${golden} is not what CPython prints`);
}
console.log(`${programs.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || programs.length === 0 ? 1 : 0;
