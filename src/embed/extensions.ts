import { compileProgram, type SourceLoader } from '../resolve/executable.js';
import type { ExtensionSet } from '../extensions/load.js';
import { Source } from '../syntax/source.js';

/** As `compileProgram`, with the extensions' syntax and with their EML modules behind the project's own. */
export function compileWith(
  entry: Source,
  load: SourceLoader,
  extensions: ExtensionSet,
  declared?: Iterable<string>,
): ReturnType<typeof compileProgram> {
  const supplied: SourceLoader = (name) => {
    const module = extensions.modules.get(name);
    return module && 'source' in module ? new Source(`${name}.eml`, module.source) : undefined;
  };
  return compileProgram(entry, (name) => load(name) ?? supplied(name), {
    grammar: extensions.grammar,
    declared,
  });
}
