/** The modules whose coverage counts. */
import { dirname } from 'node:path';
import { compileError, EmlError } from '../../embed/error.js';
import type { ExtensionSet } from '../../extensions/load.js';
import { analyze } from '../../resolve/analyze.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import { LineCounter, unreachedLines } from '../../sessions/coverage.js';
import type { ModuleCoverage } from '../../sessions/result.js';
import { isError } from '../../syntax/diagnostic.js';
import type { Source } from '../../syntax/source.js';
import { InputError, readSource } from '../projects/files.js';
import { importableFiles, moduleNameIn } from '../projects/importable.js';
import { refuseSpecialFile } from '../projects/special-files.js';
import type { ProgramLocation } from './job.js';

export function readModule(path: string): Source {
  refuseSpecialFile(path);
  return readSource(path);
}

/** A project's module that nothing imports is the least covered of all. */
export function unreachedModules(
  { kind, path }: ProgramLocation,
  reachable: readonly ResolvedModule[],
  extensions: ExtensionSet,
): ModuleCoverage[] {
  if (kind === 'page') return [];
  const folder = dirname(path);
  const reached = new Set(reachable.map(({ source }) => source.path));
  const files =
    kind === 'single'
      ? [path]
      : importableFiles(folder, extensions.grammar.rules.dialect).filter((file) =>
          moduleNameIn(folder, file),
        );
  return files.filter((file) => !reached.has(file)).map((file) => unreachedModule(file, extensions));
}

function unreachedModule(path: string, { grammar }: ExtensionSet): ModuleCoverage {
  let source: Source | undefined;
  try {
    source = readModule(path);
    const { module, diagnostics } = analyze(source, { grammar });
    if (!module) throw compileError(diagnostics);
    return new LineCounter().coverageOf(module);
  } catch (error) {
    return { path, lines: unreachedLines(source?.text ?? ''), error: reasonOf(error) };
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const first = error instanceof EmlError ? error.diagnostics.find(isError) : undefined;
  if (!first) throw error;
  return `it does not compile, at line ${first.line}: ${first.message}`;
}
