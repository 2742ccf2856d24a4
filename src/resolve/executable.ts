import { analyze, type AnalyzeOptions } from './analyze.js';
import type { ResolvedModule } from './resolved.js';
import type * as ast from '../syntax/ast.js';
import { isError, type Diagnostic } from '../syntax/diagnostic.js';
import type { Source } from '../syntax/source.js';

/** CPython has these built in, so no file can stand in for them. */
const BUILT_IN_MODULES = new Set(['sys', 'time', '__main__']);

/** An entry module and every module that it can import. It never changes, so many runs can share it. */
export interface Executable {
  readonly entry: ResolvedModule;
  readonly modules: ReadonlyMap<string, ResolvedModule>;
}

/** Gives the source of the project's module of this name, if there is one. */
export type SourceLoader = (name: string) => Source | undefined;

/** `options.declared` applies to the entry alone. There is no program if any module has an error. */
export function compileProgram(
  source: Source,
  load: SourceLoader,
  options: AnalyzeOptions = {},
): { program: Executable | undefined; diagnostics: Diagnostic[] } {
  const { module: entry, diagnostics: entryDiagnostics } = analyze(source, options);
  let diagnostics = entryDiagnostics;
  const modules = new Map<string, ResolvedModule>();
  // A set's iterator also visits what is added on the way.
  const wanted = new Set(entry && importsIn(entry.program.body));
  for (const name of wanted) {
    const imported = load(name);
    if (!imported) continue;
    const analysis = analyze(imported, { ...options, declared: undefined });
    if (imported.path !== source.path) diagnostics = diagnostics.concat(analysis.diagnostics);
    if (!analysis.module) continue;
    modules.set(name, analysis.module);
    for (const next of importsIn(analysis.module.program.body)) wanted.add(next);
  }
  return { program: entry && !diagnostics.some(isError) ? { entry, modules } : undefined, diagnostics };
}

/** The imported names that a file may stand for. */
export function importsIn(block: ast.Block, names: string[] = []): string[] {
  for (const node of block) {
    if (node.kind !== 'Import') for (const inner of blocksOf(node)) importsIn(inner, names);
    else if (!BUILT_IN_MODULES.has(node.module.name)) names.push(node.module.name);
  }
  return names;
}

/** The blocks directly inside a statement. */
export function blocksOf(node: ast.Statement): ast.Block[] {
  switch (node.kind) {
    case 'If':
      return [...node.branches.map(({ body }) => body), node.otherwise ?? []];
    case 'Try':
      return [node.body, ...node.handlers.map(({ body }) => body), node.finalizer ?? []];
    default:
      return 'body' in node ? [node.body] : [];
  }
}
