/** The report of `verify` for GitHub Actions. Whatever came from a program or a file is inside an annotation. */
import type { FoundSession } from '../../node/verify/discover.js';
import { diffLines, problemLines } from '../../sessions/format-result.js';
import type { Problem, SessionResult, VerifyReport } from '../../sessions/result.js';
import { annotation, type AnnotationPlace } from './github.js';
import type { Reporter, ReporterOptions } from './reporter.js';
import { coverageLine, summaryOf, totalLine } from './text.js';

export function githubReporter({ strict }: ReporterOptions): Reporter {
  return {
    session: (result, { session }) => sessionAnnotations(result, session).join(''),
    trap: ({ path, line, column, code, message }) =>
      annotation('warning', { path, line, column, title: code }, message),
    end: (report) => `${reportAnnotations(report, strict).join('')}${summaryOf(report)}\n`,
  };
}

function sessionAnnotations(
  { name: title, problems, accepted }: SessionResult,
  session: FoundSession,
): string[] {
  const errors = problems.map((problem) =>
    annotation('error', { ...placeOf(problem, session), title }, problemLines(problem).join('\n')),
  );
  if (!accepted || !('stem' in session)) return errors;
  const { gained, diff } = accepted;
  const lines = [`the golden was updated${gained ? `, and gained ${gained}` : ''}`, ...diffLines(diff)];
  return [
    annotation(gained ? 'warning' : 'notice', { path: `${session.stem}.out`, title }, lines.join('\n')),
    ...errors,
  ];
}

/** The line that printed the difference, or else the session's file that is at fault. */
function placeOf({ kind, source, position }: Problem, session: FoundSession): AnnotationPlace {
  if (!('stem' in session)) return { path: session.program.path };
  if (source) return { path: source.path, line: source.line };
  const isInput = kind === 'unread-input' || kind === 'missing-golden';
  return { path: `${session.stem}.${isInput ? 'in' : 'out'}`, line: position?.line ?? 1 };
}

function reportAnnotations(
  { skipped = [], coverage = [], coverageTotal }: VerifyReport,
  strict: boolean,
): string[] {
  return [
    ...skipped.map(({ path, reason }) =>
      annotation(strict ? 'error' : 'warning', { path, title: 'skipped' }, `${path}: ${reason}`),
    ),
    ...coverage.flatMap((module) => {
      const first = module.lines.find(({ hits }) => hits === 0);
      return first
        ? annotation(
            'notice',
            { path: module.path, line: first.line, title: 'coverage' },
            coverageLine(module),
          )
        : [];
    }),
    ...(coverageTotal
      ? [
          annotation(
            coverageTotal.passed ? 'notice' : 'error',
            { title: 'coverage' },
            totalLine(coverageTotal),
          ),
        ]
      : []),
  ];
}
