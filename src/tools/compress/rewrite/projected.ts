/** Recognises what the projection writes for EML's own forms: matrices, `@cold`, `@hot` and temporal loops. */
import { TEMPORAL_LOOP, TEMPORAL_PREAMBLE } from '../../../projection/preambles.js';
import type { Context } from '../program.js';
import type { Block, Decorator } from '../tree.js';
import { isName, rewrite, rewriteStatements } from '../walk.js';
import { withoutImport } from './imported.js';

export const HOT_COMMENT = '# @hot: dynamic state — not cached';

export function restoreProjected(body: Block, context: Context): Block {
  return [temporalLoops, matrices, cachedFunctions].reduce(
    (result, restore) => restore(result, context),
    body,
  );
}

function temporalLoops(body: Block, { module }: Context): Block {
  const start = module.source.text.indexOf(TEMPORAL_PREAMBLE);
  if (start < 0) return body;
  const statements = body.statements.filter(
    ({ span }) => span.start < start || span.start >= start + TEMPORAL_PREAMBLE.length,
  );
  return rewrite({ ...body, statements }, (node) => {
    if (node.kind !== 'Decorator' || node.value.kind !== 'Call' || !isName(node.value.callee, TEMPORAL_LOOP))
      return undefined;
    return { kind: 'Marker', span: node.span, word: 'temporal_loop', args: node.value.args };
  });
}

function matrices(body: Block, context: Context): Block {
  return withoutImport('numpy', body, context, (result, memberOf) =>
    rewrite(result, (node) => {
      if (node.kind !== 'Call' || node.args.length !== 1) return undefined;
      const [operand] = node.args;
      const member =
        operand.kind === 'Keyword' || operand.kind === 'Starred' ? undefined : memberOf(node.callee);
      if (member !== 'array' && member !== 'transpose') return undefined;
      return { kind: member === 'array' ? 'Matrix' : 'Transpose', span: node.span, operand };
    }),
  );
}

/** `@cold` is ignored on a method and on an `async def`. */
function cachedFunctions(body: Block, context: Context): Block {
  if (
    !context.standard &&
    context.program.mentions('cache_info', 'cache_clear', 'cache_parameters', '__wrapped__')
  )
    return body;
  return withoutImport('functools', body, context, (result, memberOf) =>
    rewriteStatements(result, (node, owner) => {
      if (node.kind !== 'Def' || node.isAsync || owner === 'Class') return undefined;
      const decorators = node.decorators.map((each): Decorator => {
        const isCache = each.kind === 'Decorator' && memberOf(each.value) === 'cache';
        return isCache ? { kind: 'Marker', span: each.span, word: 'cold' } : each;
      });
      return [{ ...node, decorators }];
    }),
  );
}
