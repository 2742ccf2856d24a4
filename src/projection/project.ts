import type { ResolvedModule } from '../resolve/resolved.js';
import { findNeeds, type Needs, type PythonSupplements } from './needs.js';
import { IMPORT_PREAMBLE, TEMPORAL_PREAMBLE } from './preambles.js';
import { StatementWriter } from './statements.js';

export interface ProjectOptions {
  /** The Python for what extensions supply. Only what the module uses is written. */
  readonly python?: PythonSupplements;
}

/** The Python program that says what the module means. */
export function project(module: ResolvedModule, { python }: ProjectOptions = {}): string {
  const needs = findNeeds(module, python);
  const sections = [
    imports(needs),
    module.usesTemporalLoops ? TEMPORAL_PREAMBLE : '',
    needs.modules.size > 0 ? IMPORT_PREAMBLE : '',
    ...new Set(needs.builtins.values()),
    Array.from(needs.hiddenBuiltins, ([name, alias]) => `${alias} = ${name}`).join('\n'),
    new StatementWriter(module, needs).writeProgram(),
  ];
  return sections
    .filter(Boolean)
    .map((section) => `${section.trimEnd()}\n`)
    .join('\n');
}

function imports({ functools, numpy }: Needs): string {
  const lines = [
    functools && (functools === 'functools' ? 'import functools' : `import functools as ${functools}`),
    numpy && `import numpy as ${numpy}`,
  ];
  return lines.filter(Boolean).join('\n');
}
