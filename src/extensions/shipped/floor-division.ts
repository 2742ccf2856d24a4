import type { Extension } from '../extension.js';

/** `a // b`, as in Python. */
export const floorDivision: Extension = {
  name: 'floor-division',
  infix: [{ operator: '//', precedence: 'product', expand: (a, b, build) => build.binary(a, '//', b) }],
};
