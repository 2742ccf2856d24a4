/** The module `fractions`. */
import { probe, SHOW } from '../../lines.js';
import { argumentsFor, float, int, number, smallInt } from '../../values.js';

const TEXT = '1 0 25 _ . / - + e E 7 ٣';
const FUNCTIONS = 'abs bool float hash int round str math.floor math.ceil math.trunc F';

function fraction(chance) {
  return chance.oneOf(
    () => `F(${smallInt(chance)}, ${chance.between(1, 12)})`,
    () => `F(${int(chance)}, ${int(chance)})`,
    () => `F(${float(chance)})`,
  );
}

function spec(chance) {
  const parts = ['< > ^ = *< 0= 0>', '+ -', 'z', '#', '0', '1 8 14', ', _'].map((words) =>
    chance.maybe(0.25, chance.word(words)),
  );
  return (
    parts.join('') +
    chance.maybe(0.7, chance.maybe(0.7, chance.word('.0 .1 .3 .12 .5_ .,')) + chance.word('e E f F g G %'))
  );
}

function expression(chance) {
  const operands = [fraction(chance), chance.pick([fraction, fraction, number])(chance)];
  if (chance.happens(0.4)) operands.reverse();
  return chance.oneOf(
    () => operands.join(` ${chance.word('+ - * / // % < <= == != > >=')} `),
    () => `${chance.word('divmod max')}(${operands.join(', ')})`,
    () => `${fraction(chance)} ** ${smallInt(chance)}`,
    () => `${chance.word(FUNCTIONS)}(${fraction(chance)})`,
    () => `round(${fraction(chance)}, ${smallInt(chance)})`,
    () => `${fraction(chance)}.limit_denominator(${int(chance)})`,
    () => `format(${fraction(chance)}, "${spec(chance)}")`,
    () => `F("${chance.some(1, 4, () => chance.word(TEXT)).join(chance.maybe(0.1, ' '))}")`,
    () => `F(${argumentsFor(chance, '?ni')})`,
  );
}

export function fractions(chance) {
  return [
    'import math',
    'from fractions import Fraction as F',
    SHOW,
    chance.some(12, 20, () => probe(expression(chance))),
  ];
}
