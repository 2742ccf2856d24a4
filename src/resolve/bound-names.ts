import type * as ast from '../syntax/ast.js';

const NONE = [] as const;

/** The names that a target binds. An index or an attribute binds none. */
export function namesIn(target: ast.Target | ast.Slice | undefined): readonly ast.Name[] {
  if (target?.kind === 'Name') return [target];
  return target?.kind === 'Unpack' ? target.targets.flatMap(namesIn) : NONE;
}

/** The names that this node itself binds, in whichever scope. */
export function namesBoundBy(node: ast.AnyNode): readonly ast.Name[] {
  switch (node.kind) {
    case 'Assign':
    case 'Augment':
    case 'Overlay':
    case 'For':
    case 'Comprehension':
    case 'Sum':
      return namesIn(node.target);
    case 'With':
    case 'Handler':
      return namesIn(node.alias);
    case 'Import':
      return [node.module];
    case 'Function':
      return [node.name, ...node.parameters];
    case 'Class':
      return [node.name];
    default:
      return NONE;
  }
}
