import { diagnostic, type Diagnostic, type DiagnosticCode } from './diagnostic.js';
import { MAX_NESTING, MAX_TREE_DEPTH } from './limits.js';
import type { Source, Span } from './source.js';

/** A diagnostic whose line and column are not worked out yet. */
export interface Problem {
  readonly span: Span;
  readonly code: DiagnosticCode;
  readonly message: string;
  readonly hint?: string;
}

/** Abandons the statement being parsed. Parsing goes on with the next one, unless the problem is `fatal`. */
export class SyntaxFailure extends Error {
  constructor(
    readonly problem: Problem,
    readonly fatal = false,
  ) {
    super(problem.message);
  }
}

export function parseFailure(span: Span, message: string, hint?: string): SyntaxFailure {
  return new SyntaxFailure({ span, code: 'E_PARSE', message, hint });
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

/** The diagnostics for these problems, in the order of the text. */
export function locate(source: Source, problems: readonly Problem[]): Diagnostic[] {
  return problems
    .toSorted((a, b) => a.span.start - b.span.start)
    .map(({ span, code, message, hint }) => diagnostic(source, span, code, message, hint));
}
