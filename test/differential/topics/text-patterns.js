/** The modules `re` and `textwrap`. ../regex/ tries many more patterns; this tries the arguments around them. */
import { probe, SHOW } from '../lines.js';
import { patternOf, subjectOf, templateOf } from '../regex/cases.js';
import { anything } from '../values.js';

const WORDS = `a I it the long words supercalifragilistic well-known a-b re-do-it x-ray-like --flag so--then -- - 12-34 end. why? "no."
  Mr. été 😀😀😀 a_b ---`;
const GAPS = [' ', ' ', ' ', ' ', '  ', '\n', '\t', '', '\n\n', '\r\n', '\xa0', '      '];
const SWITCHES =
  'expand_tabs replace_whitespace fix_sentence_endings break_long_words drop_whitespace break_on_hyphens';

/** Standard EML has few escapes, so other characters are written as they are. */
export const quoted = (text) =>
  `"${text.replace(/["\\\n\r\t]/g, (character) => JSON.stringify(character).slice(1, -1))}"`;

/** Now and then a value of any type stands in for the right one. */
export const mostly = (chance, argument) => (chance.happens(0.04) ? anything(chance) : argument);

function flags(chance) {
  const flag = () => `re.${chance.word('I M S X A U NOFLAG IGNORECASE')}`;
  return chance.oneOf(
    flag,
    () => `${flag()}.__or__(${flag()})`,
    () => `${flag()} + ${chance.between(0, 9)}`,
  );
}

function patterns(chance) {
  const text = (make) => mostly(chance, quoted(make(chance)));
  const small = () => mostly(chance, chance.between(-1, 3));
  const group = () => mostly(chance, chance.word('0 1 2 -1 "g1" True'));
  const found = `re.search(${quoted(`${patternOf(chance)}|`)}, ${quoted(subjectOf(chance))})`;
  return [
    probe(flags(chance)),
    probe(`re.compile(${text(patternOf)}, ${flags(chance)})`),
    probe(
      `re.${chance.word('match search fullmatch findall finditer split')}(${text(patternOf)}, ${text(subjectOf)})`,
    ),
    probe(
      `re.${chance.word('sub subn')}(${text(patternOf)}, ${text(templateOf)}, ${text(subjectOf)}, ${small()})`,
    ),
    probe(
      `re.compile(${text(patternOf)}).${chance.word('match search findall')}(${text(subjectOf)}, ${small()}, ${small()})`,
    ),
    probe(
      `${found}.${chance.word('group start end span groups groupdict')}(${chance.some(0, 2, group).join(', ')})`,
    ),
  ];
}

function prose(chance) {
  const words = chance.some(0, 12, () => chance.word(WORDS) + chance.pick(GAPS));
  return mostly(chance, quoted(chance.maybe(0.3, chance.pick(GAPS)) + words.join('')));
}

function wrapping(chance) {
  const width = () => (chance.happens(0.05) ? chance.word('0 7.5 8.0 None') : chance.between(1, 24));
  const option = () =>
    chance.oneOf(
      () => `${chance.word('True False False 0 1')} => wrapper.${chance.word(SWITCHES)}`,
      () => `${chance.word('True False False 0 1')} => wrapper.${chance.word(SWITCHES)}`,
      () =>
        `${quoted(chance.pick(['', '  ', '* ', '😀', '>>>>>> ', '...', ' ~']))} => wrapper.${chance.word('initial_indent subsequent_indent placeholder')}`,
      () => `${chance.between(0, 4)} => wrapper.${chance.word('max_lines max_lines tabsize')}`,
    );
  const line = () =>
    chance.pick(['', ' ', '  ', '    ', '\t', '  \t']) + chance.pick(['', 'a', 'b c', '\r', '\f', '\xa0d']);
  const lines = () => mostly(chance, quoted(chance.some(0, 4, line).join('\n')));
  return [
    probe(`textwrap.${chance.word('wrap fill shorten')}(${prose(chance)}, ${width()})`),
    probe(`textwrap.dedent(${lines()})`),
    probe(
      `textwrap.indent(${lines()}, "> "${chance.maybe(0.3, `, ${chance.word('len None str.isspace')}`)})`,
    ),
    `textwrap.TextWrapper(${width()}) => wrapper`,
    // With no room after an indent, CPython can loop for ever.
    'if isinstance(wrapper.width, (int, float)) and 0 < wrapper.width and wrapper.width < 8:',
    '    wrapper.width + 7 => wrapper.width',
    chance.some(2, 5, () => [option(), probe(`wrapper.${chance.word('wrap wrap fill')}(${prose(chance)})`)]),
  ];
}

export function textPatterns(chance) {
  return ['import re', 'import textwrap', SHOW, patterns(chance), wrapping(chance)];
}
