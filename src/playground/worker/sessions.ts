import { formatSessionResult, verify, type ReplayedSession, type Session } from '../../index.js';
import type { Project } from '../model/project.js';
import type { Recording, Replay, Verdict } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

export function verifyAll(project: Project): Verdict[] {
  return replayed(project, project.sessions).map((result) => ({
    passed: result.passed,
    report: formatSessionResult(result),
  }));
}

/** The golden is the screen that `verify` itself sees, so the session passes. */
export function record({ project, typed }: Replay): Recording {
  const input = typed.lines.map((line) => `${line}\n`).join('');
  const [{ screen = '', problems }] = replayed(project, [{ name: '', input, expected: '' }]);
  const obstacle = problems.find(({ kind }) => kind !== 'mismatch');
  return obstacle ? { refusal: obstacle.message } : { input, expected: screen };
}

function replayed(project: Project, sessions: readonly Session[]): readonly ReplayedSession[] {
  return verify({ modules: sourcesOf(project), sessions }, { extensions: project.extensions }).sessions;
}
