/** The distributions and keywords of `random`. Floats are compared to nine digits, and the stream exactly. */
import { probe, SHOW } from '../../lines.js';
import { int, smallInt } from '../../values.js';

const PARAMETER_COUNTS = {
  betavariate: 2,
  expovariate: 1,
  gammavariate: 2,
  lognormvariate: 2,
  normalvariate: 2,
  paretovariate: 1,
  triangular: 3,
  vonmisesvariate: 2,
  weibullvariate: 2,
};

function draw(chance) {
  const [name, count] = chance.pick(Object.entries(PARAMETER_COUNTS));
  const weights = () => `[${chance.some(3, 3, () => chance.word('0 1 2 5')).join(', ')}]`;
  return chance.oneOf(
    () =>
      `"%.9g" % random.${name}(${chance.some(count, count, () => chance.word('0 -1 0.3 0.9 1 1.0 2 7.5 40')).join(', ')})`,
    () =>
      `random.binomialvariate(${chance.word('0 1 7 30 400 1000000')}, p=${chance.word('0 0.01 0.3 0.5 0.8 1 2')})`,
    () =>
      `random.choices("abc", ${chance.word('weights cum_weights')}=${chance.pick(['None', weights()])}, k=${smallInt(chance)})`,
    () => `random.sample("abc", counts=${weights()}, k=${smallInt(chance)})`,
    () => `random.randbytes(${smallInt(chance)})`,
  );
}

export function distributions(chance) {
  return [
    'import random',
    SHOW,
    `random.seed(${int(chance)})`,
    chance.some(10, 16, () => probe(draw(chance))),
    probe('random.random()'),
  ];
}
