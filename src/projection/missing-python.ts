import type { ResolvedModule } from '../resolve/resolved.js';
import type * as ast from '../syntax/ast.js';
import { diagnostic, type Diagnostic } from '../syntax/diagnostic.js';
import { moduleNameOf } from '../syntax/forms.js';
import { walk } from '../syntax/walk.js';
import type { PythonSupplements } from './needs.js';

/** Warns, at its first use, of each builtin and module of an extension that the projection will lack. */
export function missingPython(module: ResolvedModule, { lacking }: PythonSupplements): Diagnostic[] {
  const firstUses = new Map<string, ast.AnyNode>();
  const use = (what: string, node: ast.AnyNode): void => {
    if (!firstUses.has(what)) firstUses.set(what, node);
  };
  walk(module.program, (node) => {
    if (node.kind === 'Name' && lacking.builtins.has(node.name) && module.definitionsOf(node).length === 0) {
      use(`builtin '${node.name}'`, node);
    }
    if ((node.kind === 'Import' || node.kind === 'FromImport') && lacking.modules.has(moduleNameOf(node))) {
      use(`module '${moduleNameOf(node)}'`, node);
    }
  });
  return Array.from(firstUses, ([what, { span }]) => {
    const message = `the ${what} has no Python, so the projection will not run`;
    const hint = "In its extension, give it a 'python', or write it as EML 'source'.";
    return diagnostic(module.source, span, 'W_NO_PYTHON', message, hint);
  });
}
