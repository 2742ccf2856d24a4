/** What has to come before a module's own statements. */
import { namesBoundBy } from '../resolve/bound-names.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import { moduleNameOf } from '../syntax/forms.js';
import { walk } from '../syntax/walk.js';

/** The Python that stands in for the builtins and modules of extensions. */
export interface PythonSupplements {
  /** By name, the statements that define it. */
  readonly builtins: ReadonlyMap<string, string>;
  /** By name, the source of the module. */
  readonly modules: ReadonlyMap<string, string>;
  /** The names of those that have no Python, or use one that has none. */
  readonly lacking: { readonly builtins: ReadonlySet<string>; readonly modules: ReadonlySet<string> };
}

/** Only the supplements that the module uses. */
export interface Needs extends Omit<PythonSupplements, 'lacking'> {
  /** The name to import it under, if it is needed. */
  readonly functools?: string;
  readonly numpy?: string;
  /** Another name for each builtin that an extension uses and the program hides. */
  readonly hiddenBuiltins: ReadonlyMap<string, string>;
}

export function findNeeds(module: ResolvedModule, supplements?: PythonSupplements): Needs {
  const builtins = new Map<string, string>();
  const modules = new Map<string, string>();
  const bound = new Set<string>();
  const imported = new Set<string>();
  const pinned = new Set<string>();
  let usesCache = false;
  let usesMatrices = false;
  walk(module.program, (node) => {
    if (node.kind === 'Function' && module.decorationOf(node).cached) usesCache = true;
    if (node.kind === 'Matrix' || node.kind === 'Transpose') usesMatrices = true;
    if (node.kind === 'Name') copyEntry(node.name, supplements?.builtins, builtins);
    if (node.kind === 'Name' && node.builtin) pinned.add(node.name);
    if (node.kind === 'Import' || node.kind === 'FromImport') {
      copyEntry(moduleNameOf(node), supplements?.modules, modules);
    }
    const names = node.kind === 'Import' && !node.alias ? imported : bound;
    for (const { name } of namesBoundBy(node)) names.add(name);
  });
  const hidden = [...pinned].filter((name) => bound.has(name) || imported.has(name));
  return {
    hiddenBuiltins: new Map(hidden.map((name) => [name, unboundName(`_eml_builtin_${name}`, bound)])),
    builtins,
    modules,
    functools: usesCache ? unboundName('functools', bound) : undefined,
    numpy: usesMatrices ? unboundName('np', bound) : undefined,
  };
}

function copyEntry(
  name: string,
  from: ReadonlyMap<string, string> | undefined,
  to: Map<string, string>,
): void {
  const source = from?.get(name);
  if (source !== undefined) to.set(name, source);
}

/** A variable of the program's own named `np` must not break its matrices. */
function unboundName(preferred: string, bound: ReadonlySet<string>): string {
  let name = preferred;
  while (bound.has(name)) name += '_';
  return name;
}
