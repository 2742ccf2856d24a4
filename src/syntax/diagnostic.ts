import type { Position, Source, Span } from './source.js';

/** Errors start with `E_` and warnings with `W_`. docs/language.md lists the codes. */
export type DiagnosticCode = `E_${string}` | `W_${string}`;

/** A compile error or a warning. It is plain data, so it survives JSON and a trip to a worker. */
export interface Diagnostic extends Position {
  readonly severity: 'error' | 'warning';
  readonly code: DiagnosticCode;
  readonly message: string;
  /** How to write it instead. */
  readonly hint?: string;
  readonly path: string;
  readonly span: Span;
  readonly sourceLine: string;
}

export function diagnostic(
  source: Source,
  span: Span,
  code: DiagnosticCode,
  message: string,
  hint?: string,
): Diagnostic {
  const { line, column } = source.positionAt(span.start);
  return {
    severity: code.startsWith('E_') ? 'error' : 'warning',
    code,
    message,
    ...(hint !== undefined && { hint }),
    path: source.path,
    line,
    column,
    span,
    sourceLine: source.lineText(line),
  };
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}
