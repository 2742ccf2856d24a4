import { loadExtensions } from '../../extensions/load.js';
import { totalOf } from '../../sessions/coverage.js';
import {
  reportOf,
  type ModuleCoverage,
  type SessionResult,
  type Skipped,
  type VerifyReport,
} from '../../sessions/result.js';
import { timeoutOf } from '../../sessions/limits.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { compileLightly } from '../worker/engine-tuning.js';
import { importExtension } from '../projects/extensions.js';
import { CoverageSum } from './coverage-sum.js';
import type { FoundSession, Target } from './discover.js';
import { IsolatedRunner } from './isolated-runner.js';
import { inLanes } from './lanes.js';
import { nameOf } from './listing.js';
import { Python } from './python.js';
import { Results, type Reviewer, type SessionFacts } from './results.js';
import { select } from './select.js';
import { verifySession } from './verify-session.js';

/** This many short sessions repay the start of a worker. */
const SESSIONS_PER_BULK_LANE = 100;

export interface VerifyPathsOptions {
  /** Names of the extensions that ship, or paths of JavaScript modules. Each project's `eml.json` adds its own. */
  readonly extensions?: readonly string[];
  /** For each session; 10,000 by default. */
  readonly timeoutMs?: number;
  /** Only the sessions whose names contain this. */
  readonly filter?: string;
  /** Rewrite the goldens that differ or are missing. */
  readonly update?: boolean;
  /** Also replay under CPython: this command, or with `true` the usual one. */
  readonly python?: boolean | string;
  readonly coverage?: boolean;
  /** Fail if the sessions reach less than this percentage of all lines. */
  readonly minCoverage?: number;
  /** Fail if anything is skipped, and let no golden gain an `[uncaught ...]` or `[exit N]`. */
  readonly strict?: boolean;
  readonly onWarning?: (message: string) => void;
}

/** Told of a verification as it goes. */
export interface Progress {
  /** In the order of the report. */
  result(result: SessionResult, facts: SessionFacts): void;
  /** For each session whose program has this trap. */
  trap(warning: Diagnostic): void;
  /** Whenever a session ends. */
  count(finished: number, total: number): void;
}

/** What the command adds. The process is its own, so V8's flags may be changed too. */
export interface CommandContext {
  readonly progress: Progress;
  readonly workerScript: URL;
  /** Is asked about each golden that differs or is missing. */
  readonly review?: Reviewer;
}

/**
 * Verifies the projects, programs and pages at these paths, as `eml-ts verify` does. Rejects with an `InputError`
 * if it cannot start, or finds no session.
 */
export async function verify(
  paths: string | readonly string[] = [],
  options: VerifyPathsOptions = {},
): Promise<VerifyReport> {
  const report = await verifyTarget(typeof paths === 'string' ? [paths] : paths, options);
  for (const warning of updateWarnings(report)) options.onWarning?.(warning);
  return report;
}

/** One for each golden that now expects its program to fail. */
export function updateWarnings({ sessions }: VerifyReport): string[] {
  return sessions.flatMap(({ name, accepted }) =>
    accepted?.gained ? `${name}.out gained ${accepted.gained}` : [],
  );
}

export async function verifyTarget(
  target: Target,
  options: VerifyPathsOptions,
  command?: CommandContext,
): Promise<VerifyReport> {
  const { extensions = [], update = false, strict = false, minCoverage } = options;
  const { progress, review } = command ?? {};
  const timeoutMs = timeoutOf(options);
  const wantsCoverage = !!options.coverage || minCoverage !== undefined;
  if (minCoverage !== undefined && !(minCoverage >= 0 && minCoverage <= 100))
    throw new RangeError('minCoverage must be a number from 0 to 100');
  const { sessions, skipped } = select(target, options.filter);
  await checkExtensions(extensions);
  const python = await pythonFor(options);
  const results = new Results({
    strict,
    review,
    onResult: (result, facts) => progress?.result(result, facts),
  });
  const coverage = new CoverageSum();
  const settings = { timeoutMs, python, wantsProposal: update || !!review };
  const bulkWidth = command ? Math.floor(sessions.length / SESSIONS_PER_BULK_LANE) : 0;
  let finished = 0;
  progress?.count(finished, sessions.length);
  const lane = async (queue: Iterable<[number, FoundSession]>): Promise<void> => {
    const runner = new IsolatedRunner(
      { extensions, timeoutMs, wantsCoverage, wantsProjection: !!python },
      command?.workerScript,
    );
    try {
      for (const [index, session] of queue) {
        const start = performance.now();
        const verified = await verifySession(session, runner, settings);
        // Only now, as a worker starts from code that Node has cached for the usual flags.
        if (finished === 0 && bulkWidth > 1) compileLightly();
        results.add(index, { ...verified, session, seconds: (performance.now() - start) / 1000 });
        for (const trap of verified.traps ?? []) progress?.trap(trap);
        for (const module of verified.coverage ?? []) coverage.add(module);
        // A review waits until it has the terminal to itself.
        if (!review) await results.settle();
        progress?.count(++finished, sessions.length);
      }
    } finally {
      runner.close();
    }
  };
  // What CPython does costs this process nothing.
  await inLanes(sessions, lane, python ? Infinity : Math.max(1, bulkWidth));
  await results.settle();
  return fullReport(results.all, skipped, wantsCoverage ? coverage.modules : undefined, options);
}

function fullReport(
  results: readonly SessionResult[],
  strays: readonly Skipped[],
  coverage: readonly ModuleCoverage[] | undefined,
  { strict, minCoverage }: VerifyPathsOptions,
): VerifyReport {
  const { passed, sessions } = reportOf(results);
  const unmeasured = (coverage ?? []).flatMap(({ path, error }) =>
    error ? { path: nameOf(path), reason: error } : [],
  );
  const skipped = [...strays, ...unmeasured];
  const coverageTotal = minCoverage === undefined ? undefined : totalOf(coverage ?? [], minCoverage);
  return {
    passed: passed && !(strict && skipped.length > 0) && coverageTotal?.passed !== false,
    sessions,
    ...(skipped.length > 0 && { skipped }),
    ...(coverage && { coverage }),
    ...(coverageTotal && { coverageTotal }),
  };
}

/** A mistake here is the caller's, and not that of every session. */
async function checkExtensions(specifiers: readonly string[]): Promise<void> {
  if (specifiers.length === 0) return;
  loadExtensions(await Promise.all(specifiers.map(importExtension)));
}

async function pythonFor({ python: command, onWarning }: VerifyPathsOptions): Promise<Python | undefined> {
  if (command === undefined || command === false) return undefined;
  const python = await Python.find(command === true ? undefined : command);
  if (python.warning) onWarning?.(python.warning);
  return python;
}
