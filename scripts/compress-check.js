// Takes programs to Python and back, and checks that they print the same.
//   node scripts/compress-check.js FOLDER...           every .eml program under the folders, with --standard
//   node scripts/compress-check.js --seed N --count N  the fuzzer's programs
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { compress } from '../dist/compress.js';
import { EmlError, formatError, run, transpile } from '../dist/index.js';
import { generate } from '../test/differential/generate.js';

const read = (path) => readFileSync(path, 'utf8');
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** A folder with a main.eml is one project, which is played with each of its sessions. */
function programsUnder(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.eml'))
    .map((name) => join(folder, name));
  return paths.sort().flatMap((path) => {
    if (!existsSync(join(dirname(path), 'main.eml'))) return [{ title: path, source: read(path) }];
    if (basename(path) !== 'main.eml') return [];
    const others = paths.filter((other) => other !== path && dirname(other) === dirname(path));
    const modules = Object.fromEntries(others.map((other) => [basename(other, '.eml'), read(other)]));
    const sessions = ['sessions', '../sessions'].map((name) => join(dirname(path), name)).find(existsSync);
    const typed = readdirSync(sessions).filter((name) => name.endsWith('.in'));
    const inputs = typed.map((name) => read(join(sessions, name)).replace(/\n$/, '').split('\n'));
    return [{ title: path, source: read(path), modules, inputs }];
  });
}

function* generated(seed, count) {
  for (let index = 0; index < count; index++)
    yield { title: `program ${index} of seed ${seed}`, ...generate(seed, index) };
}

/** What a program prints, and the exception that ends it. */
function behaviour({ source, modules, extensions }, input) {
  let output = '';
  const onOutput = (text) => void (output += text);
  try {
    run(source, {
      modules,
      extensions,
      input,
      onOutput,
      seed: 1,
      virtualClock: true,
      limits: { steps: Infinity, timeMs: Infinity },
    });
    return output;
  } catch (error) {
    if (!(error instanceof EmlError) || error.kind === 'compile') throw error;
    return `${output}\n${error.kind}: ${error.exception?.type}: ${error.exception?.message}`;
  }
}

function failureOf(program) {
  const { source, modules = {}, extensions = [], inputs = [[]] } = program;
  const project = (text) => transpile(text, { extensions });
  try {
    const converted = compress(project(source), {
      modules: mapValues(modules, project),
      standard: extensions.length === 0,
    });
    return inputs.every((input) => behaviour(program, input) === behaviour(converted, input))
      ? undefined
      : 'it prints something else';
  } catch (error) {
    if (!(error instanceof EmlError)) throw error;
    return formatError(error);
  }
}

const options = { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '1000' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const programs =
  positionals.length > 0
    ? positionals.flatMap(programsUnder)
    : generated(Number(values.seed), Number(values.count));
const tally = { passed: 0, failed: 0 };
for (const program of programs) {
  const failure = failureOf(program);
  tally[failure ? 'failed' : 'passed']++;
  if (failure) console.log(`${program.title}: ${failure}`);
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 || tally.passed === 0 ? 1 : 0;
