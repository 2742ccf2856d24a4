/** Patterns, valid or not, with flags, subjects and replacements to try them on. */

const COMMON = [...'aaaabbbcA1 \n'];
const RARE = [...'BCkKsSiI_09-.]\t\r\x1c\xa0éÉßẞſKİıσςΣǅµμ٣²😀𐐀𐐨'];
const CATEGORIES = String.raw`\d \D \w \W \s \S`;
const ESCAPES = String.raw`\n \t \x61 \u00e9 \U0001f600 \141 \0 \. \- \\ \] \é \x1c`;
const ANCHORS = String.raw`^ $ \b \B \A \Z \z`;
const QUANTIFIERS = '* * * + + + ? ? {2} {0} {1} {,2} {1,} {2,} {1,2} {2,3} {,}';
const SCOPED_FLAGS = 'i s m x a u ai -i -s i-m -x';
const FRAGMENTS = String.raw`( ) [ ] { } | * + ? ^ - \ , # (? (?P (?P< (?P= (?< (?<= (?( (?# (?i (?- (?x) (?i) (?a) (?u) (?L) > : = !
  \1 \2 \8 \18 \400 \x \u1 \U0011 \q \N {3,1} {1 {4294967295} g1 1 0 a z-a \d`;
const TEMPLATE_PARTS = String.raw`x - é 😀 \1 \1 \2 \g<0> \g<0> \g<1> \g<g1> \n \\ \- \0 \101`;
const TEMPLATE_FAULTS = String.raw`\ \g \g< \g<> \g<-1> \g<1 \g<é> \g<a-> \q \400 \19`;
const FLAGS = { IGNORECASE: 2, MULTILINE: 8, DOTALL: 16, VERBOSE: 64, ASCII: 256 };

const character = (chance) => chance.pick(chance.happens(0.85) ? COMMON : RARE);

function characterClass(chance) {
  const member = () =>
    chance.oneOf(
      () => character(chance),
      () => character(chance),
      () => chance.word(`${CATEGORIES} ${ESCAPES} \\b`),
      () => chance.word('a-c A-Z a-z 0-9 b-k Z-a à-ÿ α-ω 𐐀-𐐧 \\x00-\\x60'),
    );
  return `[${chance.maybe(0.3, '^')}${chance.some(1, 3, member).join('')}]`;
}

class PatternWriter {
  opened = 0;
  closed = [];

  constructor(chance) {
    this.chance = chance;
  }

  choice(depth) {
    const { chance } = this;
    return chance.some(1, chance.happens(0.35) ? 3 : 1, () => this.sequence(depth)).join('|');
  }

  sequence(depth) {
    return this.chance.some(this.chance.happens(0.1) ? 0 : 1, 3, () => this.item(depth)).join('');
  }

  item(depth) {
    const { chance } = this;
    if (chance.happens(0.1)) return chance.word(ANCHORS);
    const atom = depth > 0 && chance.happens(0.4) ? this.group(depth - 1) : this.simple();
    return atom + chance.maybe(0.45, chance.word(QUANTIFIERS) + chance.pick(['', '', '?', '+']));
  }

  simple() {
    const { chance, closed } = this;
    if (closed.length > 0 && chance.happens(0.2)) return chance.pick(closed).reference;
    if (chance.happens(0.55)) return character(chance);
    return chance.pick([
      '.',
      chance.word(CATEGORIES),
      chance.word(ESCAPES),
      characterClass(chance),
      characterClass(chance),
    ]);
  }

  capture(depth, isNamed) {
    const number = ++this.opened;
    const text = `(${isNamed ? `?P<g${number}>` : ''}${this.choice(depth)})`;
    this.closed.push({
      name: isNamed ? `g${number}` : number,
      reference: isNamed ? `(?P=g${number})` : `\\${number}`,
    });
    return text;
  }

  condition(depth) {
    const { chance, closed } = this;
    const name = closed.length > 0 && chance.happens(0.9) ? chance.pick(closed).name : chance.between(1, 2);
    return `(?(${name})${chance.some(1, 2, () => this.sequence(depth)).join('|')})`;
  }

  group(depth) {
    const { chance } = this;
    const behind = () =>
      chance.happens(0.2) ? this.choice(depth) : chance.some(1, 2, () => this.simple()).join('');
    return chance.oneOf(
      () => this.capture(depth, false),
      () => this.capture(depth, false),
      () => this.capture(depth, true),
      () => `(?:${this.choice(depth)})`,
      () => `(?${chance.word('= ! >')}${this.choice(depth)})`,
      () =>
        chance.happens(0.5)
          ? `(?<${chance.word('= !')}${behind()})`
          : `(?${chance.word(SCOPED_FLAGS)}:${this.choice(depth)})`,
      () => (this.opened > 0 ? this.condition(depth) : this.capture(depth, false)),
    );
  }
}

/** Puts a fragment in, takes a character out, or both. */
function damaged(chance, text) {
  const characters = [...text];
  characters.splice(
    chance.between(0, characters.length),
    chance.between(0, 1),
    chance.maybe(0.8, chance.word(FRAGMENTS)),
  );
  return characters.join('');
}

export function patternOf(chance) {
  if (chance.happens(0.05)) return chance.some(1, 5, () => chance.word(FRAGMENTS)).join('');
  const pattern =
    chance.maybe(0.08, `(?${chance.word('i m s x a im')})`) +
    new PatternWriter(chance).choice(chance.between(0, 3));
  return chance.happens(0.15) ? damaged(chance, pattern) : pattern;
}

export const subjectOf = (chance) => chance.some(0, 10, () => character(chance)).join('');

export const templateOf = (chance) =>
  chance.some(0, 3, () => chance.word(chance.happens(0.05) ? TEMPLATE_FAULTS : TEMPLATE_PARTS)).join('');

/** The arguments of `examine` in driver.eml. */
export function caseOf(chance) {
  const flags = Object.values(FLAGS).reduce((all, flag) => all + (chance.happens(0.12) ? flag : 0), 0);
  const subjects = chance.some(3, 3, () => subjectOf(chance));
  return [
    patternOf(chance),
    flags,
    subjects,
    templateOf(chance),
    chance.between(-1, 4),
    chance.between(2, 11),
  ];
}
