/** Cases whose output shows when each operand is evaluated, with a call or a yield in its place. */
import { caseOf, fits, operandsOf, PLACEMENTS, withOperands } from './cases.js';
import { EXPRESSIONS, firsts, FUNCTION_BLOCKS } from './forms.js';
import { canNest, nested } from './nesting.js';

const [ALONE] = PLACEMENTS;
const [FUNCTION] = FUNCTION_BLOCKS;

export const noted = (operand, position) => `note(${position}, ${operand})`;
export const yielded = (operand, position, canYield) =>
  canYield ? `(yield ${noted(operand, position)})` : noted(operand, position);

const casesOf = (codes, isPython, usual = 'numbers') =>
  [...new Set(codes)]
    .filter((code) => fits(FUNCTION, code))
    .map((code) => ({
      ...caseOf(FUNCTION, ALONE, code, usual),
      isPython: isPython || /\byield\b/.test(code),
    }));

/** In each position alone, and in all at once. */
export function inEveryPosition(template, isPython, usual) {
  const only = (write, chosen) => (operand, position, canYield) =>
    position === chosen ? write(operand, position, canYield) : operand;
  const writers = [noted, yielded].flatMap((write) => [
    write,
    ...operandsOf(template).map((_, at) => only(write, at)),
  ]);
  return casesOf(
    writers.map((write) => withOperands(template, write)),
    isPython,
    usual,
  );
}

/** Every kind of expression in every position of this one. */
export function withEveryOperand(parent) {
  return operandsOf(parent.text).flatMap((_, position) =>
    firsts(EXPRESSIONS)
      .filter((child) => canNest(parent.text, position, child.text))
      .flatMap((child) => {
        const template = `return ${nested(parent.text, position, child.text)}`;
        const codes = [noted, yielded].map((write) => withOperands(template, write));
        return casesOf(codes, parent.isPython || child.isPython);
      }),
  );
}
