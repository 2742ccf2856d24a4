import type { Failure } from '../embed/error.js';
import { headlineOf } from '../embed/failure.js';
import { LONE_SURROGATES } from '../library/core/io.js';

/** How a run ended, if not well: with a status, or with an exception. */
export type Ending = Pick<Failure, 'exitCode' | 'exception'>;

/** The screen with a last line that says how the run failed, so that a crash cannot pass by accident. */
export function withEnding(screen: string, ending: Ending): string {
  const newline = screen === '' || screen.endsWith('\n') ? '' : '\n';
  return `${screen}${newline}${endingLine(ending)}\n`;
}

export function endingLine({ exitCode, exception }: Ending): string {
  const what = exitCode === undefined && exception ? `uncaught ${headlineOf(exception)}` : `exit ${exitCode}`;
  // No file can hold half of a surrogate pair.
  return `[${what.replace(LONE_SURROGATES, '\uFFFD')}]`;
}
