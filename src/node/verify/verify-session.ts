/** One session from its files to its outcome: read, replay, cross-check. */
import type { SessionTexts } from '../../sessions/check.js';
import type { Problem } from '../../sessions/result.js';
import { typedLinesOf } from '../../sessions/typed-lines.js';
import { kindOf, readText } from '../projects/files.js';
import { readConditions, readSessionFile } from '../projects/session-files.js';
import { refuseSpecialFile } from '../projects/special-files.js';
import { crossCheck } from './cross-check.js';
import type { FoundSession, SessionOnDisk } from './discover.js';
import type { IsolatedRunner } from './isolated-runner.js';
import type { Outcome } from './job.js';
import type { Python } from './python.js';
import { fileProblemOf, proposalFor, type Proposal } from './update.js';

export interface SessionSettings {
  readonly timeoutMs: number;
  readonly wantsProposal: boolean;
  readonly python: Python | undefined;
}

export interface VerifiedSession extends Pick<Outcome, 'problems' | 'coverage' | 'traps'> {
  readonly proposal?: Proposal;
}

interface ReadSession extends SessionTexts {
  /** Why there is no `expected`. */
  readonly lack?: Problem;
}

export async function verifySession(
  session: FoundSession,
  runner: IsolatedRunner,
  settings: SessionSettings,
): Promise<VerifiedSession> {
  const texts: ReadSession | Problem = 'texts' in session ? session.texts : read(session);
  if ('kind' in texts) return { problems: [texts] };
  const { lack, ...job } = texts;
  const outcome = await runner.run({ program: session.program, ...job });
  const problems = [...(lack ? [lack] : []), ...(await withSecondOpinion(outcome, texts, settings))];
  const proposal =
    settings.wantsProposal && 'stem' in session
      ? proposalFor(session, texts.expected, { ...outcome, problems })
      : undefined;
  return { problems, proposal, coverage: outcome.coverage, traps: outcome.traps };
}

/** Gives a problem if the session cannot even be replayed. */
function read({ stem, program }: SessionOnDisk): ReadSession | Problem {
  const hasInput = kindOf(`${stem}.in`) !== undefined;
  if (!hasInput && program.kind === 'project')
    return { kind: 'missing-input', message: `there is a golden, but no ${stem}.in` };
  try {
    refuseSpecialFile(`${stem}.out`);
    const input = hasInput ? readSessionFile(`${stem}.in`) : '';
    return { input, conditions: readConditions(stem), ...readGolden(`${stem}.out`) };
  } catch (error) {
    return fileProblemOf(error);
  }
}

function readGolden(path: string): Pick<ReadSession, 'expected' | 'lack'> {
  if (!kindOf(path))
    return { lack: { kind: 'missing-golden', message: `there is no golden ${path}; --update writes it` } };
  try {
    return { expected: readText(path) };
  } catch (error) {
    return { lack: fileProblemOf(error) };
  }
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
