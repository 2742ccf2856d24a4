/** `total += 1` in a function. Assigning makes `total` a local, which has no value yet to add to. */
import type { Definition, ResolvedModule } from '../../resolve/resolved.js';
import type * as ast from '../../syntax/ast.js';
import type { Finding } from '../../syntax/problem.js';
import { forEachChild } from '../../syntax/walk.js';
import { contains } from '../analysis/spans.js';
import { isExpected, type CheckContext } from './context.js';

/** What these hold may never be evaluated, or only later. */
const CONDITIONAL: readonly ast.AnyNode['kind'][] = [
  'Conditional',
  'Logical',
  'ComparisonChain',
  'Lambda',
  'Comprehension',
  'Sum',
  'ListComprehension',
  'SetComprehension',
  'DictComprehension',
  'GeneratorExpression',
];

export function unboundLocals(context: CheckContext): Finding[] {
  const { module } = context;
  return module.all('Augment', 'Assign').flatMap((node): Finding[] => {
    const { target } = node;
    if (target.kind !== 'Name' || module.mayHaveDropped(target.name) || !surelyFails(context, node, target))
      return [];
    if (isExpected(context, node.span, 'UnboundLocalError', 'NameError')) return [];
    const message = `assigning to '${target.name}' makes it local to this function, where it has no value yet`;
    return [{ span: target.span, code: 'W_UNBOUND_LOCAL', message, hint: hintFor(context, target.name) }];
  });
}

function surelyFails({ module }: CheckContext, node: Definition, target: ast.Name): boolean {
  const { resolved } = module;
  const binding = resolved.bindingOf(target);
  const definitions = resolved.definitionsOf(target);
  const isOwn = binding.kind === 'local' || (binding.kind === 'cell' && !binding.free);
  if (!isOwn || definitions[0] !== node || !readsFirst(resolved, node, definitions)) return false;
  if (definitions.every((each) => readsFirst(resolved, each, definitions))) return true;
  // A later definition can still run first: on an earlier turn of a loop, or in an inner function.
  const mayRunFirst = (loop: ast.AnyNode): boolean => contains(loop.span, node.span);
  const isInside = ({ span }: Definition): boolean => contains(node.span, span);
  return (
    binding.kind === 'local' &&
    !module.all('While', 'For').some(mayRunFirst) &&
    !definitions.slice(1).some(isInside)
  );
}

/** Whether the definition needs a value of the variable to give it one. */
function readsFirst(resolved: ResolvedModule, node: Definition, variable: readonly Definition[]): boolean {
  const reads = (part: ast.AnyNode): boolean => {
    if (part.kind === 'Name') return resolved.definitionsOf(part) === variable;
    let found = false;
    if (!CONDITIONAL.includes(part.kind)) forEachChild(part, (child) => (found ||= reads(child)));
    return found;
  };
  return node.kind === 'Augment' || (node.kind === 'Assign' && reads(node.value));
}

function hintFor({ module, inference }: CheckContext, name: string): string {
  const keyword = module.globals.has(name) ? 'global' : 'nonlocal';
  const isOutside = (other: ast.Name): boolean =>
    other.name === name &&
    module.resolved
      .definitionsOf(other)
      .some((each) => !readsFirst(module.resolved, each, module.resolved.definitionsOf(other)));
  if (keyword === 'nonlocal' && !module.all('Name').some(isOutside))
    return `Give it a first value, such as 0 => ${name}.`;
  const declaration = `${keyword} ${name} at the top of the function`;
  return inference.project.extensions.grammar.rules.dialect.has('scopes')
    ? `To change the outer '${name}', write ${declaration}.`
    : `Pass it in and return the new value, or turn on the 'scopes' extension and write ${declaration}.`;
}
