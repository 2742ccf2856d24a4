/** One session from its files to its result: read, replay, cross-check, update. */
import type { SessionTexts } from '../../sessions/check.js';
import { ConditionsError, parseConditions, type Conditions } from '../../sessions/conditions.js';
import { goldenFor } from '../../sessions/golden.js';
import { resultOf, type Problem, type SessionResult } from '../../sessions/result.js';
import { typedLinesOf } from '../../sessions/typed-lines.js';
import { writeAtomically } from '../projects/atomic-write.js';
import { InputError, kindOf, readText } from '../projects/files.js';
import { crossCheck } from './cross-check.js';
import type { FoundSession, SessionOnDisk } from './discover.js';
import type { IsolatedRunner } from './isolated-runner.js';
import type { Outcome } from './job.js';
import type { Python } from './python.js';

export interface SessionSettings {
  readonly timeoutMs: number;
  readonly update: boolean;
  readonly python: Python | undefined;
}

interface ReadSession extends SessionTexts {
  /** Why there is no `expected`. */
  readonly lack?: Problem;
}

/** What a new golden mends. */
const STALE: readonly Problem['kind'][] = ['mismatch', 'missing-golden', 'file'];
/** With these, there is no one screen to write. */
const DISPUTED: readonly Problem['kind'][] = ['hash-order', 'python'];

export async function verifySession(
  session: FoundSession,
  runner: IsolatedRunner,
  settings: SessionSettings,
): Promise<{ result: SessionResult } & Pick<Outcome, 'coverage' | 'traps'>> {
  const { name, program } = session;
  const texts: ReadSession | Problem = 'texts' in session ? session.texts : read(session);
  if ('kind' in texts) return { result: resultOf(name, [texts]) };
  const { lack, ...job } = texts;
  const outcome = await runner.run({ program, ...job });
  const { screen, coverage, traps } = outcome;
  const problems = [...(lack ? [lack] : []), ...(await withSecondOpinion(outcome, texts, settings))];
  const mayUpdate = settings.update && 'stem' in session && screen !== undefined;
  return {
    result: mayUpdate ? update(session, problems, screen) : resultOf(name, problems),
    coverage,
    traps,
  };
}

/** Gives a problem if the session cannot even be replayed. */
function read({ stem, program }: SessionOnDisk): ReadSession | Problem {
  const [input, golden] = [`${stem}.in`, `${stem}.out`].map(readIfPresent);
  if (typeof input === 'object') return input;
  if (input === undefined && program.kind === 'project')
    return { kind: 'missing-input', message: `there is a golden, but no ${stem}.in` };
  const conditions = program.kind === 'project' ? readConditions(`${stem}.json`) : {};
  if ('kind' in conditions) return conditions;
  if (typeof golden === 'string') return { input: input ?? '', conditions, expected: golden };
  const message = `there is no golden ${stem}.out; --update writes it`;
  return { input: input ?? '', conditions, lack: golden ?? { kind: 'missing-golden', message } };
}

function readConditions(path: string): Conditions | Problem {
  try {
    return kindOf(path) ? parseConditions(path, readText(path)) : {};
  } catch (error) {
    return fileProblemOf(error);
  }
}

function readIfPresent(path: string): string | Problem | undefined {
  try {
    return kindOf(path) && readText(path);
  } catch (error) {
    return fileProblemOf(error);
  }
}

function fileProblemOf(error: unknown): Problem {
  if (error instanceof InputError || error instanceof ConditionsError)
    return { kind: 'file', message: error.message };
  throw error;
}

async function withSecondOpinion(
  { problems, screen, projection }: Outcome,
  { input, expected, conditions }: SessionTexts,
  { python, timeoutMs }: SessionSettings,
): Promise<readonly Problem[]> {
  const varies = problems.some(({ kind }) => kind === 'hash-order');
  if (!python || !projection || screen === undefined || varies) return problems;
  const request = { projection, typed: typedLinesOf(input), conditions, golden: expected, timeoutMs };
  const disagreement = await crossCheck(python, request, screen);
  if (disagreement) return [...problems, disagreement];
  return problems.map((problem) =>
    problem.kind === 'mismatch'
      ? { ...problem, message: `${problem.message} (the golden differs: CPython agrees with eml-ts)` }
      : problem,
  );
}

function update({ name, stem }: SessionOnDisk, problems: readonly Problem[], screen: string): SessionResult {
  const remaining = problems.filter(({ kind }) => !STALE.includes(kind));
  if (remaining.length === problems.length || remaining.some(({ kind }) => DISPUTED.includes(kind)))
    return resultOf(name, problems);
  try {
    writeAtomically([[`${stem}.out`, goldenFor(screen)]]);
  } catch (error) {
    return resultOf(name, [...problems, fileProblemOf(error)]);
  }
  return { ...resultOf(name, remaining), updated: true };
}
