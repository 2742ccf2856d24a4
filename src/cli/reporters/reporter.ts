import type { SessionFacts } from '../../node/verify/results.js';
import type { SessionResult, VerifyReport } from '../../sessions/result.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';

export interface ReporterOptions {
  /** Whether what was skipped counts as a failure. */
  readonly strict: boolean;
}

/** Gives the text of a report, piece by piece. */
export interface Reporter {
  /** As soon as this session and those before it have ended. */
  session?(result: SessionResult, facts: SessionFacts): string;
  /** For standard error, in place of the usual form of a warning. */
  trap?(warning: Diagnostic): string;
  end(report: VerifyReport): string;
}
