/** Runs a project from its start on what has been typed, as far as the first `input()` that has no answer yet. */
import { EmlError, formatError, run, traceFormatter, type RunOptions } from '../../index.js';
import { ENTRY } from '../model/project.js';
import type { Outcome, Printed, Replay, Typed } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

/** The user has Stop. */
const PLAY_LIMITS = { steps: Infinity, timeMs: Infinity, outputChars: Infinity };
/** A trace runs unasked, so it must end by itself. */
const TRACE_LIMITS = { timeMs: 3000 };
const MAX_TRACE_EVENTS = 10_000;

/** Abandons the run. What a host's callback throws passes every `except` and `finally` of the program. */
class Suspension extends Error {}

/** Gives `print` only what follows the last thing typed. An earlier replay has shown the rest. */
export function play(replay: Replay, print: (printed: Printed) => void): Outcome {
  const keyboard = new Keyboard(replay.typed);
  const writerTo = (stream: Printed['stream']) => (text: string) => {
    if (keyboard.isSpent) print({ stream, text });
  };
  return runOn(keyboard, replay, {
    limits: PLAY_LIMITS,
    onOutput: writerTo('stdout'),
    onErrorOutput: writerTo('stderr'),
  });
}

export function trace(replay: Replay): string {
  const format = traceFormatter();
  const parts: string[] = [];
  const { state } = runOn(new Keyboard(replay.typed), replay, {
    limits: TRACE_LIMITS,
    observer(event) {
      if (parts.length === MAX_TRACE_EVENTS) throw new Suspension();
      parts.push(format(event));
    },
  });
  const ending =
    parts.length === MAX_TRACE_EVENTS
      ? `# The trace shows only the first ${MAX_TRACE_EVENTS} events.\n`
      : '# The program waits for input here. Play it, and the trace follows.\n';
  return parts.join('') + (state === 'waiting' ? ending : '');
}

class Keyboard {
  /** `undefined` is the end of the input. */
  private readonly answers: readonly (string | undefined)[];
  private readonly isEnded: boolean;
  private asked = 0;

  constructor({ lines, isEnded }: Typed) {
    this.answers = isEnded ? [...lines, undefined] : lines;
    this.isEnded = isEnded;
  }

  get isSpent(): boolean {
    return this.asked >= this.answers.length;
  }

  read(): string | undefined {
    if (this.isSpent && !this.isEnded) throw new Suspension();
    return this.answers[this.asked++];
  }
}

function runOn(keyboard: Keyboard, { project }: Replay, options: RunOptions): Outcome {
  const modules = sourcesOf(project);
  const asInSession = { seed: 0, virtualClock: true, input: () => keyboard.read() };
  try {
    run(modules[ENTRY], { modules, extensions: project.extensions, ...asInSession, ...options });
    return { state: 'finished' };
  } catch (error) {
    if (error instanceof Suspension) return { state: 'waiting' };
    if (error instanceof EmlError) return { state: 'failed', report: reportOf(error) };
    throw error;
  }
}

/** As in Python, an exit has no traceback. */
function reportOf(error: EmlError): string {
  if (error.exitCode === undefined) return formatError(error);
  return `${error.exception?.message || `Exited with status ${error.exitCode}.`}\n`;
}
