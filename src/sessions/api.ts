export { formatSessionResult } from './format-result.js';
export type { Problem, SessionResult, Skipped, VerifyReport } from './result.js';
export { verify, type Project, type ReplayedSession, type Session, type VerifyOptions } from './verify.js';
export type { Conditions } from './conditions.js';
