/** What can be learnt about a source without running it. */
import { project } from '../projection/project.js';
import { analyze } from '../resolve/analyze.js';
import { Source } from '../syntax/source.js';
import { compileError } from './error.js';
import { DEFAULT_PATH, type CompileOptions } from './script.js';

/** The Python projection of one module. Throws an `EmlError` of kind `compile`. */
export function transpile(
  source: string,
  { path = DEFAULT_PATH }: Omit<CompileOptions, 'modules'> = {},
): string {
  const { module, diagnostics } = analyze(new Source(path, source));
  if (!module) throw compileError(diagnostics);
  return project(module);
}
