import type { SessionResult, VerifyReport } from '../../sessions/result.js';

/** Gives the text of a report, piece by piece. */
export interface Reporter {
  /** As soon as this session and those before it have ended. */
  session?(result: SessionResult): string;
  end(report: VerifyReport): string;
}
