// Takes programs to Python and back, and checks that they print the same.
//   node scripts/compress-check.js FOLDER...           every .eml program under the folders, with --standard
//   node scripts/compress-check.js --seed N --count N  the fuzzer's programs
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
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

/** Takes the next program that no worker has had, until there is none. Gives how many passed and failed. */
function work({ listed, seed, count, taken }) {
  const tally = { passed: 0, failed: 0 };
  for (let index; (index = Atomics.add(taken, 0, 1)) < (listed?.length ?? count);) {
    const program = listed?.[index] ?? {
      title: `program ${index} of seed ${seed}`,
      ...generate(seed, index),
    };
    const failure = failureOf(program);
    tally[failure ? 'failed' : 'passed']++;
    if (failure) console.log(`${program.title}: ${failure}`);
  }
  return tally;
}

async function main() {
  const options = { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '1000' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const job = {
    listed: positionals.length > 0 ? positionals.flatMap(programsUnder) : undefined,
    seed: Number(values.seed),
    count: Number(values.count),
    taken: new Int32Array(new SharedArrayBuffer(4)),
  };
  // The programs leave much short-lived garbage.
  const resourceLimits = { maxYoungGenerationSizeMb: 192 };
  const start = () =>
    once(new Worker(new URL(import.meta.url), { workerData: job, resourceLimits }), 'message');
  const tallies = (await Promise.all(Array.from({ length: availableParallelism() }, start))).flat();
  const [passed, failed] = ['passed', 'failed'].map((key) =>
    tallies.reduce((sum, each) => sum + each[key], 0),
  );
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
}

if (isMainThread) await main();
else parentPort.postMessage(work(workerData));
