import { resolve } from 'node:path';
import { loadExtensions } from '../../extensions/load.js';
import {
  reportOf,
  type ModuleCoverage,
  type SessionResult,
  type VerifyReport,
} from '../../sessions/result.js';
import { timeoutOf } from '../../sessions/limits.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { compileLightly } from '../worker/engine-tuning.js';
import { importExtension } from '../projects/extensions.js';
import { InputError } from '../projects/files.js';
import { Discovery, type FoundSession, type Target } from './discover.js';
import { IsolatedRunner } from './isolated-runner.js';
import { inLanes } from './lanes.js';
import { Python } from './python.js';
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
  readonly onWarning?: (message: string) => void;
}

/** Told of a verification as it goes. */
export interface Progress {
  /** In the order of the report. */
  result(result: SessionResult): void;
  /** For each session whose program has this trap. */
  trap(warning: Diagnostic): void;
  /** Whenever a session ends. */
  count(finished: number, total: number): void;
}

/** What the command adds. The process is its own, so V8's flags may be changed too. */
export interface CommandContext {
  readonly progress: Progress;
  readonly workerScript: URL;
}

/**
 * Verifies the projects, programs and pages at these paths, as `eml-ts verify` does. Rejects with an `InputError`
 * if it cannot start, or finds no session.
 */
export function verify(
  paths: string | readonly string[] = [],
  options: VerifyPathsOptions = {},
): Promise<VerifyReport> {
  return verifyTarget(typeof paths === 'string' ? [paths] : paths, options);
}

export async function verifyTarget(
  target: Target,
  options: VerifyPathsOptions,
  command?: CommandContext,
): Promise<VerifyReport> {
  const { extensions = [], update = false, coverage: wantsCoverage = false } = options;
  const progress = command?.progress;
  const timeoutMs = timeoutOf(options);
  const sessions = select(target, options.filter);
  await checkExtensions(extensions);
  const python = await pythonFor(options);
  const results: SessionResult[] = [];
  const coverage = new Map<string, ModuleCoverage>();
  const bulkWidth = command ? Math.floor(sessions.length / SESSIONS_PER_BULK_LANE) : 0;
  let finished = 0;
  let reported = 0;
  progress?.count(finished, sessions.length);
  const lane = async (queue: Iterable<[number, FoundSession]>): Promise<void> => {
    const runner = new IsolatedRunner(
      { extensions, timeoutMs, wantsCoverage, wantsProjection: !!python },
      command?.workerScript,
    );
    try {
      for (const [index, session] of queue) {
        const verified = await verifySession(session, runner, { timeoutMs, update, python });
        // Only now, as a worker starts from code that Node has cached for the usual flags.
        if (finished === 0 && bulkWidth > 1) compileLightly();
        results[index] = verified.result;
        for (const trap of verified.traps ?? []) progress?.trap(trap);
        for (const module of verified.coverage ?? []) addCoverage(coverage, module);
        for (; results[reported]; reported++) progress?.result(results[reported]);
        progress?.count(++finished, sessions.length);
      }
    } finally {
      runner.close();
    }
  };
  // What CPython does costs this process nothing.
  await inLanes(sessions, lane, python ? Infinity : Math.max(1, bulkWidth));
  const modules = [...coverage.values()].sort((first, second) => (first.path < second.path ? -1 : 1));
  return { ...reportOf(results), ...(wantsCoverage && { coverage: modules }) };
}

function select(target: Target, filter = ''): FoundSession[] {
  const found = new Discovery().search(target);
  if (found.length === 0) {
    const where = 'project' in target ? target.project : target.join(', ') || 'this folder';
    throw new InputError(`no sessions found in ${where}; eml-ts record NAME makes one`);
  }
  const selected = found.filter(({ name }) => name.includes(filter));
  if (selected.length === 0) throw new InputError(`no sessions have "${filter}" in their name`);
  return selected;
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

function addCoverage(total: Map<string, ModuleCoverage>, { path, lines }: ModuleCoverage): void {
  const earlier = new Map(total.get(resolve(path))?.lines.map(({ line, hits }) => [line, hits]));
  const summed = lines.map(({ line, hits }) => ({ line, hits: hits + (earlier.get(line) ?? 0) }));
  total.set(resolve(path), { path, lines: summed });
}
