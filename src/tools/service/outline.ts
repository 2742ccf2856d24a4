/** The functions and classes of a module, with the variables of the module and of its classes. */
import { namesBoundBy } from '../../resolve/bound-names.js';
import type * as ast from '../../syntax/ast.js';
import { blocksOf } from '../../syntax/forms.js';
import type { Document } from './document.js';
import { declarationOf } from './scopes.js';
import type { NameKind, OutlineItem } from './types.js';

type Level = 'module' | 'class' | 'function';

/** Its spans are the host's. */
export function outlineOf(document: Document): OutlineItem[] {
  const { module } = document;
  const item = (
    node: ast.Statement,
    name: ast.Name,
    kind: NameKind,
    children: OutlineItem[] = [],
  ): OutlineItem => ({
    name: name.name,
    kind,
    span: document.toHost(node.span),
    nameSpan: document.toHost(name.span),
    children,
  });
  const itemsIn = (block: ast.Block, level: Level): OutlineItem[] =>
    block.flatMap((node) => {
      if (node.kind === 'Class') return item(node, node.name, 'class', itemsIn(node.body, 'class'));
      if (node.kind === 'Function')
        return item(
          node,
          node.name,
          level === 'class' ? 'method' : 'function',
          itemsIn(node.body, 'function'),
        );
      if (node.kind !== 'Assign' && node.kind !== 'Overlay') return itemsIn(blocksOf(node).flat(), level);
      return (level === 'function' ? [] : namesBoundBy(node))
        .filter((name) => !name.fresh && declarationOf(module, name) === name)
        .map((name) => item(node, name, level === 'class' ? 'field' : 'variable'));
    });
  return itemsIn(module.resolved.program.body, 'module');
}
