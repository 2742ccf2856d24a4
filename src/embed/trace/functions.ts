/** How a trace describes a function of the program. */
import type { ObservedFunction } from '../../evaluate/observer.js';
import type { Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { signatureOf } from '../../syntax/forms.js';

type FunctionNode = ObservedFunction['node'];

export function nameOf({ node, className }: ObservedFunction): string {
  if (node.kind === 'Lambda') return '<lambda>';
  return className === undefined ? node.name.name : `${className}.${node.name.name}`;
}

/** As they were written, with their stars. */
export function parameterNames(node: FunctionNode): string[] {
  const { positional, keywordOnly, restPositional } = signatureOf(node);
  const named = positional + keywordOnly;
  const starsAt = (index: number): string =>
    index < named ? '' : index === named && restPositional ? '*' : '**';
  return asWritten(
    node,
    node.parameters.map(({ name }, index) => starsAt(index) + name),
  );
}

/** The value of each parameter, but for a method's `self` or `cls`. */
export function shownArguments(
  { node, className, decoration }: ObservedFunction,
  args: readonly Value[],
): Value[] {
  const hasSelf =
    className !== undefined && signatureOf(node).positional > 0 && !decoration.wrappers.some(isStaticMethod);
  return asWritten(node, args).slice(hasSelf ? 1 : 0);
}

function isStaticMethod(wrapper: string | ast.Expression): boolean {
  return typeof wrapper === 'object' && wrapper.kind === 'Name' && wrapper.name === 'staticmethod';
}

/** The tree keeps `*rest` after the keyword-only parameters, and the source before them. */
function asWritten<Item>(node: FunctionNode, items: readonly Item[]): Item[] {
  const { positional, keywordOnly, restPositional } = signatureOf(node);
  const ordered = [...items];
  if (restPositional) ordered.splice(positional, 0, ...ordered.splice(positional + keywordOnly, 1));
  return ordered;
}
