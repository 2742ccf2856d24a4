/** Replacing a golden with the screen that the program now prints. */
import { differenceOf } from '../../sessions/difference.js';
import { expectedScreen, goldenFor, withLineEndsOf } from '../../sessions/golden.js';
import { resultOf, type Problem, type SessionResult } from '../../sessions/result.js';
import { writeAtomically } from '../projects/atomic-write.js';
import { InputError, kindOf, readBytes } from '../projects/files.js';
import type { Outcome } from './job.js';

/** What a new golden mends. */
const STALE: readonly Problem['kind'][] = ['mismatch', 'missing-golden', 'file'];
/** With these, there is no one screen to write. */
const DISPUTED: readonly Problem['kind'][] = ['hash-order', 'python'];

/** A new golden, which is not yet written. */
export interface Proposal {
  readonly name: string;
  readonly path: string;
  readonly screen: string;
  /** The text that it replaces. */
  readonly golden: string | undefined;
  readonly diff: string;
  /** The `[uncaught ...]` or `[exit N]` that the golden would gain. */
  readonly gained: string | undefined;
  /** All that is wrong with the session as it stands. */
  readonly problems: readonly Problem[];
}

export function proposalFor(
  { name, stem }: { readonly name: string; readonly stem: string },
  golden: string | undefined,
  { problems, screen, ending }: Outcome,
): Proposal | undefined {
  const has = (kinds: typeof STALE): boolean => problems.some(({ kind }) => kinds.includes(kind));
  if (screen === undefined || !has(STALE) || has(DISPUTED)) return undefined;
  const before = expectedScreen(golden ?? '', screen);
  const diff = differenceOf({ label: 'old', screen: before }, { label: 'new', screen })?.diff ?? '';
  const gained = ending !== undefined && !before.trimEnd().endsWith(ending) ? ending : undefined;
  return { name, path: `${stem}.out`, screen, golden, diff, gained, problems };
}

export function accept({ name, path, screen, golden = '', diff, gained, problems }: Proposal): SessionResult {
  try {
    writeAtomically([[path, encodedLike(path, withLineEndsOf(golden, screen))]]);
  } catch (error) {
    return resultOf(name, [...problems, fileProblemOf(error)]);
  }
  const remaining = problems.filter(({ kind }) => !STALE.includes(kind));
  return { ...resultOf(name, remaining), updated: true, accepted: { diff, ...(gained && { gained }) } };
}

/** For a proposal that has gained a failure. */
export function refuse({ name, gained, problems }: Proposal): SessionResult {
  const message = `--strict leaves the golden as it is, since it would gain ${gained}`;
  return resultOf(name, [...problems, { kind: 'refused', message }]);
}

export function fileProblemOf(error: unknown): Problem {
  if (error instanceof InputError) return { kind: 'file', message: error.message };
  throw error;
}

/** In the encoding that the file's BOM names, if it has one. */
function encodedLike(path: string, screen: string): string | Buffer {
  const start = kindOf(path) === 'file' ? readBytes(path).toString('hex', 0, 3) : '';
  const marked = `\uFEFF${screen}`;
  if (start.startsWith('fffe')) return Buffer.from(marked, 'utf16le');
  if (start.startsWith('feff')) return Buffer.from(marked, 'utf16le').swap16();
  return start === 'efbbbf' ? marked : goldenFor(screen);
}
