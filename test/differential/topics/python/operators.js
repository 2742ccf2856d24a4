/** Python's remaining operators, with few parentheses, and its literals. */
import { block, probe, SHOW } from '../../lines.js';
import { anything, bool, dict, float, int, largeInt, number, set, smallInt, str } from '../../values.js';
import { expressionsBy, Writer } from '../expressions.js';

class PythonWriter extends Writer {
  expression() {
    return this.grows(0.05) ? `(lambda v=${super.expression()}: ${this.expression()})()` : super.expression();
  }

  negation() {
    if (this.grows(0.1)) return `not ${this.negation()}`;
    const chain = this.chain(0.3, '< <= == != > >=', () => this.membership());
    return this.grows(0.08)
      ? `${chain} ${this.chance.pick(['is', 'is not'])} ${this.chance.word('None True')}`
      : chain;
  }

  membership() {
    const item = this.chain(0.5, '+ - * // % & | xor >> /', () => this.power());
    return this.grows(0.08) ? `${item} ${this.chance.pick(['in', 'not in'])} ${this.collection()}` : item;
  }

  power() {
    if (this.grows(0.12)) return `${this.chance.word('- ~ +')}${this.power()}`;
    return this.grows(0.1) ? `${this.primary()} ** ${this.chance.word('2 i 1**2 2^1')}` : super.power();
  }

  primary() {
    return this.grows(0.05) ? `(d := ${this.expression()})` : super.primary();
  }
}

export const precedence = (chance) => expressionsBy(chance, PythonWriter);

const shift = (chance) => chance.pick([smallInt(chance), chance.word('30 31 32 52 53 64 100')]);
const whole = (chance) =>
  chance.pick([int, largeInt, bool, () => chance.word('2147483647 2147483648 4294967295 (-2147483649)')])(
    chance,
  );

/** Operators, and the makers of what usually stands on each side. */
const OPERATIONS = [
  ['& | xor', whole, whole],
  ['<< >>', whole, shift],
  ['//', number, number],
  ['**', whole, (chance) => chance.between(0, 5)],
  ['& | xor -', set, set],
  ['|', dict, dict],
];

export function bitOperators(chance) {
  const trial = (index) => {
    const [operators, left, right] = chance.pick(OPERATIONS);
    const operator = chance.word(operators);
    const isInPlace = operator !== 'xor' && chance.happens(0.4);
    const body = isInPlace
      ? [`a ${operator}= b`, 'return a']
      : `return ${chance.word('a a a -a ~a')} ${operator} b`;
    const odd = () => chance.pick([str, float, set, dict, () => 'None'])(chance);
    return [
      block(`def f${index}(a, b)`, body),
      chance.some(5, 8, () => probe(`f${index}(${left(chance)}, ${right(chance)})`)),
      probe(`f${index}(${odd()}, ${right(chance)})`),
    ];
  };
  return [SHOW, chance.some(3, 4, trial)];
}

const ESCAPES = String.raw`a z \\ \n \t \a \b \f \v \0 \7 \101 \x41 \xe9 \' \" \d % {{`;

export function literals(chance) {
  const digits = (alphabet) =>
    chance.some(1, 4, () => chance.some(1, 5, () => chance.pick([...alphabet])).join('')).join('_');
  const text = (more = '') => chance.some(0, 5, () => chance.word(`${ESCAPES} ${more}`)).join('');
  const field = () => {
    const value = chance.pick([number, number, smallInt, anything])(chance);
    const spec = chance.word('>8 <{width} ^9 +.2f ,d 08.3e _ x .{width}');
    return `{ ${value}${chance.maybe(0.3, chance.word('!r !s !a'))}${chance.maybe(0.6, `:${spec}`)}}`;
  };
  const literal = () =>
    chance.oneOf(
      () => `${chance.word('0x 0X')}${digits('0123456789abcDEF')}`,
      () => chance.pick([`0b${digits('01')}`, `0o${digits('01234567')}`]),
      () => `${digits('123456789')}${chance.pick(['', '.', `.${digits('0159')}`, '.e3', 'e-1_0'])}`,
      () => `"${text(String.raw`\u00e9 \U0001F600 é`)}"`,
      () => `${chance.word('r R b B rb Br')}"${text()}"`,
      () => `${chance.word('f f rf')}"${text()}${field()}${text()}${chance.maybe(0.5, field())}"`,
    );
  return [SHOW, '6 => width', chance.some(15, 25, () => probe(literal()))];
}
