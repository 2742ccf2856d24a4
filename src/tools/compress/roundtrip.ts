/** EML to Python and back, until the Python stops changing. */
import { compileError } from '../../embed/error.js';
import { loadExtensions, type ExtensionSet } from '../../extensions/load.js';
import { pythonOf } from '../../extensions/python-supplements.js';
import { project } from '../../projection/project.js';
import { analyze } from '../../resolve/analyze.js';
import { Source } from '../../syntax/source.js';
import { convert, type ConvertOptions } from './convert.js';

/** The first round may drop the comments that stand for unknown decorators, or fold `range(0, 2 + 1)`. */
const MAX_ROUNDS = 3;

export interface Trip {
  /** The last two projections, which are the same at a fixed point. */
  readonly before: string;
  readonly after: string;
  readonly rounds: number;
}

export function projectionOf(source: Source, extensions: ExtensionSet): string {
  const { module, diagnostics } = analyze(source, extensions);
  if (!module) throw compileError(diagnostics);
  return project(module, { python: pythonOf(extensions) });
}

/** The projection of what a Python module converts to. */
export function throughEml(python: Source, options: ConvertOptions): string {
  const { modules, extensions } = convert(new Map([['__main__', python]]), options);
  return projectionOf(new Source(python.path, modules.get('__main__') ?? ''), loadExtensions(extensions));
}

export function roundtrip(projection: Source, options: ConvertOptions): Trip {
  let before = projection.text;
  for (let rounds = 1; ; rounds++) {
    const after = throughEml(new Source(projection.path, before), options);
    if (after === before || rounds === MAX_ROUNDS) return { before, after, rounds };
    before = after;
  }
}
