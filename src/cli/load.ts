/** From a command's argument to a compiled program. */
import { compileError } from '../embed/error.js';
import { compileWith } from '../embed/extensions.js';
import type { Program } from '../evaluate/program.js';
import type { ExtensionSet } from '../extensions/load.js';
import { readToEnd, STDERR, STDIN, writeAll } from '../node/descriptors.js';
import { extensionsFor } from '../node/extensions.js';
import { accessing, entryOf, InputError, modulesBeside, readSource, sourceFrom } from '../node/files.js';
import { HeapWatch } from '../node/heap.js';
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

export interface ExtensionFlags {
  readonly extension?: readonly string[];
}

export interface LoadedProgram {
  readonly program: Program;
  readonly extensions: ExtensionSet;
}

/** Throws if there is an error. */
export async function compileTarget(
  target: string,
  flags: ExtensionFlags,
): Promise<LoadedProgram & { warnings: Diagnostic[] }> {
  const entry = loadEntry(target);
  const extensions = await extensionsFor(flags.extension ?? [], entry.path);
  const load = modulesBeside(entry.path);
  const { program, diagnostics } = compileWith(
    withinHeap(entry),
    (name) => withinHeap(load(name)),
    extensions,
  );
  if (!program) throw compileError(diagnostics);
  return { program, extensions, warnings: diagnostics };
}

function withinHeap<Found extends Source | undefined>(source: Found): Found {
  if (!source || new HeapWatch().hasRoomToCompile(source.text)) return source;
  throw new InputError(`${source.path} is too large to compile in Node's heap; raise --max-old-space-size`);
}

/** Compiles, and prints the warnings. */
export async function loadProgram(target: string, flags: ExtensionFlags): Promise<LoadedProgram> {
  const loaded = await compileTarget(target, flags);
  printWarnings(loaded.warnings);
  return loaded;
}

export function printWarnings(warnings: readonly Diagnostic[]): void {
  writeAll(STDERR, warnings.map((warning) => `${formatDiagnostic(warning)}\n`).join(''));
}
