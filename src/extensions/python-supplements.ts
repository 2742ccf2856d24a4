/** The builtins and modules of extensions as Python. A run needs none of this, so an app that only runs leaves it out. */
import { missingPython } from '../projection/missing-python.js';
import type { PythonSupplements } from '../projection/needs.js';
import { project, suppliedBuiltin } from '../projection/project.js';
import type { ExtensionSet } from './load.js';
import type { Supply } from './supplies.js';

const known = new WeakMap<ExtensionSet, PythonSupplements>();

/** For `project`. */
export function pythonOf(extensions: ExtensionSet): PythonSupplements {
  let python = known.get(extensions);
  if (!python) known.set(extensions, (python = supplementsOf(extensions.supplies)));
  return python;
}

function supplementsOf(supplies: readonly Supply[]): PythonSupplements {
  const python = {
    builtins: new Map<string, string>(),
    modules: new Map<string, string>(),
    lacking: { builtins: new Set<string>(), modules: new Set<string>() },
  };
  for (const supply of supplies) {
    const { kind, name, program } = supply;
    const text = textOf(supply, python);
    // The Python of a program is no use if what that program uses has none.
    const isWhole = text !== undefined && (!program || missingPython(program.entry, python).length === 0);
    if (text !== undefined) python[kind].set(name, text);
    if (!isWhole) python.lacking[kind].add(name);
  }
  return python;
}

function textOf({ kind, name, program, python }: Supply, earlier: PythonSupplements): string | undefined {
  if (!program) return python;
  const projection = project(program.entry, { python: earlier });
  return kind === 'builtins' ? suppliedBuiltin(name, projection) : projection;
}
