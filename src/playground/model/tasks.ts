/** What the page asks of a worker, and what it hears back. */
import type { Diagnostic, Session } from '../../index.js';
import type { Project } from './project.js';

/** All that has been typed in a game. With the project, it fixes everything that the program does. */
export interface Typed {
  readonly lines: readonly string[];
  /** Whether the input has been ended, so that `input()` raises `EOFError` after the last line. */
  readonly isEnded: boolean;
}

export const NOTHING_TYPED: Typed = { lines: [], isEnded: false };

export interface Replay {
  readonly project: Project;
  readonly typed: Typed;
}

export interface Printed {
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

export type Outcome =
  { readonly state: 'waiting' | 'finished' } | { readonly state: 'failed'; readonly report: string };

export interface Analysis {
  /** Of every module. */
  readonly diagnostics: readonly Diagnostic[];
  /** Of the module that was asked for. Each is missing if an error prevents it. */
  readonly python?: string;
  readonly tree?: string;
}

export interface Verdict {
  readonly passed: boolean;
  /** As `eml-ts verify` prints it. */
  readonly report: string;
}

/** A game as a session's two texts, or why it would not verify. */
export type Recording = Omit<Session, 'name'> | { readonly refusal: string };

export interface Tasks {
  analyze: { request: { readonly project: Project; readonly module: string }; result: Analysis };
  play: { request: Replay; result: Outcome };
  trace: { request: Replay; result: string };
  verify: { request: Project; result: readonly Verdict[] };
  record: { request: Replay; result: Recording };
}

export type TaskName = keyof Tasks;

export interface Order<Name extends TaskName = TaskName> {
  readonly task: Name;
  readonly request: Tasks[Name]['request'];
}

/** Any number of `printed`, and then a `result` or a `fault`. */
export type Reply<Name extends TaskName = TaskName> =
  { readonly printed: Printed } | { readonly result: Tasks[Name]['result'] } | { readonly fault: string };

/** Does one task at a time, away from the page's thread. */
export interface Runner<Name extends TaskName> {
  /** Stops what was running. Gives `undefined` if this task is stopped in its turn. */
  run(
    request: Tasks[Name]['request'],
    onPrinted?: (printed: Printed) => void,
  ): Promise<Tasks[Name]['result'] | undefined>;
  stop(): void;
}
