/** Traces a project as a session of the lines typed so far, up to the first `input()` that has no answer. */
import { EmlError, run, traceFormatter } from '../../index.js';
import { ENTRY } from '../model/project.js';
import type { RequestOf } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

/** A trace runs unasked, so it must end by itself. */
const LIMITS = { timeMs: 3000 };
const MAX_EVENTS = 10_000;

/** Ends the trace with its message. What a host's callback throws passes every `except` and `finally`. */
class CutShort extends Error {}

export function trace({ project, seed, lines, isEnded }: RequestOf<'trace'>): string {
  const modules = sourcesOf(project);
  const format = traceFormatter();
  const parts: string[] = [];
  let asked = 0;
  try {
    run(modules[ENTRY], {
      modules,
      extensions: project.extensions,
      seed,
      virtualClock: true,
      files: {},
      limits: LIMITS,
      input() {
        if (asked < lines.length || isEnded) return lines[asked++];
        throw new CutShort('The program waits for input here. Play it, and the trace follows.');
      },
      observer(event) {
        if (parts.length === MAX_EVENTS)
          throw new CutShort(`The trace shows only the first ${MAX_EVENTS} events.`);
        parts.push(format(event));
      },
    });
  } catch (error) {
    if (error instanceof CutShort) parts.push(`# ${error.message}\n`);
    else if (!(error instanceof EmlError)) throw error;
  }
  return parts.join('');
}
