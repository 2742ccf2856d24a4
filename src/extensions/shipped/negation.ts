import type { Extension } from '../extension.js';

/** `-x` on any expression, and `a not in b`. */
export const negation: Extension = {
  name: 'negation',
  prefix: [{ operator: '-', precedence: 'sign', expand: (operand, build) => build.unary('-', operand) }],
  infix: [
    {
      operator: 'not in',
      precedence: 'membership',
      associativity: 'none',
      expand: (item, container, build) => build.unary('not', build.binary(item, 'in', container)),
    },
  ],
};
