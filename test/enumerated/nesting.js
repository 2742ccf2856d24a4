/** One expression as an operand of another. */
import { operandsOf, withOperands } from './cases.js';

/** A matrix is made only of numbers, and meets only numbers. */
const MATRIX = /<M>|\^T/;

/** A matrix does not support one. */
const SLICE_WITH_STEP = /\[«\w»:«\w»:/;

const EAGER_COMPREHENSION = /[[{]‹/;

const marked = (operand, canYield) => (canYield ? `«${operand}»` : `‹${operand}›`);

/** The template with the child, and its operands, in that position. */
export function nested(parent, position, child) {
  return withOperands(parent, (operand, index, canYield) => {
    if (index !== position) return marked(operand === 'a' && MATRIX.test(child) ? '1' : operand, canYield);
    return `(${withOperands(child, (inner, _, innerCanYield) => marked(inner, canYield && innerCanYield))})`;
  });
}

/** Whether Python compiles it, and eml-ts has it. */
export function canNest(parent, position, child) {
  const { canYield, isIterated } = operandsOf(parent)[position];
  if (MATRIX.test(parent)) return MATRIX.test(child);
  if (MATRIX.test(child) && position === 0 && SLICE_WITH_STEP.test(parent)) return false;
  if (child.includes(':=')) return !isIterated;
  if (child.includes('await')) return canYield || EAGER_COMPREHENSION.test(parent);
  return canYield || !child.includes('yield');
}
