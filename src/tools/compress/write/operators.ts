/** How tightly each form binds, and which extension each operator comes from. */
import { BINARY_LEVEL, LEVEL, UNARY_LEVEL } from '../levels.js';
import type { Expression } from '../tree.js';

const EXTENSIONS: Readonly<Record<string, string>> = {
  '//': 'floor-division',
  'not in': 'negation',
  ...Object.fromEntries(
    ['**', '&', '|', '^', '<<', '>>', '~', 'is', 'is not'].map((operator) => [operator, 'operators']),
  ),
};

export function extensionOf(operator: string): string | undefined {
  return EXTENSIONS[operator];
}

export function levelOf(node: Expression): number {
  switch (node.kind) {
    case 'Yield':
    case 'Walrus':
      return LEVEL.yield;
    case 'Lambda':
      return LEVEL.lambda;
    case 'Conditional':
      return LEVEL.conditional;
    case 'Compare':
      return LEVEL.comparison;
    case 'Binary':
      return BINARY_LEVEL[node.operator];
    case 'Unary':
      return UNARY_LEVEL[node.operator];
    case 'Transpose':
      return LEVEL.power;
    default:
      return LEVEL.primary;
  }
}
