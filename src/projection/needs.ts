/** What has to come before a module's own statements. */
import { namesBoundBy } from '../resolve/bound-names.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import { walk } from '../syntax/walk.js';

/** The Python that stands in for the builtins and modules of extensions. */
export interface PythonSupplements {
  /** By name, the statements that define it. */
  readonly builtins: ReadonlyMap<string, string>;
  /** By name, the source of the module. */
  readonly modules: ReadonlyMap<string, string>;
}

/** Only the supplements that the module uses. */
export interface Needs extends PythonSupplements {
  /** The name to import it under, if it is needed. */
  readonly functools?: string;
  readonly numpy?: string;
}

export function findNeeds(module: ResolvedModule, supplements?: PythonSupplements): Needs {
  const builtins = new Map<string, string>();
  const modules = new Map<string, string>();
  const bound = new Set<string>();
  let usesCache = false;
  let usesMatrices = false;
  walk(module.program, (node) => {
    if (node.kind === 'Function' && module.decorationOf(node).cached) usesCache = true;
    if (node.kind === 'Matrix' || node.kind === 'Transpose') usesMatrices = true;
    if (node.kind === 'Name') copyEntry(node.name, supplements?.builtins, builtins);
    if (node.kind === 'Import') copyEntry(node.module.name, supplements?.modules, modules);
    else for (const { name } of namesBoundBy(node)) bound.add(name);
  });
  return {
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
