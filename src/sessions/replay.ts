/** One run of a program on typed lines, which remembers where each part of its screen came from. */
import { EmlError } from '../embed/error.js';
import { Execution } from '../embed/execution.js';
import { frameAt } from '../embed/failure.js';
import type { Observer } from '../evaluate/observer.js';
import type { Executable } from '../resolve/executable.js';
import type { ExtensionSet } from '../extensions/load.js';
import type { Limits } from '../runtime/host.js';
import type { Site } from '../runtime/site.js';
import type { Problem, SourceLine } from './result.js';
import { withEnding } from './ending.js';
import { SessionHost } from './session-host.js';

export interface CompiledProgram {
  readonly program: Executable;
  readonly extensions: ExtensionSet;
}

export interface ReplayOptions {
  readonly limits: Limits;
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

class TracingHost extends SessionHost {
  /** Where the screen passes from one site's output to another's. */
  readonly marks: { readonly offset: number; readonly site: Site | undefined }[] = [];
  currentSite: () => Site | undefined = () => undefined;

  override write(text: string): void {
    const site = this.currentSite();
    if (text !== '' && site !== this.marks.at(-1)?.site) this.marks.push({ offset: this.screen.length, site });
    super.write(text);
  }
}

export function replay(
  { program, extensions }: CompiledProgram,
  typedLines: readonly string[],
  { limits, hashSeed, observer, hasRoomFor }: ReplayOptions,
): Replay {
  const { path } = program.entry.source;
  const host = new TracingHost(path, typedLines, hashSeed, hasRoomFor);
  const execution = new Execution(path, { host, limits, extensions, observe: observer && (() => observer) });
  host.currentSite = () => execution.thread.site;
  const error = errorFrom(() => execution.run(program));
  return {
    screen: error?.kind === 'exception' ? withEnding(host.screen, error) : host.screen,
    error,
    linesRead: host.typed.length,
    observedHashOrder: execution.thread.observedHashOrder,
    originOf: (offset) => originOf(host, error, offset),
  };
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
  host: TracingHost,
  error: EmlError | undefined,
  offset: number,
): Pick<Problem, 'typed' | 'source'> {
  const index = host.typed.findLastIndex((line) => line.offset <= offset);
  const site = host.marks.findLast((mark) => mark.offset <= offset)?.site;
  const frame = error && offset >= host.screen.length ? error.traceback.at(-1) : site && frameAt(site);
  return {
    ...(index >= 0 && { typed: { line: index + 1, text: host.typed[index].text } }),
    ...(frame && { source: sourceLineOf(frame) }),
  };
}

export function sourceLineOf(place: { path: string; line: number; sourceLine: string }): SourceLine {
  return { path: place.path, line: place.line, text: place.sourceLine.trim() };
}
