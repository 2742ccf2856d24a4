/** What can be learnt about a source without running it, and the means to read a trace. */
import { loadExtensions } from '../extensions/load.js';
import { pythonOf } from '../extensions/python-supplements.js';
import { missingPython } from '../projection/missing-python.js';
import { project } from '../projection/project.js';
import { analyze } from '../resolve/analyze.js';
import type * as ast from '../syntax/ast.js';
import type { Diagnostic } from '../syntax/diagnostic.js';
import { Source } from '../syntax/source.js';
import { entriesOf } from '../embed/check-options.js';
import { compileError } from '../embed/error.js';
import { checkProgram } from './check/check.js';
import { formatModule } from './format/format.js';
import { parseModule } from './tree.js';
import type { CompileOptions, Globals, RunOptions } from '../embed/options.js';
import { entrySource, modulesInMemory } from '../embed/sources.js';

export type { ast };
export { createLanguageService } from './service/service.js';
export type * from './service/types.js';
export { formatTree } from './tree.js';
export type { TraceEvent } from '../embed/trace/events.js';
export { traceFormatter } from '../embed/trace/pretty.js';

/** Stands for a module of host values, of which `check` can know nothing. */
const ANY_MEMBERS = 'def __getattr__(name):\n    return name';

type ModuleOptions = Omit<CompileOptions, 'modules'>;

/** The syntax tree of one module. Throws an `EmlError` of kind `compile` for bad syntax. */
export function parse(source: string, options: ModuleOptions = {}): ast.Program {
  return parseModule(entrySource(source, options), loadExtensions(options.extensions));
}

/** Every error and warning of a script and its modules, with the traps that `compile` does not look for. */
export function check(
  source: string,
  options: CompileOptions & Pick<RunOptions<Globals>, 'globals'> = {},
): Diagnostic[] {
  const { modules = {}, extensions, globals = {} } = options;
  const entry = entrySource(source, options);
  const hostModules = new Map<string, object>();
  const load = modulesInMemory(entry.path, modules, hostModules);
  const namesOf = (table: object): string[] => entriesOf(table).map(([name]) => name);
  return checkProgram(
    entry,
    (name) => load(name) ?? (hostModules.has(name) ? new Source(name, ANY_MEMBERS) : undefined),
    loadExtensions(extensions),
    { globals: namesOf(globals), moduleNames: typeof modules === 'function' ? [] : namesOf(modules) },
  );
}

export interface TranspileOptions extends ModuleOptions {
  /** Is given each warning, such as that for a builtin which has no Python. */
  readonly onWarning?: (warning: Diagnostic) => void;
}

/** The Python projection of one module. Throws an `EmlError` of kind `compile`. */
export function transpile(source: string, options: TranspileOptions = {}): string {
  const extensions = loadExtensions(options.extensions);
  const { grammar } = extensions;
  const python = pythonOf(extensions);
  const { module, diagnostics } = analyze(entrySource(source, options), { grammar });
  if (!module) throw compileError(diagnostics);
  for (const warning of [...diagnostics, ...missingPython(module, python)]) options.onWarning?.(warning);
  return project(module, { python });
}

/** One module in the standard layout. Throws an `EmlError` of kind `compile` for bad syntax. */
export function format(source: string, options: ModuleOptions = {}): string {
  return formatModule(entrySource(source, options).path, source, loadExtensions(options.extensions).grammar);
}
