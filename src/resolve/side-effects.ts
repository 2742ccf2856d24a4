/** Warns of `@cold` functions whose effects the cache would swallow on every call but the first. */
import type * as ast from '../syntax/ast.js';
import type { Finding } from '../syntax/problem.js';
import { forEachChild } from '../syntax/walk.js';
import type { ResolvedModule } from './resolved.js';

type Definition = ast.FunctionDefinition;

const BUILTIN_EFFECTS: ReadonlyMap<string, string> = new Map([
  ['print', 'prints'],
  ['input', 'reads input'],
]);
const IMPURE_MODULES = ['time', 'random'];

export function checkColdFunctions(
  functions: readonly Definition[],
  module: ResolvedModule,
  problems: Finding[],
): void {
  const cold = functions.filter((node) => module.decorationOf(node).temperature === 'cold');
  if (cold.length === 0) return;
  const effects = findEffects(functions, module);
  for (const node of cold) {
    const effect = effects.get(node);
    if (!effect) continue;
    const how = effect.through ? `, through '${effect.through}'` : '';
    problems.push({
      span: node.name.span,
      code: 'W_COLD_SIDE_EFFECT',
      message: `the @cold function '${node.name.name}' ${effect.action}${how}`,
      hint: 'A repeated call is answered from the cache and skips that. Remove @cold if it must happen each time.',
    });
  }
}

interface Effect {
  readonly action: string;
  /** The function that is called, where the effect is not a direct one. */
  readonly through?: string;
}

/** Finds the direct effects, then spreads them from each function to its callers. */
function findEffects(functions: readonly Definition[], module: ResolvedModule): Map<Definition, Effect> {
  const effects = new Map<Definition, Effect>();
  const callers = new Map(functions.map((node) => [node, new Set<Definition>()]));
  for (const caller of functions) {
    const visit = (node: ast.AnyNode): void => {
      if (node.kind === 'Function' || node.kind === 'Lambda') return;
      const action = directEffect(node, module);
      if (action && !effects.has(caller)) effects.set(caller, { action });
      for (const callee of calledBy(node, module)) callers.get(callee)?.add(caller);
      forEachChild(node, visit);
    };
    caller.body.forEach(visit);
  }
  // Iterating a Map reaches the entries that are added on the way.
  for (const [callee, { action }] of effects) {
    for (const caller of callers.get(callee) ?? []) {
      if (!effects.has(caller)) effects.set(caller, { action, through: callee.name.name });
    }
  }
  return effects;
}

function directEffect(node: ast.AnyNode, module: ResolvedModule): string | undefined {
  if (node.kind === 'Output') return 'prints';
  if (node.kind === 'Name' && IMPURE_MODULES.includes(node.name)) {
    return module.definitionsOf(node).some(({ kind }) => kind === 'Import')
      ? `uses '${node.name}'`
      : undefined;
  }
  if (node.kind !== 'Call' || node.callee.kind !== 'Name') return undefined;
  if (module.definitionsOf(node.callee).length === 0) return BUILTIN_EFFECTS.get(node.callee.name);
  const hot = calledBy(node, module).find((callee) => module.decorationOf(callee).temperature === 'hot');
  return hot && `calls the @hot function '${hot.name.name}'`;
}

function calledBy(node: ast.AnyNode, module: ResolvedModule): Definition[] {
  if (node.kind !== 'Call' || node.callee.kind !== 'Name') return [];
  return module.definitionsOf(node.callee).filter((definition) => definition.kind === 'Function');
}
