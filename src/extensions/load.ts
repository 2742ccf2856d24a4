import type { PythonSupplements } from '../projection/needs.js';
import { project } from '../projection/project.js';
import { analyze } from '../resolve/analyze.js';
import { isError } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import { Grammar, STANDARD_GRAMMAR } from '../syntax/grammar.js';
import { STANDARD_RULES } from '../syntax/operators.js';
import { OPTION_RULES } from '../syntax/python/options.js';
import { mergeRules, type Rules } from '../syntax/rules.js';
import { Source } from '../syntax/source.js';
import { checkClashes, type Contribution } from './clashes.js';
import { ExtensionError } from './extension-error.js';
import type { Extension, ModuleDefinition } from './extension.js';
import { optionsOf, spellingOf } from './shipped.js';
import { rulesOf } from './syntax-rules.js';
import { validateExtension } from './validate.js';

/** Some extensions, checked and merged. It never changes, so one serves any number of modules and runs. */
export interface ExtensionSet {
  /** For `parse` and `analyze`. */
  readonly grammar: Grammar;
  /** JavaScript values, to be converted as host globals are. */
  readonly builtins: ReadonlyMap<string, unknown>;
  readonly modules: ReadonlyMap<string, ModuleDefinition>;
  /** For `project`. */
  readonly python: PythonSupplements;
}

/** Takes names of shipped extensions, and `Extension` objects. Throws an `ExtensionError` if they cannot be used. */
export function loadExtensions(requested: Iterable<string | Extension> = []): ExtensionSet {
  const all = [...new Set(requested)];
  const dialect = new Set(all.flatMap((each) => (typeof each === 'string' ? optionsOf(each) : [])));
  const own = all.filter((each) => typeof each !== 'string').map(validateExtension);
  const contributions = [
    ...Array.from(dialect, (option) => contributionOf(spellingOf(option), OPTION_RULES[option])),
    ...own.map((extension) => contributionOf(extension)),
  ];
  checkClashes(contributions);
  const rules = mergeRules(dialect, [STANDARD_RULES, ...contributions.map((each) => each.rules)]);
  const grammar = all.length === 0 ? STANDARD_GRAMMAR : new Grammar(rules);
  const extensions = contributions.map(({ extension }) => extension);
  const builtins = extensions.flatMap((extension) => Object.entries(extension.builtins ?? {}));
  return {
    grammar,
    builtins: new Map(builtins.map(([name, { value }]) => [name, value])),
    modules: new Map(extensions.flatMap((extension) => Object.entries(extension.modules ?? {}))),
    python: pythonFor(extensions, grammar),
  };
}

function contributionOf(extension: Extension, optionRules: Partial<Rules> = {}): Contribution {
  return { extension, rules: mergeRules(new Set(), [rulesOf(extension), optionRules]), optionRules };
}

/** A module written in EML is projected here, with the builtins and modules that were listed before it. */
function pythonFor(extensions: readonly Extension[], grammar: Grammar): PythonSupplements {
  const python = { builtins: new Map<string, string>(), modules: new Map<string, string>() };
  for (const extension of extensions) {
    for (const [name, builtin] of Object.entries(extension.builtins ?? {})) {
      if (builtin.python !== undefined) python.builtins.set(name, builtin.python);
    }
    for (const [name, module] of Object.entries(extension.modules ?? {})) {
      const text =
        'source' in module
          ? projectModule(extension, new Source(`${name}.eml`, module.source))
          : module.python;
      if (text !== undefined) python.modules.set(name, text);
    }
  }
  return python;

  function projectModule(extension: Extension, source: Source): string {
    const { module, diagnostics } = analyze(source, { grammar });
    if (module) return project(module, { python });
    const errors = diagnostics.filter(isError).map((error) => formatDiagnostic(error));
    throw new ExtensionError(
      `a module of the extension '${extension.name}' does not compile:\n${errors.join('\n')}`,
    );
  }
}
