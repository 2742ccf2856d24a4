/** Runs a project once, live: with the real clock, and with chance that a session of the same seed repeats. */
import { realClock } from '../../embed/clocks.js';
import { compileFor } from '../../embed/script.js';
import { EmlError, formatError, run } from '../../index.js';
import { fixedEntropy } from '../../sessions/conditions.js';
import { ENTRY, type Project } from '../model/project.js';
import type { Outcome, Printed, RequestOf } from '../model/tasks.js';
import type { Console } from './console.js';
import { sourcesOf } from './sources.js';

/** The user has Stop. */
const LIMITS = { steps: Infinity, timeMs: Infinity, outputChars: Infinity };

export async function play({ project, seed }: RequestOf<'play'>, console: Console): Promise<Outcome> {
  const modules = sourcesOf(project);
  const setup = {
    clock: watchedClock(() => console.tell({ readsClock: true })),
    entropy: fixedEntropy(seed),
  };
  const writerTo = (stream: Printed['stream']) => (text: string) =>
    console.tell({ printed: { stream, text } });
  try {
    await compileFor(modules[ENTRY], { modules, extensions: project.extensions }, setup).runAsync({
      seed,
      files: {},
      limits: LIMITS,
      input: console.read,
      blockingInput: console.readBlocking,
      onOutput: writerTo('stdout'),
      onErrorOutput: writerTo('stderr'),
    });
    return { state: 'finished' };
  } catch (error) {
    if (error instanceof EmlError) return { state: 'failed', report: reportOf(error) };
    throw error;
  }
}

/** What one of the guide's examples prints. */
export function demonstrate(project: Project): string {
  return run(sourcesOf(project)[ENTRY], { extensions: project.extensions }).output;
}

function watchedClock(onFirstRead: () => void): typeof realClock {
  let isRead = false;
  const watched = (read: () => number) => (): number => {
    if (!isRead) onFirstRead();
    isRead = true;
    return read();
  };
  return {
    ...realClock,
    time: watched(() => realClock.time()),
    monotonic: watched(() => realClock.monotonic()),
  };
}

/** As in Python, an exit has no traceback. */
function reportOf(error: EmlError): string {
  if (error.exitCode === undefined) return formatError(error);
  return `${error.exception?.message || `Exited with status ${error.exitCode}.`}\n`;
}
