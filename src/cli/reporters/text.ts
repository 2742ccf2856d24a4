import { STDOUT } from '../../node/streams/descriptors.js';
import { paintResult } from '../../sessions/format-result.js';
import type { CoverageTotal, ModuleCoverage, SessionResult, VerifyReport } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { coloursFor } from './colours.js';
import type { Reporter, ReporterOptions } from './reporter.js';

export function textReporter({ strict }: ReporterOptions): Reporter {
  const colours = coloursFor(STDOUT);
  const verdict = (passed: boolean, text: string): string =>
    `${(passed ? colours.green : colours.red)(text)}\n`;
  return {
    session: (result) => paintResult(result, colours),
    end(report) {
      const { passed, skipped = [], coverage, coverageTotal } = report;
      const label = strict ? `${colours.red('FAIL')} skipped` : colours.yellow('skipped');
      return [
        ...skipped.map(({ path, reason }) => `${label} ${visible(`${path}: ${reason}`)}\n`),
        coverage ? `\n${formatCoverage(coverage)}` : '',
        coverageTotal ? verdict(coverageTotal.passed, totalLine(coverageTotal)) : '',
        `\n${verdict(passed, summaryOf(report))}`,
      ].join('');
    },
  };
}

export function summaryOf({ sessions, skipped = [], coverageTotal }: VerifyReport): string {
  const count = (isIt: (session: SessionResult) => unknown): number => sessions.filter(isIt).length;
  const passed = count((session) => session.passed);
  const others = Object.entries({
    updated: count(({ updated }) => updated),
    rejected: count(({ review }) => review === 'rejected'),
    'left for later': count(({ review }) => review === 'skipped'),
    skipped: skipped.length,
  });
  return [
    `${passed} passed`,
    `${sessions.length - passed} failed`,
    ...others.flatMap(([label, number]) => (number > 0 ? `${number} ${label}` : [])),
    ...(coverageTotal?.passed === false ? ['too little coverage'] : []),
  ].join(', ');
}

export function formatCoverage(modules: readonly ModuleCoverage[]): string {
  return modules.map((module) => `${coverageLine(module)}\n`).join('');
}

/** Such as `game.eml: 40 of 43 lines reached; never: 12, 30-31`. */
export function coverageLine({ path, lines, error }: ModuleCoverage): string {
  const reached = lines.filter(({ hits }) => hits > 0).length;
  const never = reached < lines.length ? `; never: ${unreachedRanges(lines).join(', ')}` : '';
  return visible(`${path}: ${reached} of ${lines.length} lines reached${error ? `; ${error}` : never}`);
}

/** Rounded down, so that what is below the minimum never looks equal to it. */
export function totalLine({ reached, lines, minimum, passed }: CoverageTotal): string {
  const percent = lines === 0 ? 100 : Math.floor((10_000 * reached) / lines) / 100;
  return `coverage is ${percent}% (${reached} of ${lines} lines), which ${passed ? 'meets' : 'is below'} the minimum of ${minimum}%`;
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
