import { formatSessionResult, verify, type ReplayedSession, type Session } from '../../index.js';
import type { Project } from '../model/project.js';
import type { Recording, RequestOf, Verdict } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

export function verifyAll(project: Project): Verdict[] {
  return replayed(project, project.sessions).map((result) => ({
    passed: result.passed,
    report: formatSessionResult(result),
    ...(!result.passed && !obstacleOf(result) && { newGolden: result.screen }),
  }));
}

/** The golden is the screen that `verify` itself sees, so the session passes. */
export function record({ project, seed, lines }: RequestOf<'record'>): Recording {
  const input = lines.map((line) => `${line}\n`).join('');
  const [result] = replayed(project, [{ name: '', input, expected: '', seed }]);
  const refusal = obstacleOf(result);
  return refusal === undefined ? { input, expected: result.screen ?? '', seed } : { refusal };
}

/** What no golden could mend. */
function obstacleOf({ problems }: ReplayedSession): string | undefined {
  return problems.find(({ kind }) => kind !== 'mismatch')?.message;
}

function replayed(project: Project, sessions: readonly Session[]): readonly ReplayedSession[] {
  return verify({ modules: sourcesOf(project), sessions }, { extensions: project.extensions }).sessions;
}
