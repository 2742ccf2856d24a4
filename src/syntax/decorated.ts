import type * as ast from './ast.js';
import { parseFailure } from './problem.js';
import type { Decoratable, RuleContext } from './rules.js';

/**
 * Puts decorators on a definition, from the bottom up. One that an extension has claimed expands the definition as
 * it is so far, and those above go on what then has the definition's name.
 */
export function decorated(
  definition: Decoratable,
  decorators: readonly ast.Decorator[],
  context: RuleContext,
): ast.Block {
  const rules = context.grammar.rules.decorators;
  if (!decorators.some(({ name }) => rules.has(name))) return [{ ...definition, decorators }];
  const isDefinition = (node: ast.Statement): node is Decoratable =>
    (node.kind === 'Function' || node.kind === 'Class') && node.name.name === definition.name.name;
  return decorators.reduceRight<ast.Block>(
    (block, decorator) => {
      const current = block.findLast(isDefinition);
      if (!current)
        throw parseFailure(decorator.span, 'the decorator below leaves no definition for this one');
      const expansion = rules.get(decorator.name)?.(current, decorator, context) ?? [
        withDecorator(current, decorator),
      ];
      return block.flatMap((node) => (node === current ? expansion : node));
    },
    [definition],
  );
}

/** The decorator goes on top. */
export function withDecorator<Node extends Decoratable>(definition: Node, decorator: ast.Decorator): Node {
  return { ...definition, decorators: [decorator, ...(definition.decorators ?? [])] };
}
