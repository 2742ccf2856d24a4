/** Sources that a host gives as strings. */
import type { SourceLoader } from '../resolve/executable.js';
import { fileOfModule } from '../resolve/file-names.js';
import { Source } from '../syntax/source.js';
import type { CompileOptions, HostModules } from './options.js';
import { disown, isPromise } from './promises.js';

export const DEFAULT_PATH = 'main.eml';

export function entrySource(source: string, { path = DEFAULT_PATH }: CompileOptions): Source {
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  return new Source(path, source);
}

/** Names each module as a file beside the entry. One of host values has no source, and is put in `found`. */
export function modulesInMemory(
  entryPath: string,
  modules: HostModules,
  found?: Map<string, object>,
): SourceLoader {
  const folder = entryPath.replace(/[^/\\]*$/, '');
  return (name) => {
    const module = moduleNamed(modules, name);
    if (typeof module === 'string') return new Source(folder + fileOfModule(name), module);
    if (module) found?.set(name, module);
    return undefined;
  };
}

/** A function that looks in a plain object finds `constructor` and `__proto__` there, which are no modules. */
export function moduleNamed(modules: HostModules, name: string): string | object | undefined {
  const module = lookUp(modules, name);
  if (isPromise(module)) {
    disown(module);
    throw new TypeError(`modules gave a promise for '${name}'; load it beforehand, or use spawn`);
  }
  if (typeof module === 'string') return module;
  return typeof module === 'object' && module !== null && module !== Object.prototype ? module : undefined;
}

function lookUp(modules: HostModules, name: string): unknown {
  if (typeof modules === 'function') return modules(name);
  if (modules instanceof Map) return modules.get(name);
  return Object.hasOwn(modules, name) ? (modules as Record<string, unknown>)[name] : undefined;
}
