/** From a command's argument to a compiled program. */
import { compileError } from '../embed/error.js';
import { compileWith } from '../embed/extensions.js';
import type { Executable } from '../resolve/executable.js';
import type { ExtensionSet } from '../extensions/load.js';
import { readToEnd, STDERR, STDIN, writeAll } from '../node/streams/descriptors.js';
import { extensionsFor } from '../node/projects/extensions.js';
import {
  accessing,
  entryOf,
  InputError,
  modulesBeside,
  readSource,
  sourceFrom,
} from '../node/projects/files.js';
import { HeapWatch } from '../node/worker/heap.js';
import { NO_JOURNAL, type Journal } from '../node/journal.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import { Source } from '../syntax/source.js';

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
  readonly program: Executable;
  readonly extensions: ExtensionSet;
}

/** Throws if there is an error. */
export async function compileTarget(
  target: string,
  flags: ExtensionFlags,
  journal = NO_JOURNAL,
): Promise<LoadedProgram & { warnings: Diagnostic[] }> {
  const entry = readThrough(journal, () => loadEntry(target)) as Source;
  const extensions = await extensionsFor(flags.extension ?? [], entry.path);
  const load = modulesBeside(entry.path);
  const { program, diagnostics } = compileWith(
    withinHeap(entry),
    (name) => withinHeap(readThrough(journal, () => load(name))),
    extensions,
  );
  if (!program) throw compileError(diagnostics);
  return { program, extensions, warnings: diagnostics };
}

/** The file may have changed by the time that a run is repeated. */
function readThrough(journal: Journal, read: () => Source | undefined): Source | undefined {
  let fresh: Source | undefined;
  const found = journal.read(() => (fresh = read()) && { path: fresh.path, text: fresh.text });
  return fresh ?? (found && new Source(found.path, found.text));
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
  writeAll(STDERR, formatWarnings(warnings));
}

export function formatWarnings(warnings: readonly Diagnostic[]): string {
  return warnings.map((warning) => `${formatDiagnostic(warning)}\n`).join('');
}
