import { compileProgram, type SourceLoader } from '../resolve/executable.js';
import type { ExtensionSet } from '../extensions/load.js';
import { sourceOfModule } from '../extensions/supplies.js';
import type { Source } from '../syntax/source.js';

/** As `compileProgram`, with the extensions' syntax and with their EML modules behind the project's own. */
export function compileWith(
  entry: Source,
  load: SourceLoader,
  extensions: ExtensionSet,
  declared?: Iterable<string>,
): ReturnType<typeof compileProgram> {
  return compileProgram(entry, (name) => load(name) ?? sourceOfModule(extensions.modules, name), {
    grammar: extensions.grammar,
    declared,
  });
}
