// Runs generated programs in the built package and, through their projection, in CPython 3.14.
//   node test/differential/fuzz.js [--seed N] [--count N] [--topic NAME]... [--python] [--pairs]
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { findPython } from '../../scripts/python.js';
import { TOPIC_NAMES } from './generate.js';
import { Pairs } from './pairs.js';

const DEFAULT_COUNT = 20_000;
/** Further differences are counted, but not shrunk and shown. */
const MAX_REPORTS = 10;
/** A program that stops as unsupported proves little, so more than this share of them fails the run. */
const MAX_UNSUPPORTED_SHARE = 0.01;
/** From this many programs on, every possible pair of nodes must occur. */
const COUNT_FOR_ALL_PAIRS = 1000;
/** Compiled code lives for one run, so with this much room most of it dies young, which costs the collector least. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 192 };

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

const { seed, count, topics, isAllPython, listsPairs } = readOptions();
// The two name other time zones differently.
process.env.TZ = 'UTC';
const workerData = { seed, topics, isAllPython, command: findPython() };
const tally = { agrees: 0, differs: 0, unsupported: 0, known: 0 };
const reasons = new Map();
const pairs = new Pairs();
let nextIndex = 0;

function record({ verdict, construct, counts, report }) {
  tally[verdict]++;
  if (construct) {
    const reason = `${verdict}: ${construct}`;
    reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  }
  if (counts) pairs.merge(counts);
  if (report) console.log(report);
}

/** Starts a thread, and gives it one program after another until none is left. */
async function work() {
  const options = { workerData, resourceLimits: RESOURCE_LIMITS };
  const worker = new Worker(new URL('fuzz-worker.js', import.meta.url), options);
  while (nextIndex < count) {
    worker.postMessage({ index: nextIndex++, wantsReport: tally.differs < MAX_REPORTS });
    const [answer] = await once(worker, 'message');
    record(answer);
  }
  await worker.terminate();
}

console.log(`seed ${seed}, ${count} programs`);
await Promise.all(Array.from({ length: Math.min(count, availableParallelism()) }, work));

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
