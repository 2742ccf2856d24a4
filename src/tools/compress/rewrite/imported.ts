import type { Context } from '../program.js';
import { findVariables } from '../scopes.js';
import type { Block, Expression, Name, Node } from '../tree.js';
import { nodesIn } from '../walk.js';

/** The member of a module that an expression names, as `module.member` or as what `from` imported. */
export type MemberOf = (node: Expression) => string | undefined;

/** Lets `replace` rewrite the uses of a module of Python's, and drops the imports of it that are left with none. */
export function withoutImport(
  module: string,
  body: Block,
  { program }: Context,
  replace: (body: Block, memberOf: MemberOf) => Block,
): Block {
  const imports = body.statements.flatMap((node): [Name, string][] => {
    if (node.kind === 'Import') return node.module === module ? [[node.target, '']] : [];
    return node.kind === 'ImportFrom' && node.module === module
      ? node.members.map(({ target, label }) => [target, label.name])
      : [];
  });
  if (imports.length === 0 || program.hasModule(module)) return body;
  const variables = findVariables(body);
  const readsOf = (target: Name): readonly Name[] =>
    variables.get(target)?.bindings.length === 1 ? (variables.get(target)?.reads ?? []) : [];
  const members = new Map<Node, string>(
    imports.flatMap(([target, member]) => readsOf(target).map((read) => [read, member] as const)),
  );
  const result = replace(body, (node) =>
    node.kind === 'Attribute' && members.get(node.object) === '' ? node.label.name : members.get(node),
  );
  const left = new Set(nodesIn(result));
  const isSpent = ({ target }: { target: Name }): boolean =>
    imports.some(([each]) => each === target) &&
    readsOf(target).length > 0 &&
    !readsOf(target).some((read) => left.has(read));
  const statements = result.statements.flatMap((node) => {
    if (node.kind !== 'ImportFrom' || !node.members.some(isSpent))
      return node.kind === 'Import' && isSpent(node) ? [] : [node];
    const rest = node.members.filter((member) => !isSpent(member));
    return rest.length > 0 ? [{ ...node, members: rest }] : [];
  });
  return { ...result, statements };
}
