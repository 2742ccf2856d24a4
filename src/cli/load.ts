/** From a command's argument to a compiled program. */
import { compileError } from '../embed/error.js';
import { compileProgram, type Program } from '../evaluate/program.js';
import { readToEnd, STDERR, STDIN, writeAll } from '../node/descriptors.js';
import { accessing, entryOf, modulesBeside, readSource, sourceFrom } from '../node/files.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import type { Source } from '../syntax/source.js';

/** A file, a project folder, or `-` for standard input. */
export function loadEntry(target: string): Source {
  if (target !== '-') return readSource(entryOf(target));
  return sourceFrom(
    '<stdin>',
    accessing('read', 'standard input', () => readToEnd(STDIN)),
  );
}

/** Prints the warnings, and throws if there is an error. */
export function loadProgram(target: string): Program {
  const entry = loadEntry(target);
  const { program, diagnostics } = compileProgram(entry, modulesBeside(entry.path));
  if (!program) throw compileError(diagnostics);
  printWarnings(diagnostics);
  return program;
}

export function printWarnings(warnings: readonly Diagnostic[]): void {
  writeAll(STDERR, warnings.map((warning) => `${formatDiagnostic(warning)}\n`).join(''));
}
