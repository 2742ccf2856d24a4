// Timing of whole processes.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const EML_TS = [process.execPath, join(ROOT, 'dist', 'eml-ts.cjs')];

/** Extra certificates slow every start of Node, which would flatter a ratio to bare Node. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const TIMEOUT_MS = 30_000;
const GNU_TIME = process.platform === 'linux' && existsSync('/usr/bin/time');

/** Runs a command once. It must succeed and, if `expected` is given, print that. */
export function measure([command, ...args], { expected, input = '', memoryFile } = {}) {
  const argv =
    memoryFile && GNU_TIME
      ? ['/usr/bin/time', '-f', '%M', '-o', memoryFile, command, ...args]
      : [command, ...args];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(argv[0], argv.slice(1), {
    cwd: ROOT,
    env: ENVIRONMENT,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    timeout: TIMEOUT_MS,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed:\n${stderr}`);
  if (expected !== undefined && stdout !== expected)
    throw new Error(`${[command, ...args].join(' ')} printed:\n${stdout}`);
  return {
    seconds,
    megabytes: memoryFile && GNU_TIME ? Number(readFileSync(memoryFile, 'utf8')) / 1024 : NaN,
  };
}

/** Takes turns between the contestants, so that a slow moment of the machine falls on all of them. */
export function alternate(rounds, contestants) {
  const samples = contestants.map(() => []);
  for (let round = 0; round < rounds; round++)
    contestants.forEach((run, index) => samples[index].push(run()));
  return samples.map((runs) => ({
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  }));
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function printRow(...cells) {
  const shown = cells.map((cell) =>
    typeof cell === 'number' ? cell.toFixed(cell >= 20 ? 0 : cell < 0.2 ? 3 : 2) : cell,
  );
  console.log(shown.map((cell, index) => (index === 0 ? cell.padEnd(22) : cell.padStart(12))).join(''));
}
