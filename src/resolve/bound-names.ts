import type * as ast from '../syntax/ast.js';
import { clausesOf, managersOf } from '../syntax/forms.js';

const NONE = [] as const;

/** The names that a target binds. An index or an attribute binds none. */
export function namesIn(target: ast.Target | ast.StarredTarget | undefined): readonly ast.Name[] {
  if (target?.kind === 'Name') return [target];
  if (target?.kind === 'Starred') return namesIn(target.value);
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
    case 'NamedExpression':
      return namesIn(node.target);
    case 'ListComprehension':
    case 'SetComprehension':
    case 'DictComprehension':
    case 'GeneratorExpression':
      return clausesOf(node).flatMap(({ target }) => namesIn(target));
    case 'Delete':
      return node.targets.flatMap(namesIn);
    case 'With':
      return managersOf(node).flatMap(({ alias }) => namesIn(alias));
    case 'Handler':
      return namesIn(node.alias);
    case 'Import':
      return [node.alias ?? node.module];
    case 'FromImport':
      return node.names.map(({ variable }) => variable);
    case 'Lambda':
      return node.parameters;
    case 'Function':
      return [node.name, ...node.parameters];
    case 'Class':
      return [node.name];
    default:
      return NONE;
  }
}
