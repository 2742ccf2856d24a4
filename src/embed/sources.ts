/** Sources that a host gives as strings. */
import type { SourceLoader } from '../resolve/executable.js';
import { fileOfModule } from '../resolve/file-names.js';
import { Source } from '../syntax/source.js';
import type { CompileOptions, Modules } from './options.js';

export const DEFAULT_PATH = 'main.eml';

export function entrySource(source: string, { path = DEFAULT_PATH }: CompileOptions): Source {
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  return new Source(path, source);
}

/** Names each module as a file beside the entry. */
export function modulesInMemory(entryPath: string, modules: Modules): SourceLoader {
  const folder = entryPath.replace(/[^/\\]*$/, '');
  return (name) => {
    const text =
      typeof modules === 'function'
        ? modules(name)
        : Object.hasOwn(modules, name)
          ? modules[name]
          : undefined;
    return typeof text === 'string' ? new Source(folder + fileOfModule(name), text) : undefined;
  };
}
