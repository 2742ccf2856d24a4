/** The variables that can be named at a place, for text that is not in the tree yet. */
import { namesBoundBy } from '../../resolve/bound-names.js';
import type * as ast from '../../syntax/ast.js';
import { forEachChild } from '../../syntax/walk.js';
import type { AnalyzedModule } from '../analysis/module.js';

const SCOPES: readonly ast.AnyNode['kind'][] = [
  'Function',
  'Class',
  'Lambda',
  'Comprehension',
  'Sum',
  'ListComprehension',
  'SetComprehension',
  'DictComprehension',
  'GeneratorExpression',
];

/** A mention of each, by its name, with those of the innermost scope first. */
export function variablesAt(module: AnalyzedModule, offset: number): Map<string, ast.Name> {
  const around = module
    .all(...SCOPES)
    .filter(({ span }) => span.start <= offset && offset <= span.end)
    .sort((a, b) => b.span.start - a.span.start)
    // What a class's body defines is not visible from the scopes inside it.
    .filter(({ kind }, index) => kind !== 'Class' || index === 0);
  const variables = new Map<string, ast.Name>();
  for (const name of [...around.flatMap(namesBoundIn), ...module.globals.values()]) {
    if (!variables.has(name.name) && !name.fresh) variables.set(name.name, name);
  }
  return variables;
}

function namesBoundIn(scope: ast.AnyNode): ast.Name[] {
  const ownName = (node: ast.AnyNode): ast.Name[] =>
    node.kind === 'Function' || node.kind === 'Class' ? [node.name] : [];
  const names = namesBoundBy(scope).slice(ownName(scope).length);
  const visit = (node: ast.AnyNode): void => {
    const isScope = SCOPES.includes(node.kind);
    names.push(...(isScope ? ownName(node) : namesBoundBy(node)));
    if (!isScope) forEachChild(node, visit);
  };
  forEachChild(scope, visit);
  return names;
}

/** The place where the variable that this name mentions is first given a value. */
export function declarationOf({ resolved }: AnalyzedModule, name: ast.Name): ast.Name | undefined {
  const definitions = resolved.definitionsOf(name);
  const first = definitions.at(0);
  if (!first || first.kind === 'Name') return first;
  return namesBoundBy(first).find((bound) => resolved.definitionsOf(bound) === definitions);
}
