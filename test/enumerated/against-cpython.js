// Checks digests.json against CPython 3.14, or with --write regenerates it. With --explain it shows the cases in
// which the built package differs. Words choose the groups that have them in their names.
//   node test/enumerated/against-cpython.js [--write | --explain] [WORDS]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as eml from '../../dist/index.js';
import { findPython } from '../../scripts/python.js';
import { CPython, projectionOf } from '../differential/cpython.js';
import { judge } from '../differential/judge.js';
import { programOf } from './cases.js';
import { digestOf, DIGESTS_FILE, readDigests } from './digests.js';
import { PAIRS, TRIPLES, VARIANTS } from './suites.js';

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' }, explain: { type: 'boolean' } },
  allowPositionals: true,
});
const command = findPython();

async function outputOf(python, { name, cases, isPython }) {
  const { output, exception, fault } = await python.run(...projectionOf(eml, programOf(cases(), isPython)));
  if (exception || fault) throw new Error(`'${name}' fails under CPython: ${exception ?? fault}`);
  return output;
}

/** Halves the cases down to one that differs, and gives whether there is any. */
async function explain(python, cases, isPython) {
  const { verdict, construct, expected, actual, way } = await judge(eml, python, programOf(cases, isPython));
  if (verdict === 'agrees') return false;
  const half = cases.length >> 1;
  for (const part of half > 0 ? [cases.slice(0, half), cases.slice(half)] : []) {
    if (await explain(python, part, isPython)) return true;
  }
  console.log(half > 0 ? `${cases.length} cases together, from ${cases[0].name}` : cases[0].name);
  console.log(
    construct ? `  ${verdict}: ${construct}` : `  CPython: ${expected}\n  eml-ts, ${way}: ${actual}`,
  );
  return true;
}

const all = [...PAIRS, ...TRIPLES, ...VARIANTS];
const chosen = all.filter(({ name }) => positionals.every((word) => name.includes(word)));

/** Keeps the file in the order of the groups, and drops the digests of those that are gone. */
function record(name, digest) {
  const digests = { ...readDigests(), [name]: digest };
  const current = Object.fromEntries(all.map((group) => [group.name, digests[group.name]]));
  writeFileSync(DIGESTS_FILE, `${JSON.stringify(current, undefined, 2)}\n`);
}

async function passes(python, group) {
  if (values.explain) return !(await explain(python, group.cases(), group.isPython));
  const digest = digestOf(await outputOf(python, group));
  if (values.write) record(group.name, digest);
  return values.write || readDigests()[group.name] === digest;
}

const waiting = chosen.values();
let failed = 0;

async function work() {
  const python = new CPython(command);
  for (const group of waiting) {
    if (await passes(python, group)) continue;
    failed++;
    console.log(`failed: ${group.name}`);
  }
  python.close();
}

// With two, one group is projected while CPython runs another.
await Promise.all([work(), work()]);
console.log(`${chosen.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || chosen.length === 0 ? 1 : 0;
