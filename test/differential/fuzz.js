// Runs generated programs in the built package and, through their projection, in CPython 3.14.
//   node test/differential/fuzz.js [--seed N] [--count N] [--topic NAME]... [--python] [--pairs]
import { parseArgs } from 'node:util';
import * as eml from '../../dist/index.js';
import { findPython } from '../../scripts/python.js';
import { CPython } from './cpython.js';
import { generate, TOPIC_NAMES } from './generate.js';
import { judge } from './judge.js';
import { Pairs } from './pairs.js';
import { shrink } from './shrink.js';

const DEFAULT_COUNT = 20_000;
/** Further differences are counted, but not shrunk and shown. */
const MAX_REPORTS = 10;
/** A program that stops as unsupported proves little, so more than this share of them fails the run. */
const MAX_UNSUPPORTED_SHARE = 0.01;
/** From this many programs on, every possible pair of nodes must occur. */
const COUNT_FOR_ALL_PAIRS = 1000;
/** One program in this many also goes through the command. A prime, so that every topic has its turn. */
const COMMAND_INTERVAL = 23;

function readOptions() {
  try {
    const options = {
      seed: { type: 'string' },
      count: { type: 'string' },
      topic: { type: 'string', multiple: true },
      python: { type: 'boolean' },
      pairs: { type: 'boolean' },
    };
    const { values } = parseArgs({ options });
    const { seed = String(Date.now() % 1e9), count = String(DEFAULT_COUNT), topic: topics } = values;
    if (!/^\d{1,9}$/.test(seed)) throw new Error('--seed takes a whole number of at most nine digits');
    if (!/^[1-9]\d*$/.test(count)) throw new Error('--count takes a positive whole number');
    if (topics?.some((name) => !TOPIC_NAMES.includes(name)))
      throw new Error(`--topic takes one of ${TOPIC_NAMES.join(', ')}`);
    return {
      seed: Number(seed),
      count: Number(count),
      topics,
      isAllPython: values.python,
      listsPairs: values.pairs,
    };
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

/** A fault is shown whole, as nearly any reduction could cause another. */
async function report(python, title, program, difference) {
  const judged = (source) =>
    judge(eml, python, { ...program, source }, { usesCommand: difference.way === 'the command' });
  const stillDiffers = async (candidate) => {
    const { verdict, isFault } = await judged(candidate);
    return verdict === 'differs' && !isFault;
  };
  const small = difference.isFault ? program.source : await shrink(program.source, stillDiffers);
  const { expected, actual, way } = small === program.source ? difference : await judged(small);
  const modules = Object.entries(program.modules ?? {}).map(([name, text]) => `# module ${name}\n${text}`);
  console.log(
    `\n# ${title}\n${small}${modules.join('')}# CPython: ${expected}\n# eml-ts:  ${actual}\n# run: ${way}`,
  );
}

const { seed, count, topics, isAllPython, listsPairs } = readOptions();
// The two name other time zones differently.
process.env.TZ = 'UTC';
const python = new CPython(findPython());
const tally = { agrees: 0, differs: 0, unsupported: 0, known: 0 };
const reasons = new Map();
const pairs = new Pairs();
console.log(`seed ${seed}, ${count} programs`);
for (let index = 0; index < count; index++) {
  const { topic, ...program } = generate(seed, index, topics);
  if (isAllPython) program.extensions = ['python'];
  const result = await judge(eml, python, program, { usesCommand: index % COMMAND_INTERVAL === 0 });
  tally[result.verdict]++;
  if (result.construct) {
    const reason = `${result.verdict}: ${result.construct}`;
    reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  }
  if (result.verdict === 'agrees') {
    for (const text of [program.source, ...Object.values(program.modules ?? {})])
      pairs.add(eml.parse(text, program));
  }
  if (result.verdict === 'differs' && tally.differs <= MAX_REPORTS) {
    await report(python, `program ${index} (${topic})`, program, result);
  }
}
python.close();

const needsAllPairs = count >= COUNT_FOR_ALL_PAIRS && !topics;
const missing = needsAllPairs ? pairs.missing() : [];
if (listsPairs) console.log(pairs.listing());
for (const pair of missing) console.log(`never generated: ${pair}`);
console.log(pairs.summary());
for (const [reason, times] of reasons) console.log(`in ${times}, ${reason}`);
const excess = Math.max(0, tally.unsupported - Math.ceil(count * MAX_UNSUPPORTED_SHARE));
console.log(
  `${tally.unsupported} stopped as unsupported${excess > 0 ? `, which is ${excess} too many` : ''}`,
);
console.log(`${tally.known} showed a documented difference`);
const failed = tally.differs + excess + missing.length;
console.log(`${tally.agrees} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
