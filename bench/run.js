// The benchmark. docs/performance.md gives the method.
//   npm run bench -- [--rounds N] [--filter TEXT] [--api] [--folder FOLDER] [--corpus FOLDER] [PART]...
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { transpile } from '../dist/index.js';
import { findPython } from '../scripts/python.js';
import { editing } from './editing.js';
import { alternate, EML_TS, geometricMean, measure, printRow, ROOT } from './measure.js';
import { WORKLOADS } from './workloads.js';

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    filter: { type: 'string', default: '' },
    api: { type: 'boolean' },
    folder: { type: 'string' },
    corpus: { type: 'string' },
  },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const scratch = mkdtempSync(join(tmpdir(), 'eml-bench-'));

function save(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** Every program below the folder that has its output beside it. Those in a folder named `python` get that extension. */
function programsIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => resolve(folder, name))
    .filter((path) => path.endsWith('.eml') && existsSync(path.replace(/eml$/, 'out')))
    .sort()
    .map((path, index) => {
      const extensions = basename(dirname(path)) === 'python' ? ['python'] : [];
      return {
        path,
        name: basename(path, '.eml'),
        extensions,
        expected: readFileSync(path.replace(/eml$/, 'out'), 'utf8'),
        projection: save(`program_${index}.py`, transpile(readFileSync(path, 'utf8'), { extensions })),
      };
    });
}

function isInstalled(name) {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

/** A rival gets one round, as it takes many times longer, and no figure where its output is wrong. */
function timeRival(rival, { projection, expected }) {
  try {
    return measure([process.execPath, join(ROOT, 'bench', 'rival.js'), rival, projection], { expected })
      .seconds;
  } catch {
    return NaN;
  }
}

/** A row for each program of the folder. Every ratio is over CPython's time, but the last: `runAsync` over `run`. */
function programs(folder) {
  const python = findPython();
  const rivals = ['pyodide', 'skulpt'].filter(isInstalled);
  const entryPoints = values.api ? ['run', 'runAsync'] : [];
  const memoryFile = join(scratch, 'memory');
  const headings = ['command', ...rivals, ...(values.api ? ['run', 'async/run'] : [])];
  printRow(basename(folder), 'eml-ts s', 'CPython s', 'peak MB', ...headings);
  const chosen = programsIn(folder).filter(({ name }) => name.includes(values.filter));
  const rows = chosen.map((program) => {
    const { path, extensions } = program;
    const options = { expected: program.expected, memoryFile };
    const flags = extensions.flatMap((name) => ['--extension', name]);
    const [ours, theirs, embedded, waiting] = alternate(rounds, [
      () => measure([...EML_TS, 'run', ...flags, path], options),
      () => measure([python, program.projection], options),
      ...entryPoints.map(
        (name) => () =>
          measure([process.execPath, join(ROOT, 'bench', 'embedded.js'), name, path, ...extensions], options),
      ),
    ]);
    const times = [ours.seconds, ...rivals.map((rival) => timeRival(rival, program))];
    const ratios = times.map((time) => time / theirs.seconds);
    if (values.api) ratios.push(embedded.seconds / theirs.seconds, waiting.seconds / embedded.seconds);
    printRow(program.name, ours.seconds, theirs.seconds, ours.megabytes, ...ratios);
    return ratios;
  });
  const means = headings.map((_, column) =>
    geometricMean(rows.map((row) => row[column]).filter(Number.isFinite)),
  );
  printRow('geometric mean', '', '', '', ...means);
}

function start() {
  const expected = readFileSync(join(ROOT, 'sessions', 'basic.out'), 'utf8');
  const empty = save('empty.js', '');
  const [ours, bare] = alternate(rounds * 8, [
    () => measure([...EML_TS, 'run', 'eml/main.eml', '--input', 'sessions/basic.in'], { expected }),
    () => measure([process.execPath, empty]),
  ]);
  printRow('start', 'eml-ts s', 'node s', 'ratio');
  printRow('P008, basic session', ours.seconds, bare.seconds, ours.seconds / bare.seconds);
}

function scaling() {
  printRow('ten times the work', 'n s', '10n s', 'ratio');
  for (const [name, [n, workload]] of Object.entries(WORKLOADS).filter(([name]) =>
    name.includes(values.filter),
  )) {
    const contestants = [n, 10 * n].map((size) => {
      const { source, input } = workload(size);
      const path = save(`workload_${size}.eml`, source);
      return () => measure([...EML_TS, 'run', path], { input });
    });
    const [small, large] = alternate(Math.min(rounds, 3), contestants);
    printRow(name, small.seconds, large.seconds, large.seconds / small.seconds);
  }
}

function verify() {
  if (!values.corpus) throw new Error('verify needs --corpus, a folder of programs with their output');
  const python = findPython();
  const corpus = programsIn(values.corpus);
  const oneProcessEach = () => ({
    seconds: corpus.reduce(
      (sum, { projection, expected }) => sum + measure([python, projection], { expected }).seconds,
      0,
    ),
  });
  const [ours, theirs] = alternate(Math.min(rounds, 3), [
    () => measure([...EML_TS, 'verify', resolve(values.corpus)]),
    oneProcessEach,
  ]);
  printRow('verify', 'eml-ts s', 'CPython s', 'speed-up');
  printRow(`${corpus.length} programs`, ours.seconds, theirs.seconds, theirs.seconds / ours.seconds);
}

const SETS = ['held-out', 'tuned', 'small'];
const PARTS = {
  ...Object.fromEntries(SETS.map((name) => [name, () => programs(join(ROOT, 'bench', 'programs', name))])),
  folder: () => programs(resolve(values.folder ?? '.')),
  start,
  scaling,
  editing: () => editing(rounds),
  verify,
};

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}, median of ${rounds}`);
  for (const name of positionals.length > 0
    ? positionals
    : [...SETS, 'start', 'scaling', 'editing', ...(values.corpus ? ['verify'] : [])]) {
    if (!Object.hasOwn(PARTS, name))
      throw new Error(`no part is named ${name}; they are ${Object.keys(PARTS).join(', ')}`);
    console.log();
    await PARTS[name]();
  }
} finally {
  rmSync(scratch, { recursive: true });
}
