import picocolors from 'picocolors';
import { isTerminal, STDOUT } from '../../node/streams/descriptors.js';
import { paintResult } from '../../sessions/format-result.js';
import type { ModuleCoverage, SessionResult, VerifyReport } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import type { Reporter } from './reporter.js';

export function textReporter(): Reporter {
  const colours = picocolors.createColors(picocolors.isColorSupported && isTerminal(STDOUT));
  return {
    session: (result) => paintResult(result, colours),
    end({ passed, sessions, coverage }: VerifyReport) {
      const paint = passed ? colours.green : colours.red;
      return `${coverage ? `\n${formatCoverage(coverage)}` : ''}\n${paint(summaryOf(sessions))}\n`;
    },
  };
}

function summaryOf(sessions: readonly SessionResult[]): string {
  const passed = sessions.filter((session) => session.passed).length;
  const updated = sessions.filter((session) => session.updated).length;
  return `${passed} passed, ${sessions.length - passed} failed${updated > 0 ? `, ${updated} updated` : ''}`;
}

/** A line for each module, such as `game.eml: 40 of 43 lines reached; never: 12, 30-31`. */
export function formatCoverage(modules: readonly ModuleCoverage[]): string {
  return modules
    .map(({ path, lines }) => {
      const reached = lines.filter(({ hits }) => hits > 0).length;
      const never = reached < lines.length ? `; never: ${unreachedRanges(lines).join(', ')}` : '';
      return `${visible(path)}: ${reached} of ${lines.length} lines reached${never}\n`;
    })
    .join('');
}

/** A range may span blank lines and comments. */
function unreachedRanges(lines: ModuleCoverage['lines']): string[] {
  const ranges: string[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (lines[start].hits > 0) continue;
    const first = lines[start].line;
    while (lines.at(start + 1)?.hits === 0) start++;
    const last = lines[start].line;
    ranges.push(first === last ? `${first}` : `${first}-${last}`);
  }
  return ranges;
}
