import type * as ast from '../syntax/ast.js';
import type { Finding } from '../syntax/problem.js';
import { forEachChild } from '../syntax/walk.js';
import type { ResolvedModule } from './resolved.js';
import { closestName, didYouMean } from './spelling.js';

/** The names that exist without a definition. The library knows them, and it is a later layer. */
export interface Predefined {
  isPredefined(name: string): boolean;
  /** Those that are worth suggesting. */
  readonly predefinedNames: Iterable<string>;
}

const IMPLICIT_NAMES = ['__name__', '__doc__', '__file__', '__module__', '__qualname__', '__class__'];
export const TEMPORAL_NAMES = ['run_temporal', 'temporal_wait', 'TemporalTimeout'];

/** Each suggestion looks at every name in the module, so only this many are made. */
const MAX_SUGGESTIONS = 50;

export function undefinedNames(
  module: ResolvedModule,
  predefined: Predefined,
  explained: ReadonlySet<ast.Name>,
): Finding[] {
  const implicit = [...IMPLICIT_NAMES, ...(module.usesTemporalLoops ? TEMPORAL_NAMES : [])];
  const used = new Set<string>();
  const missing: ast.Name[] = [];
  for (const node of evaluatedNames(module)) {
    const { name } = node;
    const isDefined =
      module.definitionsOf(node).length > 0 ||
      module.declaredNames.has(name) ||
      implicit.includes(name) ||
      predefined.isPredefined(name);
    if (isDefined) used.add(name);
    else if (!explained.has(node)) missing.push(node);
  }
  // Of two suggestions that are as near, the first wins, and the program's own name is the likelier.
  const known = new Set([...used, ...predefined.predefinedNames, 'True', 'False', 'None']);
  return missing.map(({ name, span }, index) => ({
    span,
    code: 'W_UNDEFINED_NAME',
    message: `'${name}' is not defined`,
    hint: index < MAX_SUGGESTIONS ? suggest(name, known) : undefined,
  }));
}

/** Every name that the program wrote, but those in the arguments of ignored decorators. */
export function evaluatedNames(module: ResolvedModule): ast.Name[] {
  const names: ast.Name[] = [];
  const visit = (node: ast.AnyNode): void => {
    if (node.kind === 'Name' && !node.fresh && !node.builtin) names.push(node);
    if (node.kind === 'Function') Object.values(module.decorationOf(node).temporal ?? {}).forEach(visit);
    if (node.kind !== 'Decorator' || node.expression) forEachChild(node, visit);
  };
  visit(module.program);
  return names;
}

function suggest(name: string, known: ReadonlySet<string>): string | undefined {
  if (known.has(name)) return `The '${name}' in this module belongs to another scope.`;
  if (TEMPORAL_NAMES.includes(name)) return 'Only a module that uses @temporal_loop has it.';
  const closest = name === 'null' || name === 'nil' ? 'None' : closestName(name, known);
  return closest && didYouMean(closest);
}
