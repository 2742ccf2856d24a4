/** How tightly Python's operators bind, loosest first. EML has the same order. */
const ORDER = [
  'yield',
  'lambda',
  'conditional',
  'or',
  'and',
  'not',
  'comparison',
  'bitOr',
  'xor',
  'bitAnd',
  'shift',
  'sum',
  'product',
  'sign',
  'power',
  'await',
  'primary',
] as const;

export const LEVEL = Object.fromEntries(ORDER.map((name, level) => [name, level])) as Readonly<
  Record<(typeof ORDER)[number], number>
>;

function at(level: number, ...operators: string[]): Record<string, number> {
  return Object.fromEntries(operators.map((operator) => [operator, level]));
}

export const UNARY_LEVEL: Readonly<Record<string, number>> = {
  ...at(LEVEL.sign, '-', '+', '~'),
  not: LEVEL.not,
  await: LEVEL.await,
};

export const BINARY_LEVEL: Readonly<Record<string, number>> = {
  or: LEVEL.or,
  and: LEVEL.and,
  ...at(LEVEL.comparison, '<', '>', '<=', '>=', '==', '!=', 'in', 'not in', 'is', 'is not'),
  '|': LEVEL.bitOr,
  '^': LEVEL.xor,
  '&': LEVEL.bitAnd,
  ...at(LEVEL.shift, '<<', '>>'),
  ...at(LEVEL.sum, '+', '-'),
  ...at(LEVEL.product, '*', '/', '//', '%', '@'),
  '**': LEVEL.power,
};
