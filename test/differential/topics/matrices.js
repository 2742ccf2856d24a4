/** Matrices of one and two dimensions: how they print, and what they compute. */
import { probe } from '../lines.js';

const SHOW_BOTH = 'def show(value):\n    print(value, repr(value))';

function elementMaker(chance) {
  return chance.pick([
    () => chance.between(-9, 9),
    () => chance.between(-9, 9) * 10 ** chance.between(0, 9) || 0,
    () => (chance.between(-40, 40) / 8).toFixed(3),
    () => `${chance.between(-999, 999) / 7}e${chance.between(-6, 9)}`,
    () => chance.word('True False'),
    () => chance.word('0 1 True 0.5 -0.0 1e400'),
  ]);
}

function matrix(chance, rows, columns) {
  const element = elementMaker(chance);
  const row = () => `[${chance.some(columns, columns, element).join(', ')}]`;
  return `<M>(${rows === 0 ? row() : `[${chance.some(rows, rows, row).join(', ')}]`})`;
}

const USES = `a a^T a^2 a.shape a.tolist() a.sum() len(a) list(a) bool(a) a[0] a[-1] a[5] a[1:] a[(0,0)] (a^T)[0]
  (a>0).dot((b>0)^T) a.dot(1)`;

export function matrices(chance) {
  const step = () => {
    const shape = [chance.between(0, 3), chance.pick([1, 2, 3, 4, 14])];
    const operator = chance.word('+ - * / % < == >=');
    const scalar = `(${elementMaker(chance)()})`;
    const uses = [`a ${operator} b`, `a ${operator} ${scalar}`, `${scalar} ${operator} a`, chance.word(USES)];
    return [
      `${matrix(chance, ...shape)} => a`,
      `${matrix(chance, ...shape)} => b`,
      probe('a'),
      probe(chance.pick(uses)),
    ];
  };
  return [SHOW_BOTH, chance.some(4, 8, step)];
}
