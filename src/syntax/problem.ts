import { diagnostic, type Diagnostic, type DiagnosticCode } from './diagnostic.js';
import {
  MAX_NESTING,
  MAX_REPEATS_ON_A_LINE,
  MAX_SOURCE_LENGTH,
  MAX_SYNTAX_ERRORS,
  MAX_TREE_DEPTH,
} from './limits.js';
import type { Source, Span } from './source.js';

/** A diagnostic whose line and column are not worked out yet. */
export interface Finding {
  readonly span: Span;
  readonly code: DiagnosticCode;
  readonly message: string;
  readonly hint?: string;
}

/** Abandons the statement being parsed. Parsing goes on with the next one, unless the problem is `fatal`. */
export class SyntaxFailure extends Error {
  constructor(
    readonly problem: Finding,
    readonly fatal = false,
  ) {
    super(problem.message);
  }
}

export function parseFailure(
  span: Span,
  message: string,
  hint?: string,
  code: DiagnosticCode = 'E_PARSE',
): SyntaxFailure {
  return new SyntaxFailure({ span, code, message, hint });
}

const SPLIT_IT = 'Give the inner parts names of their own.';

export function nestedTooDeeply(span: Span): SyntaxFailure {
  const message = `blocks and brackets are nested more than ${MAX_NESTING} deep`;
  return new SyntaxFailure({ span, code: 'E_TOO_DEEP', message, hint: SPLIT_IT }, true);
}

export function treeTooDeep(span: Span): SyntaxFailure {
  const message = `operations are chained or nested too deeply (the limit is ${MAX_TREE_DEPTH})`;
  return new SyntaxFailure({ span, code: 'E_TOO_DEEP', message, hint: SPLIT_IT }, true);
}

export function sourceTooLarge(): SyntaxFailure {
  const message = `the source is larger than the limit of ${MAX_SOURCE_LENGTH / 2 ** 20} MB`;
  return new SyntaxFailure({ span: { start: 0, end: 0 }, code: 'E_TOO_LARGE', message }, true);
}

export function tooManyErrors(span: Span): SyntaxFailure {
  const message = `there are more than ${MAX_SYNTAX_ERRORS} errors, so the rest are not reported`;
  return new SyntaxFailure({ span, code: 'E_TOO_MANY_ERRORS', message }, true);
}

/** The diagnostics for these problems, in the order of the text. */
export function locate(source: Source, problems: readonly Finding[]): Diagnostic[] {
  // An extension may use one body twice.
  const distinct = new Map(
    problems.map((each) => [`${each.span.start} ${each.span.end} ${each.message}`, each]),
  );
  const counts = new Map<string, number>();
  const isWithinLimit = ({ span, code }: Finding): boolean => {
    const key = `${source.lineAt(span.start)} ${code}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= MAX_REPEATS_ON_A_LINE;
  };
  return [...distinct.values()]
    .sort((a, b) => a.span.start - b.span.start)
    .filter(isWithinLimit)
    .map(({ span, code, message, hint }) => diagnostic(source, span, code, message, hint));
}
