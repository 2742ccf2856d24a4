/** Drops what serves only annotations, which Python 3.14 does not evaluate until they are asked for. */
import type { Context } from '../program.js';
import { findVariables, type Variables } from '../scopes.js';
import type { Block, Statement } from '../tree.js';
import { isName, plainText, rewriteStatements } from '../walk.js';
import { dropTypeArguments, refuseTypeArguments } from './generics.js';
import { Typing } from './typing.js';

export function dropAnnotations(body: Block, context: Context): Block {
  refuseObserved(context);
  let result = new Typing(dropTypeArguments(body, context), context).withoutHelpers();
  // An alias may be all that uses another.
  for (let before; result !== before;) {
    before = result;
    result = new Typing(result, context).withoutUnused();
  }
  refuseTypeArguments(result, context);
  return rewriteStatements(result, declarations(findVariables(result), context));
}

function refuseObserved({ module, program }: Context): void {
  if (![...program.modules.values()].some(({ file }) => file.annotations.length > 0)) return;
  for (const node of module.nodes) {
    const name = node.kind === 'Name' || node.kind === 'Label' ? node.name : plainText(node);
    if (name === '__annotations__' || name === '__annotate__')
      module.refuse(node, 'the program reads its annotations, and EML has none');
  }
}

/** `x: int` makes `x` local, and `a.b: int` evaluates `a`. */
function declarations(
  variables: Variables,
  { module }: Context,
): (node: Statement) => Statement[] | undefined {
  return (node) => {
    if (node.kind !== 'Declare') return undefined;
    const { target, span } = node;
    if (target.kind === 'Subscript')
      return [target.object, target.index].map((value) => ({ kind: 'Evaluate', span, value }));
    if (target.kind === 'Attribute')
      return isName(target.object, 'self') ? [] : [{ kind: 'Evaluate', span, value: target.object }];
    const variable = target.kind === 'Name' ? variables.get(target) : undefined;
    const isAlias = target.span.start > span.start && !target.parenthesized;
    if (
      variable &&
      variable.reads.length > 0 &&
      (isAlias || (variable.owner === 'Def' && variable.bindings.length === 1))
    )
      module.refuse(node, `the program reads '${variable.name}', which only this declaration binds`);
    return [];
  };
}
