import { analyze, type AnalyzeOptions } from './analyze.js';
import type { ResolvedModule } from './resolved.js';
import type * as ast from '../syntax/ast.js';
import { isError, type Diagnostic } from '../syntax/diagnostic.js';
import { blocksOf, moduleNameOf } from '../syntax/forms.js';
import type { Source } from '../syntax/source.js';

/** CPython has these built in, so no file can stand in for them. */
export const BUILT_IN_MODULES: ReadonlySet<string> = new Set(['sys', 'time', '__main__']);

/** An entry module and every module that it can import. It never changes, so many runs can share it. */
export interface Executable {
  readonly entry: ResolvedModule;
  /** A module in a subfolder is `folder.m`, and the folder's own code, if it has any, `folder.__init__`. */
  readonly modules: ReadonlyMap<string, ResolvedModule>;
  /** The subfolders that hold any of `modules`. */
  readonly packages: ReadonlySet<string>;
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
  const hasSubfolders = entry?.dialect.has('imports');
  // A set's iterator also visits what is added on the way.
  const wanted = new Set(entry && importsIn(entry.program.body));
  for (const name of wanted) {
    const imported = isInPlainModule(name, modules) ? undefined : load(name);
    if (hasSubfolders && !name.includes('.')) wanted.add(`${name}.__init__`);
    if (!imported) continue;
    const analysis = analyze(imported, { ...options, declared: undefined });
    if (imported.path !== source.path) diagnostics = diagnostics.concat(analysis.diagnostics);
    if (!analysis.module) continue;
    modules.set(name, analysis.module);
    for (const next of importsIn(analysis.module.program.body)) wanted.add(next);
  }
  if (!entry || diagnostics.some(isError)) return { program: undefined, diagnostics };
  return { program: { entry, modules, packages: packagesOf(modules.keys()) }, diagnostics };
}

/** As in Python, `a.eml` hides a folder `a` that has no `__init__`. */
function isInPlainModule(name: string, modules: Executable['modules']): boolean {
  const parent = name.slice(0, Math.max(0, name.lastIndexOf('.')));
  return name !== `${parent}.__init__` && modules.has(parent) && !modules.has(`${parent}.__init__`);
}

/** The imported names that a file may stand for. */
export function importsIn(block: ast.Block, names: string[] = []): string[] {
  for (const node of block) {
    if (node.kind === 'Import' || node.kind === 'FromImport') names.push(...candidatesOf(node));
    else for (const inner of blocksOf(node)) importsIn(inner, names);
  }
  return names;
}

/** Each folder on the way may be a module or hold an `__init__`, and `from folder import m` may name a module. */
function candidatesOf(node: ast.Import | ast.FromImport): string[] {
  const whole = moduleNameOf(node);
  const parts = whole.split('.');
  if (BUILT_IN_MODULES.has(parts[0])) return [];
  const members = node.kind === 'FromImport' ? node.names.map(({ name }) => `${whole}.${name}`) : [];
  const names = [...parts.map((_, index) => parts.slice(0, index + 1).join('.')), ...members];
  return names.length === 1 ? names : names.flatMap((name) => [name, `${name}.__init__`]);
}

/** The folders that hold these modules, and the folders around those. */
function packagesOf(moduleNames: Iterable<string>): Set<string> {
  const packages = new Set<string>();
  for (const name of moduleNames) {
    for (const { index } of name.matchAll(/\./g)) packages.add(name.slice(0, index));
  }
  return packages;
}
