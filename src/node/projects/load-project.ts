import { configuredExtensions } from './extensions.js';
import { entryOf, modulesBeside, readSource } from './files.js';

/** The source of an entry file, and the options that `compile`, `run` and `spawn` need with it. */
export interface LoadedProject {
  readonly source: string;
  readonly path: string;
  /** Reads a module from beside the entry. */
  readonly modules: (name: string) => string | undefined;
  /** Those that its `eml.json` names. */
  readonly extensions: readonly string[];
}

/**
 * Takes a file, or a folder with `main.eml` or `eml/main.eml`. Throws an `InputError` if it cannot be read, and an
 * `EmlError` if it is not text.
 */
export function loadProject(target: string): LoadedProject {
  const path = entryOf(target);
  const load = modulesBeside(path);
  return {
    source: readSource(path).text,
    path,
    modules: (name) => load(name)?.text,
    extensions: configuredExtensions(path),
  };
}
