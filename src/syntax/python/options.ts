/** What each dialect option adds to the grammar's tables. The standard rules ask for the rest by the option's name. */
import type { DialectOption } from '../dialect.js';
import { arithmetic, comparison, sign } from '../operators.js';
import { PRECEDENCE, type InfixRule, type Rules } from '../rules.js';
import { readLambda } from './expressions.js';
import { F_STRING } from './f-strings.js';
import { readFromImport, readImport } from './imports.js';
import { outerNames } from './statements.js';
import { readDelete, readTargets } from './targets.js';

/** Tighter than a sign, so that `-x**2` is `-(x**2)`. */
const POWER: InfixRule = {
  spelling: ['**'],
  precedence: PRECEDENCE.sign + 5,
  associativity: 'right',
  expand: (base, exponent, span) => ({ kind: 'Power', span, base, exponent }),
};

const NOT_IN: InfixRule = {
  spelling: ['not', 'in'],
  precedence: PRECEDENCE.membership,
  associativity: 'none',
  expand: (item, container, span) => ({
    kind: 'Not',
    span,
    operand: { kind: 'Membership', span, item, container },
  }),
};

export const OPTION_RULES: Readonly<Partial<Record<DialectOption, Partial<Rules>>>> = {
  'floor-division': { infix: [arithmetic('//', PRECEDENCE.product)], augmentations: ['//='] },
  negation: { prefix: new Map([['-', sign('-')]]), infix: [NOT_IN] },
  unpacking: { target: readTargets, symbols: ['**'] },
  'f-strings': { literals: [F_STRING] },
  keywords: { symbols: ['**'] },
  lambda: { expressions: new Map([['lambda', { precedence: PRECEDENCE.conditional, read: readLambda }]]) },
  generators: { symbols: ['yield'] },
  slices: { statements: new Map([['del', readDelete]]) },
  operators: {
    infix: [
      POWER,
      comparison('is'),
      comparison('is not'),
      arithmetic('|', 62),
      { ...arithmetic('^', 64), spelling: ['xor'] },
      arithmetic('&', 66),
      arithmetic('<<', 68),
      arithmetic('>>', 68),
    ],
    prefix: new Map([
      ['~', sign('~')],
      ['+', sign('+')],
    ]),
    augmentations: ['**=', '&=', '|=', '<<=', '>>='],
    symbols: [':='],
  },
  scopes: {
    statements: new Map([
      ['global', outerNames('Global')],
      ['nonlocal', outerNames('Nonlocal')],
    ]),
  },
  imports: {
    statements: new Map([
      ['import', readImport],
      ['from', readFromImport],
    ]),
  },
};
