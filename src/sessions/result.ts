/** What verification finds, as plain data. The JSON report is these types, and docs/verifying.md describes them. */
import type { Position } from '../syntax/source.js';

export type ProblemKind =
  | 'mismatch'
  | 'unread-input'
  | 'hash-order'
  | 'python'
  | 'missing-golden'
  | 'missing-input'
  | 'refused'
  | 'file'
  | 'compile'
  | 'limit'
  | 'unsupported'
  | 'internal';

/** A line of a session's input, counted from 1. */
export interface TypedLine {
  readonly line: number;
  readonly text: string;
}

/** A line of a module, counted from 1. */
export interface SourceLine {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  /** Where two screens first differ. */
  readonly position?: Position;
  /** The last line typed before the problem showed. */
  readonly typed?: TypedLine;
  /** The line that printed the difference, or at which the program stopped. */
  readonly source?: SourceLine;
  /** A unified diff of the two screens. */
  readonly diff?: string;
  /** A traceback or compile errors, as `eml-ts run` prints them. */
  readonly details?: string;
}

export interface SessionResult {
  readonly name: string;
  /** Whether there are no problems. */
  readonly passed: boolean;
  readonly problems: readonly Problem[];
  /** Set if the golden was written. */
  readonly updated?: true;
  /** What was written. */
  readonly accepted?: {
    readonly diff: string;
    /** The `[uncaught ...]` or `[exit N]` that the old golden did not end with. */
    readonly gained?: string;
  };
  readonly review?: Decision;
}

export type Decision = 'accepted' | 'rejected' | 'skipped';

/** What looks as if it should have been verified, and was not. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

export interface CoverageTotal {
  readonly reached: number;
  readonly lines: number;
  /** The percentage that was asked for. */
  readonly minimum: number;
  readonly passed: boolean;
}

export interface ModuleCoverage {
  readonly path: string;
  /** Each line on which a statement starts, in order, and how often the sessions reached it. */
  readonly lines: readonly { readonly line: number; readonly hits: number }[];
  /** Why it could not be measured. Each of its lines of code then counts as never reached. */
  readonly error?: string;
}

export interface VerifyReport<Result extends SessionResult = SessionResult> {
  /** Whether there are sessions, all of them passed, and nothing else that was asked for failed. */
  readonly passed: boolean;
  readonly sessions: readonly Result[];
  readonly coverage?: readonly ModuleCoverage[];
  /** Absent if nothing was skipped. */
  readonly skipped?: readonly Skipped[];
  /** Present if a minimum was asked for. */
  readonly coverageTotal?: CoverageTotal;
}

export function resultOf(name: string, problems: readonly Problem[]): SessionResult {
  return { name, passed: problems.length === 0, problems };
}

export function reportOf<Result extends SessionResult>(sessions: readonly Result[]): VerifyReport<Result> {
  return { passed: sessions.length > 0 && sessions.every(({ passed }) => passed), sessions };
}
