/** Everything that can be said against a program without running it. */
import type { ExtensionSet } from '../../extensions/load.js';
import { library } from '../../modules/index.js';
import { NEED_EVERY_STATEMENT } from '../../resolve/analyze.js';
import type { SourceLoader } from '../../resolve/executable.js';
import { findTraps } from '../../resolve/traps.js';
import type { Predefined } from '../../resolve/undefined-names.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { locate } from '../../syntax/problem.js';
import type { Source } from '../../syntax/source.js';
import { Inference } from '../analysis/inference.js';
import { AnalyzedModule } from '../analysis/module.js';
import { Project } from '../analysis/project.js';
import { wrongArguments } from './arguments.js';
import type { CheckContext } from './context.js';
import { missingAttributes, missingImports } from './missing.js';
import { unboundLocals } from './unbound.js';
import { unsupportedForms } from './unsupported.js';

const CHECKS = [missingImports, missingAttributes, wrongArguments, unsupportedForms, unboundLocals];

export interface ProgramOptions {
  /** The names that the host gives the entry. */
  readonly globals?: readonly string[];
  /** Those that `load` would find, for suggestions. */
  readonly moduleNames?: readonly string[];
}

/** The diagnostics of the entry, and of every module that it can import. */
export function checkProgram(
  entry: Source,
  load: SourceLoader,
  extensions: ExtensionSet,
  { globals, moduleNames = [] }: ProgramOptions = {},
): Diagnostic[] {
  const first = AnalyzedModule.of(entry, extensions.grammar);
  const loadModule = (name: string): AnalyzedModule | undefined => {
    const source = load(name);
    return source && (source.path === entry.path ? first : AnalyzedModule.of(source, extensions.grammar));
  };
  const project = new Project(
    [first],
    { load: loadModule, moduleNames: () => moduleNames },
    extensions,
    globals,
  );
  return project.modules.flatMap((module) => checkModule(module, project));
}

/** The errors, warnings and traps of one module of the project, in the order of its text. */
export function checkModule(module: AnalyzedModule, project: Project): Diagnostic[] {
  const context = { module, inference: new Inference(project, 'sure') };
  const names = predefined([...project.givenNames(module), ...setFromOutside(context)]);
  const traps = findTraps(module.resolved, names).filter(
    ({ code }) => module.isWhole || !NEED_EVERY_STATEMENT.includes(code),
  );
  const faults = locate(
    module.source,
    CHECKS.flatMap((check) => check(context)),
  );
  return [...module.diagnostics, ...traps, ...faults].sort((a, b) => a.span.start - b.span.start);
}

/** The variables that other modules give this one, as in `5 => shop.limit`. */
function setFromOutside({ module, inference }: CheckContext): string[] {
  return inference.project.stores.all().flatMap(({ module: writer, target }) => {
    const owner = inference.of(writer, target.object);
    return owner?.kind === 'module' && owner.module === module ? target.name : [];
  });
}

/** A builtin that only Python has is no spelling mistake, but is not worth suggesting either. */
export function predefined(extraNames: readonly string[]): Predefined {
  const names = new Set([...extraNames, ...library.builtins.keys()]);
  return {
    predefinedNames: names,
    isPredefined: (name) => names.has(name) || library.python.hasBuiltin(name),
  };
}
