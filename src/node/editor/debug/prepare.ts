import { compileError } from '../../../embed/error.js';
import { compileWith } from '../../../embed/extensions.js';
import { findSilentTraps } from '../../../resolve/traps.js';
import { underConditions } from '../../../sessions/conditions.js';
import type { CompiledProgram } from '../../../sessions/replay.js';
import { typedLinesOf } from '../../../sessions/typed-lines.js';
import { formatDiagnostic } from '../../../syntax/format-diagnostic.js';
import { extensionsFor } from '../../projects/extensions.js';
import { modulesBeside, readSource, readText } from '../../projects/files.js';
import type { Launch } from './protocol.js';

export interface Prepared extends CompiledProgram {
  readonly warnings: string;
  /** Absent if the user is to type them. */
  readonly typedLines: readonly string[] | undefined;
  readonly conditions: ReturnType<typeof underConditions>;
}

/** Reads and compiles all that a launch names, and throws if it cannot start. */
export async function prepare({
  program: path,
  input,
  args,
  extensions: specifiers,
}: Launch): Promise<Prepared> {
  const entry = readSource(path);
  const extensions = await extensionsFor(specifiers, path);
  const { program, diagnostics } = compileWith(entry, modulesBeside(path), extensions);
  if (!program) throw compileError(diagnostics);
  const warnings = [...diagnostics, ...findSilentTraps(program)].map((each) => `${formatDiagnostic(each)}\n`);
  return {
    program,
    extensions,
    warnings: warnings.join(''),
    typedLines: input === undefined ? undefined : typedLinesOf(readText(input)),
    conditions: input === undefined ? { options: { args }, setup: {} } : underConditions(path, {}),
  };
}
