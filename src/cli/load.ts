/** From a command's argument to a compiled program. */
import { compileError } from '../embed/error.js';
import { compileWith } from '../embed/extensions.js';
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
import { findSilentTraps } from '../resolve/traps.js';
import type { CompiledProgram } from '../sessions/replay.js';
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

/** Compiles, and prints the warnings. Throws if there is an error. */
export async function loadProgram(target: string, flags: ExtensionFlags): Promise<CompiledProgram> {
  const entry = loadEntry(target);
  const extensions = await extensionsFor(flags.extension ?? [], entry.path);
  const load = modulesBeside(entry.path);
  const { program, diagnostics } = compileWith(
    withinHeap(entry),
    (name) => withinHeap(load(name)),
    extensions,
  );
  if (!program) throw compileError(diagnostics);
  printWarnings([...diagnostics, ...findSilentTraps(program)]);
  return { program, extensions };
}

function withinHeap<Found extends Source | undefined>(source: Found): Found {
  if (!source || new HeapWatch().hasRoomToCompile(source.text)) return source;
  throw new InputError(`${source.path} is too large to compile in Node's heap; raise --max-old-space-size`);
}

export function printWarnings(warnings: readonly Diagnostic[]): void {
  for (const warning of warnings) writeAll(STDERR, `${formatDiagnostic(warning)}\n`);
}
