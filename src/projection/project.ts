import type { ResolvedModule } from '../resolve/resolved.js';
import { findNeeds, type Needs, type PythonSupplements } from './needs.js';
import { IMPORT_PREAMBLE, TEMPORAL_PREAMBLE } from './preambles.js';
import { quote } from './quote.js';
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

/** Python that defines a builtin by running its own module, where a program's names cannot reach it. */
export function suppliedBuiltin(name: string, projection: string): string {
  return [
    `${name} = {"__name__": ${quote(name)}}`,
    `__import__("builtins").exec(${quote(projection)}, ${name})`,
    `${name} = ${name}[${quote(name)}]`,
  ].join('\n');
}

function imports({ functools, numpy }: Needs): string {
  const lines = [
    functools && (functools === 'functools' ? 'import functools' : `import functools as ${functools}`),
    numpy && `import numpy as ${numpy}`,
  ];
  return lines.filter(Boolean).join('\n');
}
