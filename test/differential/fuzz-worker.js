/** One thread of fuzz.js, with a CPython of its own. It answers each program's index with what became of it. */
import { parentPort, workerData } from 'node:worker_threads';
import * as eml from '../../dist/index.js';
import { CPython } from './cpython.js';
import { generate } from './generate.js';
import { judge } from './judge.js';
import { Pairs } from './pairs.js';
import { shrink } from './shrink.js';

/** One program in this many also goes through the command. A prime, so that every topic has its turn. */
const COMMAND_INTERVAL = 23;

const { seed, topics, isAllPython, command } = workerData;
const python = new CPython(command);

/**
 * A fault is shown whole, as nearly any reduction could cause another. Otherwise the reduced program differs in the
 * same words, so that it cannot drift to a documented difference which the whole one did not have.
 */
async function reportOf(title, program, difference) {
  const { expected, actual, way } = difference;
  const judged = (source) =>
    judge(eml, python, { ...program, source }, { usesCommand: way === 'the command' });
  const stillDiffers = async (candidate) => {
    const other = await judged(candidate);
    return other.verdict === 'differs' && other.expected === expected && other.actual === actual;
  };
  const small = difference.isFault ? program.source : await shrink(program.source, stillDiffers);
  const modules = Object.entries(program.modules ?? {}).map(([name, text]) => `# module ${name}\n${text}`);
  return `\n# ${title}\n${small}${modules.join('')}# CPython: ${expected}\n# eml-ts:  ${actual}\n# run: ${way}`;
}

function pairCountsOf(program) {
  const pairs = new Pairs();
  for (const text of [program.source, ...Object.values(program.modules ?? {})])
    pairs.add(eml.parse(text, program));
  return pairs.counts;
}

/** One unsupported case stops a whole program, so its cases are then compared one by one. */
async function compareApart(title, { extensions }, parts) {
  const pairs = new Pairs();
  for (const part of parts) {
    const program = { extensions, ...part };
    const result = await judge(eml, python, program);
    if (result.verdict === 'differs')
      return { verdict: 'differs', report: await reportOf(title, program, result) };
    if (result.verdict !== 'unsupported') pairs.merge(pairCountsOf(program));
  }
  return { counts: pairs.counts };
}

/** The pairs count only in a program that was compared to its end. */
async function answer({ index, wantsReport }) {
  const { topic, parts, ...program } = generate(seed, index, topics);
  if (isAllPython) program.extensions = ['python'];
  const result = await judge(eml, python, program, { usesCommand: index % COMMAND_INTERVAL === 0 });
  const { verdict, construct } = result;
  if (verdict === 'agrees' || verdict === 'known')
    return { verdict, construct, counts: pairCountsOf(program) };
  if (verdict === 'unsupported' && parts)
    return { verdict, construct, ...(await compareApart(`a case of program ${index}`, program, parts())) };
  if (verdict !== 'differs' || !wantsReport) return { verdict, construct };
  return { verdict, report: await reportOf(`program ${index} (${topic})`, program, result) };
}

parentPort.on('message', async (request) => parentPort.postMessage(await answer(request)));
