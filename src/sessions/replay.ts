/** One run of a program on typed lines, which remembers where each part of its screen came from. */
import { EmlError } from '../embed/error.js';
import { frameAt } from '../embed/failure.js';
import { Interpreter } from '../embed/interpreter.js';
import { NO_STREAMS, typing } from '../embed/streams.js';
import type { Observer } from '../evaluate/observer.js';
import type { Executable } from '../resolve/executable.js';
import type { ExtensionSet } from '../extensions/load.js';
import type { Limits } from '../runtime/host.js';
import type { Site } from '../runtime/site.js';
import type { Problem, SourceLine } from './result.js';
import { withEnding } from './ending.js';
import { underConditions, type Conditions } from './conditions.js';
import { Transcript } from './transcript.js';

export interface CompiledProgram {
  readonly program: Executable;
  readonly extensions: ExtensionSet;
}

export interface ReplayOptions {
  readonly limits: Partial<Limits>;
  readonly conditions?: Conditions;
  readonly hashSeed?: number;
  readonly observer?: Observer;
  readonly hasRoomFor?: (bytes: number) => boolean;
}

export interface Replay {
  readonly screen: string;
  /** What ended the run early. An exception or an exit is also the screen's last line. */
  readonly error: EmlError | undefined;
  readonly linesRead: number;
  readonly observedHashOrder: boolean;
  /** What was typed before this offset of the screen, and what printed it. Past the end, the last of each. */
  originOf(offset: number): Pick<Problem, 'typed' | 'source'>;
}

/** Where the screen passes from one site's output to another's. */
interface Mark {
  readonly offset: number;
  readonly site: Site | undefined;
}

export function replay(compiled: CompiledProgram, typedLines: readonly string[], options: ReplayOptions): Replay {
  const { interpreter, ended } = prepare(compiled, typedLines, options);
  return ended(errorFrom(() => interpreter.run(compiled.program)));
}

/** As `replay`, but recursion takes none of the host's stack. */
export async function replayAsync(
  compiled: CompiledProgram,
  typedLines: readonly string[],
  options: ReplayOptions,
): Promise<Replay> {
  const { interpreter, ended } = prepare(compiled, typedLines, options);
  try {
    await interpreter.runAsync(compiled.program);
    return ended(undefined);
  } catch (error) {
    if (error instanceof EmlError) return ended(error);
    throw error;
  }
}

function prepare(
  { program, extensions }: CompiledProgram,
  typedLines: readonly string[],
  { limits, conditions = {}, ...setup }: ReplayOptions,
): { interpreter: Interpreter; ended: (error: EmlError | undefined) => Replay } {
  const { path } = program.entry.source;
  const transcript = new Transcript();
  const marks: Mark[] = [];
  let marked = 0;
  const onOutput = (text: string): void => {
    const { site } = interpreter.execution.thread;
    if (site !== marks.at(-1)?.site) marks.push({ offset: marked, site });
    marked += text.length;
  };
  const streams = transcript.recording(typing(typedLines, { ...NO_STREAMS, onOutput }));
  const session = underConditions(path, conditions);
  const interpreter: Interpreter = new Interpreter(
    { path, limits, ...streams, ...session.options },
    { ...setup, ...session.setup, extensions },
  );
  const ended = (error: EmlError | undefined): Replay => ({
    screen: error?.kind === 'exception' ? withEnding(transcript.screen, error) : transcript.screen,
    error,
    linesRead: transcript.typed.length,
    observedHashOrder: interpreter.execution.thread.observedHashOrder,
    originOf: (offset) => originOf(transcript, marks, error, offset),
  });
  return { interpreter, ended };
}

/** The `EmlError` that an action throws, if it throws one. */
export function errorFrom(action: () => unknown): EmlError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof EmlError) return error;
    throw error;
  }
}

function originOf(
  { typed, screen }: Transcript,
  marks: readonly Mark[],
  error: EmlError | undefined,
  offset: number,
): Pick<Problem, 'typed' | 'source'> {
  const index = typed.findLastIndex((line) => line.offset <= offset);
  const site = marks.findLast((mark) => mark.offset <= offset)?.site;
  const frame = error && offset >= screen.length ? error.traceback.at(-1) : site && frameAt(site);
  return {
    ...(index >= 0 && { typed: { line: index + 1, text: typed[index].text } }),
    ...(frame && { source: sourceLineOf(frame) }),
  };
}

export function sourceLineOf(place: { path: string; line: number; sourceLine: string }): SourceLine {
  return { path: place.path, line: place.line, text: place.sourceLine.trim() };
}
