import { isTerminal, STDERR, STDOUT, writeAll } from '../../node/streams/descriptors.js';
import type { SessionFacts } from '../../node/verify/results.js';
import type { Progress } from '../../node/verify/verify.js';
import type { SessionResult } from '../../sessions/result.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { formatDiagnostic } from '../../syntax/format-diagnostic.js';
import type { Reporter } from './reporter.js';

const ERASE_LINE = '\r\u001b[K';

/** Puts a report on standard output and, at a terminal, a count of the sessions on the line below it. */
export class Display implements Progress {
  private readonly showsCount = isTerminal(STDERR) && process.env.TERM !== 'dumb';
  private readonly shownTraps = new Set<string>();

  constructor(private readonly reporter: Reporter) {}

  result(result: SessionResult, facts: SessionFacts): void {
    this.print(this.reporter.session?.(result, facts) ?? '');
  }

  trap(warning: Diagnostic): void {
    const text = this.reporter.trap?.(warning) ?? `${formatDiagnostic(warning)}\n`;
    if (!this.shownTraps.has(text)) writeAll(STDERR, this.showsCount ? ERASE_LINE + text : text);
    this.shownTraps.add(text);
  }

  count(finished: number, total: number): void {
    if (!this.showsCount) return;
    writeAll(STDERR, finished < total ? `${ERASE_LINE}${finished} of ${total} sessions` : ERASE_LINE);
  }

  print(text: string): void {
    if (this.showsCount) writeAll(STDERR, ERASE_LINE);
    writeAll(STDOUT, text);
  }
}
