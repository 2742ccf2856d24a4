// Checks the expected output of the language tests against CPython 3.14, or with --write regenerates it.
//   node scripts/expected-output.js [--write] [FILE.eml | FOLDER]...
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { transpile } from '../dist/index.js';
import { findPython } from './python.js';

/** A program's modules lie beside it, and are named `lib_*.eml`. */
const isModule = (path) => basename(path).startsWith('lib_');

function programsIn(path) {
  if (statSync(path).isFile()) return [path];
  const files = readdirSync(path, { recursive: true }).map((name) => join(path, name));
  return files.filter((file) => file.endsWith('.eml') && !isModule(file)).sort();
}

function outputOf(python, program) {
  const folder = mkdtempSync(join(tmpdir(), 'eml-expected-'));
  const save = (source, name) =>
    writeFileSync(join(folder, name), transpile(readFileSync(source, 'utf8'), { path: source }));
  try {
    save(program, 'main.py');
    for (const name of readdirSync(dirname(program)).filter(isModule)) {
      save(join(dirname(program), name), name.replace(/\.eml$/, '.py'));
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
const programs = (positionals.length > 0 ? positionals : ['test/language']).flatMap(programsIn);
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
