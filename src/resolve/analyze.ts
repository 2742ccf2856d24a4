import type { Program } from '../syntax/ast.js';
import { isError, type Diagnostic } from '../syntax/diagnostic.js';
import { STANDARD_GRAMMAR } from '../syntax/grammar.js';
import { parse, type ParseOptions } from '../syntax/parse.js';
import { locate, type Finding } from '../syntax/problem.js';
import type { Source } from '../syntax/source.js';
import { resolve } from './resolve.js';
import type { ResolvedModule } from './resolved.js';

export interface AnalyzeOptions extends ParseOptions {
  /** Looks for more warnings, even in a module that has errors. */
  readonly lint?: (module: ResolvedModule) => Diagnostic[];
}

export interface Analysis {
  /** Undefined if there is any error. */
  readonly module: ResolvedModule | undefined;
  /** The same even if there is an error, for tools. It must then not be run. */
  readonly resolved: ResolvedModule;
  /** Whether every statement did parse. */
  readonly isWhole: boolean;
  /** The statements that did parse. */
  readonly tree: Program;
  /** The errors and warnings, in the order of the text. */
  readonly diagnostics: Diagnostic[];
}

/** These come from finding no definition, and a statement that did not parse may have been one. */
export const NEED_EVERY_STATEMENT = ['W_AUG_UNDECLARED', 'W_UNDEFINED_NAME', 'W_OVERLAY_CALL'];

/** Parses and resolves a module. After a syntax error it still checks the statements that did parse. */
export function analyze(source: Source, options: AnalyzeOptions = {}): Analysis {
  const declared = new Set(options.declared);
  const { program, diagnostics: syntaxErrors } = parse(source, { ...options, declared });
  const { dialect } = (options.grammar ?? STANDARD_GRAMMAR).rules;
  const problems: Finding[] = [];
  const module = resolve(source, program, { declared, dialect }, problems);
  const diagnostics = [...syntaxErrors, ...locate(source, problems), ...(options.lint?.(module) ?? [])]
    .filter(({ code }) => syntaxErrors.length === 0 || !NEED_EVERY_STATEMENT.includes(code))
    .sort((a, b) => a.span.start - b.span.start);
  return {
    module: diagnostics.some(isError) ? undefined : module,
    resolved: module,
    isWhole: syntaxErrors.length === 0,
    tree: program,
    diagnostics,
  };
}
