import { pythonOf } from '../../src/extensions/python-supplements.js';
import { project } from '../../src/projection/project.js';
import { analyze } from '../../src/resolve/analyze.js';
import { formatDiagnostic } from '../../src/syntax/format-diagnostic.js';
import { Source } from '../../src/syntax/source.js';

export function diagnose(text, options?) {
  return analyze(new Source('test.eml', text), options).diagnostics;
}

/** Each diagnostic as `line:column CODE`. */
export function places(diagnostics) {
  return diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
}

export function resolved(text, options?) {
  const { module, diagnostics } = analyze(new Source('test.eml', text), options);
  if (!module) throw new Error(diagnostics.map((each) => formatDiagnostic(each)).join('\n'));
  return module;
}

/** The projection, without its last newline. */
export function python(text, options?) {
  const supplements = options?.supplies && pythonOf(options);
  return project(resolved(text, options), { python: supplements }).trimEnd();
}

/** Each line one level deeper than the last. */
export function nestedBlocks(depth, innermost = 'pass') {
  const headers = Array.from({ length: depth }, (_, level) => `${' '.repeat(level)}if x:\n`);
  return headers.join('') + ' '.repeat(depth) + innermost;
}
