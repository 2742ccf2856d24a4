/** What the page asks of a worker, and what it hears back. */
import type { Completions, Diagnostic, FileSpan, Hover, QuickFix, Session } from '../../index.js';
import type { Project } from './project.js';

/** With the project, it fixes everything that a program does unless it reads the clock. */
export interface Played {
  readonly seed: number;
  readonly lines: readonly string[];
  /** Whether the input has been ended, so that `input()` raises `EOFError` after the last line. */
  readonly isEnded: boolean;
}

export const NOTHING_PLAYED: Played = { seed: 0, lines: [], isEnded: false };

export interface Printed {
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

/** What a running program tells the page. `asks` names a call of `input()`, apart from those of any other run. */
export type GameEvent =
  { readonly printed: Printed } | { readonly asks: string } | { readonly readsClock: true };

/** `null` ends the input. */
export interface Answer {
  readonly question: string;
  readonly line: string | null;
}

export type Outcome = { readonly state: 'finished' } | { readonly state: 'failed'; readonly report: string };

export interface Finding {
  readonly diagnostic: Diagnostic;
  readonly fixes: readonly QuickFix[];
}

export interface Analysis {
  /** Of every module. */
  readonly findings: readonly Finding[];
  /** Of the module that was asked for. Each is missing if an error prevents it. */
  readonly python?: string;
  readonly tree?: string;
}

export interface Verdict {
  readonly passed: boolean;
  /** As `eml-ts verify` prints it. */
  readonly report: string;
  /** The golden with which a session that fails would pass, if there is one. */
  readonly newGolden?: string;
}

export interface Refusal {
  readonly refusal: string;
}

/** A game as a session that verifies, or why there is none. */
export type Recording = Omit<Session, 'name'> | Refusal;

export interface PickedFile {
  /** Within the folder that was picked, with `/`. */
  readonly path: string;
  readonly content: Blob;
}

export type Opened = { readonly project: Project; readonly leftOut: readonly string[] } | Refusal;

export type Conversion = { readonly project: Project } | { readonly refusals: readonly Diagnostic[] };

export interface InModule {
  readonly project: Project;
  readonly module: string;
}

export interface AtOffset extends InModule {
  readonly offset: number;
}

export interface Tasks {
  analyze: { request: InModule; result: Analysis };
  complete: { request: AtOffset; result: Completions };
  hover: { request: AtOffset; result: Hover | undefined };
  define: { request: AtOffset; result: FileSpan | undefined };
  format: { request: InModule; result: string | Refusal };
  play: { request: { readonly project: Project; readonly seed: number }; result: Outcome };
  demonstrate: { request: Project; result: string };
  trace: { request: Played & { readonly project: Project }; result: string };
  verify: { request: Project; result: readonly Verdict[] };
  record: { request: Played & { readonly project: Project; readonly seen: string }; result: Recording };
  zip: { request: Project; result: Blob };
  openZip: { request: { readonly name: string; readonly zip: Blob }; result: Opened };
  openFolder: { request: { readonly name: string; readonly files: readonly PickedFile[] }; result: Opened };
  convert: { request: { readonly name: string; readonly python: string }; result: Conversion };
}

export type TaskName = keyof Tasks;
export type RequestOf<Name extends TaskName> = Tasks[Name]['request'];
export type ResultOf<Name extends TaskName> = Tasks[Name]['result'];

export interface Order<Name extends TaskName = TaskName> {
  readonly id: number;
  readonly task: Name;
  readonly request: RequestOf<Name>;
}

/** An order gets a `result` or a `fault`. */
export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly fault: string }
  | { readonly event: GameEvent };

/** The address, beside the page, at which the service worker gives out the answer to a question. */
export const ANSWER_PATH = 'typed-line';
