// Runs generated patterns through every function of `re`, in the built package and in CPython 3.14.
//   node test/differential/regex/fuzz.js [--seed N] [--count N]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { run, transpile } from '../../../dist/index.js';
import { findPython } from '../../../scripts/python.js';
import { Chance } from '../chance.js';
import { CPython } from '../cpython.js';
import { caseOf } from './cases.js';

const BATCH = 500;
const MAX_REPORTS = 10;
const CONTEXT = 100;
const DRIVER = readFileSync(new URL('driver.eml', import.meta.url), 'utf8');
const LIMITS = { steps: Infinity, timeMs: 60_000, outputChars: Infinity };

function linesOfOurs(source) {
  try {
    return run(source, { limits: LIMITS }).output.split('\n');
  } catch (error) {
    return `${error.output ?? ''}(${error})`.split('\n');
  }
}

/** A case that ends either run leaves the rest of its batch to another. */
async function differences(python, cases) {
  if (cases.length === 0) return [];
  const source = `${DRIVER}\nexamine(${JSON.stringify(JSON.stringify(cases))})\n`;
  const running = python.run(transpile(source));
  const ours = linesOfOurs(source);
  const { output, exception, fault } = await running;
  const theirs = `${output}(${fault ?? exception})`.split('\n');
  const reached = Math.min(cases.length, ours.length, theirs.length);
  const found = cases
    .slice(0, reached)
    .map((one, index) => ({ one, expected: theirs[index], actual: ours[index] }));
  return [
    ...found.filter(({ expected, actual }) => expected !== actual),
    ...(await differences(python, cases.slice(reached))),
  ];
}

function report({ one, expected, actual }) {
  let same = 0;
  while (expected[same] === actual[same]) same++;
  const excerpt = (line) => line.slice(Math.max(0, same - CONTEXT), same + CONTEXT);
  console.log(`\n${JSON.stringify(one)}\n  CPython: ${excerpt(expected)}\n  eml-ts:  ${excerpt(actual)}`);
}

const { values } = parseArgs({ options: { seed: { type: 'string' }, count: { type: 'string' } } });
const [seed, count] = [values.seed ?? Date.now() % 1e9, values.count ?? 50_000].map(Number);
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1) {
  console.error('--seed takes a whole number, and --count a positive one');
  process.exit(2);
}

const python = new CPython(findPython());
let failed = 0;
console.log(`seed ${seed}, ${count} patterns`);
for (let start = 0; start < count; start += BATCH) {
  const cases = Array.from({ length: Math.min(BATCH, count - start) }, (_, index) =>
    caseOf(new Chance(seed, start + index)),
  );
  for (const difference of await differences(python, cases)) if (++failed <= MAX_REPORTS) report(difference);
}
python.close();
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
