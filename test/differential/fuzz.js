// Runs generated programs in the built package and, through their projection, in CPython 3.14.
//   node test/differential/fuzz.js [--seed N] [--count N]
import { parseArgs } from 'node:util';
import * as eml from '../../dist/index.js';
import { findPython } from '../../scripts/python.js';
import { WAYS } from '../support/ways.js';
import { compare, outcomeOf } from './compare.js';
import { CPython } from './cpython.js';
import { generate } from './generate.js';
import { shrink } from './shrink.js';

const DEFAULT_COUNT = 20_000;
/** Further differences are counted, but not shrunk and shown. */
const MAX_REPORTS = 10;
/** A program that stops as unsupported proves little, so more than this share of them fails the run. */
const MAX_UNSUPPORTED_SHARE = 0.01;

function readOptions() {
  try {
    const { values } = parseArgs({ options: { seed: { type: 'string' }, count: { type: 'string' } } });
    const { seed = String(Date.now() % 1e9), count = String(DEFAULT_COUNT) } = values;
    if (!/^\d{1,9}$/.test(seed)) throw new Error('--seed takes a whole number of at most nine digits');
    if (!/^[1-9]\d*$/.test(count)) throw new Error('--count takes a positive whole number');
    return { seed: Number(seed), count: Number(count) };
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

async function judge(python, source) {
  let projection;
  try {
    projection = eml.transpile(source);
  } catch (error) {
    return { verdict: 'differs', expected: '(a projection)', actual: `(${error})`, isFault: true };
  }
  const running = python.run(projection);
  const ours = await Promise.all(WAYS.map((way) => outcomeOf(eml, { source }, way)));
  const theirs = await running;
  const results = ours.map((outcome) => compare(outcome, theirs));
  return results.find(({ verdict }) => verdict === 'differs') ?? results[0];
}

/** A fault is shown whole, as nearly any reduction could cause another. */
async function report(python, title, source, difference) {
  const stillDiffers = async (candidate) => {
    const { verdict, isFault } = await judge(python, candidate);
    return verdict === 'differs' && !isFault;
  };
  const small = difference.isFault ? source : await shrink(source, stillDiffers);
  const { expected, actual } = small === source ? difference : await judge(python, small);
  console.log(`\n# ${title}\n${small}# CPython: ${expected}\n# eml-ts:  ${actual}`);
}

const { seed, count } = readOptions();
const python = new CPython(findPython());
const tally = { agrees: 0, differs: 0, unsupported: 0 };
const constructs = new Map();
console.log(`seed ${seed}, ${count} programs`);
for (let index = 0; index < count; index++) {
  const { topic, source } = generate(seed, index);
  const result = await judge(python, source);
  tally[result.verdict]++;
  if (result.construct) constructs.set(result.construct, (constructs.get(result.construct) ?? 0) + 1);
  if (result.verdict === 'differs' && tally.differs <= MAX_REPORTS) {
    await report(python, `program ${index} (${topic})`, source, result);
  }
}
python.close();

for (const [construct, times] of constructs) console.log(`unsupported in ${times}: ${construct}`);
const excess = Math.max(0, tally.unsupported - Math.ceil(count * MAX_UNSUPPORTED_SHARE));
console.log(
  `${tally.unsupported} stopped as unsupported${excess > 0 ? `, which is ${excess} too many` : ''}`,
);
console.log(`${tally.agrees} passed, ${tally.differs + excess} failed`);
process.exitCode = tally.differs + excess > 0 ? 1 : 0;
