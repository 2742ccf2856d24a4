/** The `global` and `nonlocal` statements that CPython refuses. */
import type { Finding } from '../syntax/problem.js';
import type { Bindings, OuterName } from './bindings.js';

export function checkOuterNames({ outerNames, variables }: Bindings, problems: Finding[]): void {
  for (const outer of outerNames) {
    const { node, keyword } = outer;
    const isUnbound = keyword === 'nonlocal' && variables.get(node)?.binding.kind !== 'cell';
    const fault =
      conflictOf(outer) ?? (isUnbound ? 'is not a variable of any enclosing function' : undefined);
    if (fault) problems.push({ span: node.span, code: 'E_SCOPE', message: `'${node.name}' ${fault}` });
  }
}

function conflictOf({ keyword, earlier }: OuterName): string | undefined {
  const kinds = earlier.definitions.map(({ kind }) => kind);
  if (kinds.includes('Name')) return `is a parameter, so it cannot be ${keyword}`;
  if (earlier.declaration && earlier.declaration !== keyword) return 'cannot be both global and nonlocal';
  // CPython lets an import come first.
  if (kinds.some((kind) => kind !== 'Import' && kind !== 'FromImport')) {
    return `is assigned before its '${keyword}' statement`;
  }
  return earlier.isMentioned && kinds.length === 0 ? `is used before its '${keyword}' statement` : undefined;
}
