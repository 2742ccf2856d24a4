/** Replays one session, and says all that is wrong with it. */
import type { EmlError } from '../embed/error.js';
import { formatError, formatTraceback } from '../embed/format-error.js';
import { isError } from '../syntax/diagnostic.js';
import type { Conditions } from './conditions.js';
import { differenceOf } from './difference.js';
import { endingLine } from './ending.js';
import { expectedScreen } from './golden.js';
import { sessionLimits } from './limits.js';
import { replay, replayAsync, sourceLineOf, type CompiledProgram, type Replay, type ReplayOptions } from './replay.js';
import type { Problem } from './result.js';
import { typedLinesOf } from './typed-lines.js';

/** A set of two strings keeps its order under another seed half the time, so one more would miss too much. */
const OTHER_HASH_SEEDS = [1, 2, 3, 4, 5, 6, 7];

/** The texts of a session's files. Without a golden, the screen is compared with nothing. */
export interface SessionTexts {
  readonly input: string;
  readonly expected?: string;
  readonly conditions?: Conditions;
}

export interface CheckOptions extends Pick<ReplayOptions, 'observer' | 'hasRoomFor'> {
  /** For each replay. */
  readonly timeoutMs: number;
  readonly beforeReplay?: () => void;
}

export interface Verdict {
  readonly problems: readonly Problem[];
  /** Absent if the program did not run to its end. */
  readonly screen?: string;
  /** The screen's `[uncaught ...]` or `[exit N]`, if the run ended so. */
  readonly ending?: string;
}

export function checkSession(compiled: CompiledProgram, session: SessionTexts, options: CheckOptions): Verdict {
  const check = checking(session, options);
  let step = check.next();
  while (!step.done) step = check.next(replay(compiled, ...step.value));
  return step.value;
}

/** As `checkSession`, for a host whose stack is too small for Python's depth. */
export async function checkSessionAsync(
  compiled: CompiledProgram,
  session: SessionTexts,
  options: CheckOptions,
): Promise<Verdict> {
  const check = checking(session, options);
  let step = check.next();
  while (!step.done) step = check.next(await replayAsync(compiled, ...step.value));
  return step.value;
}

/** Work that asks for each replay that it needs, and is given its result. */
type Replaying<Result> = Generator<[typedLines: readonly string[], options: ReplayOptions], Result, Replay>;

function* checking(session: SessionTexts, options: CheckOptions): Replaying<Verdict> {
  const { timeoutMs, observer, hasRoomFor, beforeReplay } = options;
  const typedLines = typedLinesOf(session.input.replace(/^\uFEFF/, ''));
  const limits = sessionLimits(timeoutMs, session.expected);
  function* play(variation: Partial<ReplayOptions>): Replaying<Replay> {
    beforeReplay?.();
    return yield [typedLines, { limits, conditions: session.conditions, hasRoomFor, ...variation }];
  }
  const run = yield* play({ observer });
  const halt = haltOf(run, timeoutMs);
  if (halt) return { problems: [halt] };
  // A screen that varies would differ from its golden by chance, and that would say nothing more.
  const difference = (yield* hashOrderOf(run, play, timeoutMs)) ?? mismatchOf(run, session.expected);
  const problems = [difference, unreadInputOf(run, typedLines)].filter((problem) => problem !== undefined);
  return { problems, screen: run.screen, ending: run.error && endingLine(run.error) };
}

export function compileProblemOf(error: EmlError): Problem {
  const errors = error.diagnostics.filter(isError);
  return {
    kind: 'compile',
    message: 'the program does not compile',
    source: sourceLineOf(errors[0]),
    details: formatError({ kind: 'compile', message: error.message, diagnostics: errors }),
  };
}

function haltOf(run: Replay, timeoutMs: number): Problem | undefined {
  const { error } = run;
  if (!error || error.kind === 'exception') return undefined;
  return {
    kind: error.kind,
    message: error.limit === 'timeMs' ? `timed out after ${timeoutMs / 1000} s` : error.message,
    ...run.originOf(Infinity),
    ...(error.traceback.length > 1 && { details: formatTraceback(error.traceback) }),
  };
}

function mismatchOf(run: Replay, golden: string | undefined): Problem | undefined {
  if (golden === undefined) return undefined;
  const difference = differenceOf(
    { label: 'expected', screen: expectedScreen(golden, run.screen) },
    { label: 'actual', screen: run.screen },
  );
  if (!difference) return undefined;
  const { offset, position, summary, diff } = difference;
  return {
    kind: 'mismatch',
    message: `the screen differs at line ${position.line}, column ${position.column}: ${summary}`,
    position,
    ...run.originOf(offset),
    diff,
    ...(run.error && run.error.exitCode === undefined && { details: formatError(run.error) }),
  };
}

function* hashOrderOf(
  run: Replay,
  play: (variation: { hashSeed: number }) => Replaying<Replay>,
  timeoutMs: number,
): Replaying<Problem | undefined> {
  if (!run.observedHashOrder) return undefined;
  for (const hashSeed of OTHER_HASH_SEEDS) {
    const other = yield* play({ hashSeed });
    const halt = haltOf(other, timeoutMs);
    if (halt) return { ...halt, kind: 'hash-order', message: `with another hash order: ${halt.message}` };
    const difference = differenceOf(
      { label: 'with one hash seed', screen: run.screen },
      { label: 'with another', screen: other.screen },
    );
    if (!difference) continue;
    const { offset, position, diff } = difference;
    const message = `the screen depends on hash order from line ${position.line}; sort a set before showing it`;
    return { kind: 'hash-order', message, position, ...run.originOf(offset), diff };
  }
  return undefined;
}

function unreadInputOf(run: Replay, typedLines: readonly string[]): Problem | undefined {
  const count = typedLines.length - run.linesRead;
  if (count === 0) return undefined;
  const first = `line ${run.linesRead + 1}: ${JSON.stringify(typedLines[run.linesRead])}`;
  const lines = count === 1 ? '1 typed line was left unread, at' : `${count} typed lines were left unread, from`;
  return { kind: 'unread-input', message: `${lines} ${first}` };
}
