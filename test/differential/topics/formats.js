/** The three kinds of formatting, with every flag. */
import { probe, SHOW } from '../lines.js';
import { anything, float, int, number, str } from '../values.js';

/** A value, and the presentation types that suit it. */
function subject(chance) {
  return chance.oneOf(
    () => ({ value: int(chance), types: 'd d x X o b n e f g %' }),
    () => ({ value: float(chance), types: 'e E f f F g G n %' }),
    () => ({ value: number(chance), types: 'd f g s' }),
    () => ({ value: str(chance), types: 's' }),
    () => ({ value: anything(chance), types: 's d f c q' }),
  );
}

function spec(chance, types) {
  return [
    chance.maybe(0.4, chance.maybe(0.5, chance.pick([...'*0 é😀<'])) + chance.word('< > ^ =')),
    chance.maybe(0.25, chance.pick([...'+- '])),
    chance.maybe(0.05, 'z'),
    chance.maybe(0.15, '#'),
    chance.maybe(0.2, '0'),
    chance.maybe(0.6, chance.between(1, 24)),
    chance.maybe(0.2, chance.word(', _')),
    chance.maybe(0.35, `.${chance.between(0, 20)}${chance.maybe(0.1, chance.word(', _'))}`),
    chance.maybe(0.7, chance.word(types)),
  ].join('');
}

function format(chance) {
  const { value, types } = subject(chance);
  return `format(${value}, "${spec(chance, types)}")`;
}

function template(chance) {
  const subjects = chance.some(1, 3, () => subject(chance));
  const isNumbered = chance.happens(0.4);
  const fields = subjects.map(({ types }, index) => {
    const name = (isNumbered ? index : '') + chance.maybe(0.08, chance.word('[0] [a] .real .missing x'));
    const layout = chance.happens(0.1) ? '>{}' : spec(chance, types);
    const field = `{${name}${chance.maybe(0.2, chance.word('!r !s !a !r !x'))}${chance.maybe(0.7, `:${layout}`)}}`;
    return field + chance.maybe(0.3, chance.word('{{ }} 😀 - - - { }'));
  });
  return `"${fields.join('')}".format(${subjects.map(({ value }) => value).join(', ')})`;
}

function directive(chance, key) {
  const flags = chance.some(0, 2, () => chance.pick([...'-+ #0'])).join('');
  const size = chance.maybe(0.5, chance.between(1, 20)) + chance.maybe(0.4, `.${chance.between(0, 18)}`);
  return `%${key}${flags}${size}${chance.word('s s r a d d i u x X o e E f f F g G c % y ld')}`;
}

function percent(chance) {
  const value = () => subject(chance).value;
  return chance.oneOf(
    () => `"${directive(chance, '')}" % ${value()}`,
    () => `"${directive(chance, '')}|%%|${directive(chance, '')}" % (${number(chance)}, ${value()})`,
    () => `"${directive(chance, `(${chance.word('a a a b')})`)}" % {"a": ${value()}}`,
    () => `"%*.*${chance.word('s d f')}" % (${chance.between(-9, 9)}, ${chance.between(-2, 5)}, ${value()})`,
  );
}

export function formats(chance) {
  return [SHOW, chance.some(10, 16, () => probe(chance.pick([format, template, percent])(chance)))];
}
