import { compileWith } from '../../embed/extensions.js';
import { entrySource, modulesInMemory } from '../../embed/sources.js';
import { loadExtensions } from '../../extensions/load.js';
import { formatSessionResult, verify, type ReplayedSession, type Session } from '../../index.js';
import { checkSessionAsync } from '../../sessions/check.js';
import { DEFAULT_TIMEOUT_MS } from '../../sessions/limits.js';
import { resultOf } from '../../sessions/result.js';
import { ENTRY, type Project } from '../model/project.js';
import type { Recording, RequestOf, Verdict } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

export async function verifyAll(project: Project): Promise<Verdict[]> {
  return (await replayed(project, project.sessions)).map((result) => ({
    passed: result.passed,
    report: formatSessionResult(result),
    ...(!result.passed && !obstacleOf(result) && { newGolden: result.screen }),
  }));
}

/** The golden is the screen that `verify` itself sees, so the session passes. */
export async function record({ project, seed, lines, seen }: RequestOf<'record'>): Promise<Recording> {
  const input = lines.map((line) => `${line}\n`).join('');
  const [result] = await replayed(project, [{ name: '', input, expected: seen, seed }]);
  const refusal = obstacleOf(result);
  return refusal === undefined ? { input, expected: result.screen ?? '', seed } : { refusal };
}

/** What no golden could mend. */
function obstacleOf({ problems }: ReplayedSession): string | undefined {
  return problems.find(({ kind }) => kind !== 'mismatch')?.message;
}

/** A worker's stack is too small for Python's depth, so what differs is replayed again in the slower way that needs none. */
async function replayed(project: Project, sessions: readonly Session[]): Promise<ReplayedSession[]> {
  const { extensions } = project;
  const results = [...verify({ modules: sourcesOf(project), sessions }, { extensions }).sessions];
  for (const [index, { passed, screen }] of results.entries()) {
    if (passed || screen === undefined) continue;
    const deeper = await replayedWithoutStack(project, sessions[index]);
    if (deeper?.screen !== undefined) results[index] = deeper;
  }
  return results;
}

async function replayedWithoutStack(
  project: Project,
  session: Session,
): Promise<ReplayedSession | undefined> {
  const { name, input, expected, ...conditions } = session;
  const modules = sourcesOf(project);
  const entry = entrySource(modules[ENTRY], {});
  const extensions = loadExtensions(project.extensions);
  const { program } = compileWith(entry, modulesInMemory(entry.path, modules), extensions);
  if (!program) return undefined;
  const texts = { input, expected, conditions };
  const { problems, screen } = await checkSessionAsync({ program, extensions }, texts, {
    timeoutMs: DEFAULT_TIMEOUT_MS,
  });
  return { ...resultOf(name, problems), screen };
}
