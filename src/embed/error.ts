import type { LimitName } from '../runtime/halt.js';
import type { Diagnostic } from '../syntax/diagnostic.js';

export type ErrorKind = 'compile' | 'exception' | 'limit' | 'unsupported';

/** Lines and columns count from 1. */
export interface Place {
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

export interface TracebackFrame extends Place {
  /** The function, the class or `<module>`. */
  readonly function: string;
  readonly sourceLine: string;
}

/** An exception of the script. */
export interface ExceptionInfo {
  readonly type: string;
  /** `str(exception)` */
  readonly message: string;
  readonly traceback: readonly TracebackFrame[];
  /** What `add_note` added. */
  readonly notes?: readonly string[];
  /** The exception that this one was raised `from`. */
  readonly cause?: ExceptionInfo;
  /** The exception that was being handled when this one was raised, unless it was raised with `from`. */
  readonly context?: ExceptionInfo;
}

/** All that an `EmlError` says, as plain data that can pass between threads. */
export interface Failure {
  readonly kind: ErrorKind;
  readonly message: string;
  readonly diagnostics?: readonly Diagnostic[];
  readonly traceback?: readonly TracebackFrame[];
  readonly exception?: ExceptionInfo;
  readonly exitCode?: number;
  readonly limit?: LimitName;
  /** What is unsupported. */
  readonly construct?: string;
  readonly output?: string;
}

class ScriptError extends Error {
  override readonly name = 'EmlError';
  readonly kind: ErrorKind;
  /** Of the first compile error, or of the innermost frame. */
  readonly position: Place | undefined;
  /** For `compile`: every error and warning. */
  readonly diagnostics: readonly Diagnostic[];
  /** For the other kinds: the frames, outermost first. */
  readonly traceback: readonly TracebackFrame[];
  /** For `exception`. */
  readonly exception: ExceptionInfo | undefined;
  /** Set where the exception is `SystemExit`. */
  readonly exitCode: number | undefined;
  /** For `limit`: which one, or `signal` if the script was cancelled. */
  readonly limit: Failure['limit'];
  /** For `unsupported`: what the script reached for. */
  readonly construct: string | undefined;
  /** What the script had printed, unless `onOutput` took it. */
  readonly output: string;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.message, options);
    this.kind = failure.kind;
    this.diagnostics = failure.diagnostics ?? [];
    this.traceback = failure.traceback ?? [];
    this.exception = failure.exception;
    this.exitCode = failure.exitCode;
    this.limit = failure.limit;
    this.construct = failure.construct;
    this.output = failure.output ?? '';
    const place = this.diagnostics.find(({ severity }) => severity === 'error') ?? this.traceback.at(-1);
    this.position = place && { path: place.path, line: place.line, column: place.column };
  }

  toJSON(): Failure {
    const { kind, message, diagnostics, traceback, exception, exitCode, limit, construct, output } = this;
    return { kind, message, diagnostics, traceback, exception, exitCode, limit, construct, output };
  }
}

interface Details {
  readonly exception: ExceptionInfo;
  readonly limit: LimitName;
  readonly construct: string;
}

/** Any way in which a script fails. A test of `kind` tells the compiler which details are there. */
export type EmlError =
  | (ScriptError & { readonly kind: 'compile' })
  | (ScriptError & { readonly kind: 'exception' } & Pick<Details, 'exception'>)
  | (ScriptError & { readonly kind: 'limit' } & Pick<Details, 'limit'>)
  | (ScriptError & { readonly kind: 'unsupported' } & Pick<Details, 'construct'>);

/** A class cannot be a union, so its type is given apart: `instanceof` goes by `prototype`, and `extends` by `new`. */
export const EmlError = ScriptError as Omit<typeof ScriptError, 'prototype'> & {
  new (failure: Failure, options?: ErrorOptions): ScriptError & Details;
  readonly prototype: EmlError;
};

/** `diagnostics` must hold an error. */
export function compileError(diagnostics: readonly Diagnostic[]): EmlError {
  const { path, line, column, code, message } =
    diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  return new EmlError({
    kind: 'compile',
    message: `${path}:${line}:${column}: ${code}: ${message}`,
    diagnostics,
  });
}
