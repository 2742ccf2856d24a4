/** Expressions with few parentheses, which the projection must group as the evaluator does, run in a loop. */
import { block, guarded } from '../lines.js';
import { largeInt, notableFloat } from '../values.js';

const PRELUDE = `def say(value):
    print("say", value)
    return value
[3, -1, 0, 2.5] => xs`;

/** One method for each level of the grammar, loosest first. Each spends from `size`, so that the text ends. */
export class Writer {
  constructor(chance) {
    this.chance = chance;
    this.size = chance.between(1, 9);
  }

  grows(probability) {
    return this.size > 0 && this.chance.happens(probability) && this.size-- > 0;
  }

  chain(probability, operators, operand) {
    let text = operand();
    while (this.grows(probability)) text += ` ${this.chance.word(operators)} ${operand()}`;
    return text;
  }

  expression() {
    const test = this.chain(0.15, 'and or', () => this.negation());
    return this.grows(0.12) ? `${test} ? ${this.expression()} : ${this.expression()}` : test;
  }

  negation() {
    if (this.grows(0.1)) return `not ${this.negation()}`;
    const left = this.membership();
    return this.grows(0.25)
      ? `${left} ${this.chance.word('< <= == != > >= = ≥ ≠')} ${this.membership()}`
      : left;
  }

  membership() {
    const item = this.chain(0.45, '+ - * / % + - * ×', () => this.power());
    return this.grows(0.08) ? `${item} in ${this.collection()}` : item;
  }

  power() {
    return this.primary() + (this.grows(0.1) ? this.chance.word('^2 ^3 ² ^1') : '');
  }

  collection() {
    return this.chance.oneOf(
      () => 'xs',
      () =>
        `[${this.chance.word('0 1 -2 i')}:${this.chance.pick(['3', '-1', 'i', 'i - 1', 'i + 1 - 1', '(i - 1)', 'i or 2'])}]`,
      () => `(${this.expression()}, 1)`,
      () => `[${this.expression()} for b in xs if ${this.expression()}]`,
    );
  }

  primary() {
    const { chance } = this;
    if (!this.grows(0.3)) return chance.word('a a a b b i i 0 1 2 3 7 -1 -2 +4 0.5 -1.5 1e2 True');
    return chance.oneOf(
      () => `(${this.expression()})`,
      () => `(${this.expression()})`,
      () => `(${this.expression()}).real`,
      () => `say(${this.expression()})`,
      () => `xs[${this.expression()}]`,
      () => `len(${this.collection()})`,
      () => `Σ(${this.expression()}, a in [1:i])`,
    );
  }
}

export const expressions = (chance) => expressionsBy(chance, Writer);

export function expressionsBy(chance, Grammar) {
  const expression = () => new Grammar(chance).expression();
  const statement = () =>
    chance.oneOf(
      () => `${expression()} ^0`,
      () => `${expression()} ^0`,
      () => [block(`if ${expression()}`, '"if" ^0'), block(`elif ${expression()}`, '"elif" ^0')],
      () => block(`while ${expression()}`, '"while" ^0', 'break'),
      () => ['b => c', `c${chance.word('^- ^* ^/ ^% +=')} ${expression()}`, 'c ^0'],
    );
  // Each site meets several types in turn.
  const operands = chance.some(4, 4, () =>
    chance.oneOf(
      () => chance.between(-3, 3),
      () => chance.between(-9, 9),
      () => notableFloat(chance),
      () => largeInt(chance),
    ),
  );
  const turn = ['operands[i] => a', 'operands[i - 1] => b', chance.some(5, 9, () => guarded(statement()))];
  return [PRELUDE, `[${operands.join(', ')}] => operands`, block('for i in [0:3]', turn)];
}
