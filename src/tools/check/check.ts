/** Everything that can be said against a program without running it. */
import { importsIn, type SourceLoader } from '../../resolve/executable.js';
import type { ExtensionSet } from '../../extensions/load.js';
import { library } from '../../modules/index.js';
import { analyze } from '../../resolve/analyze.js';
import { findTraps } from '../../resolve/traps.js';
import type { Predefined } from '../../resolve/undefined-names.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import type { Source } from '../../syntax/source.js';

/**
 * The errors, warnings and traps of the entry and of every module that it can import, each module's in the
 * order of its text. `globals` are the names that the host gives the entry.
 */
export function checkProgram(
  entry: Source,
  load: SourceLoader,
  extensions: ExtensionSet,
  globals: readonly string[] = [],
): Diagnostic[] {
  const wanted = new Set<string>();
  const checkModule = (source: Source, given: readonly string[]): Diagnostic[] => {
    const { tree, diagnostics } = analyze(source, {
      grammar: extensions.grammar,
      lint: (module) => findTraps(module, predefined([...given, ...extensions.builtins.keys()])),
    });
    for (const name of importsIn(tree.body)) wanted.add(name);
    return diagnostics;
  };
  const found = [checkModule(entry, globals)];
  // A set's iterator also visits what is added on the way.
  for (const name of wanted) {
    const source = load(name);
    if (source && source.path !== entry.path) found.push(checkModule(source, []));
  }
  return found.flat();
}

/** A builtin that only Python has is no spelling mistake, but is not worth suggesting either. */
export function predefined(extraNames: readonly string[]): Predefined {
  const names = new Set([...extraNames, ...library.builtins.keys()]);
  return {
    predefinedNames: names,
    isPredefined: (name) => names.has(name) || library.python.hasBuiltin(name),
  };
}
