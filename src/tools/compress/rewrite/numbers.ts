import type { Context } from '../program.js';
import type { Expression } from '../tree.js';
import { isName } from '../walk.js';

const ARITHMETIC_METHODS = 'add sub mul truediv floordiv mod pow lshift rshift and or xor'
  .split(' ')
  .flatMap((name) => [`__${name}__`, `__r${name}__`]);

/** Whether the text shows it to be an int or a float, if no class of the program has a say in arithmetic. */
export function isEvidentNumber(node: Expression, context: Context): boolean {
  if (node.kind === 'Call')
    return ['len', 'ord', 'int', 'float'].some(
      (name) => isName(node.callee, name) && context.module.leavesAlone(name),
    );
  if (node.kind === 'Unary') return node.operator !== 'await' && isEvidentNumber(node.operand, context);
  if (node.kind !== 'Binary') return node.kind === 'Number';
  if (context.program.mentions(...ARITHMETIC_METHODS)) return false;
  if (['**', '<<', '>>', '/', '//'].includes(node.operator)) return true;
  const sides = [node.left, node.right].filter((side) => isEvidentNumber(side, context));
  return sides.length >= (['+', '-', '&', '^'].includes(node.operator) ? 1 : 2);
}
