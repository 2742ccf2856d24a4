/**
 * Expressions for values of each type. An int is either small or at least 2^53, so that as a size it costs
 * either nothing or an immediate `MemoryError`.
 */

const LETTERS = [...'aaabbcAB  ,,-_01\t', '\\n', "'", '\\"', '\\\\', ...'éßİǆΣ²٣　中😀😀𝒳\uffff'];
const FLOATS = `0.0 -0.0 0.5 1.0 -1.0 1.5 2.5 -2.5 0.1 2.675 1e15 1e16 1e22 1e-4 1e-5 5e-324 1e308 -1e308
  9007199254740992.0 9223372036854775808.0 float("inf") float("-inf") float("nan")`;
const NUMERALS = [
  '12',
  ' -7 ',
  '1_000',
  '0x1f',
  '0b11',
  '007',
  '1.5',
  '1e3',
  '.5',
  'inf',
  'nan',
  '٣',
  '1__0',
];

const signed = (text) => (text.startsWith('-') ? `(${text})` : text);
const commas = (items) => items.join(', ');

export const smallInt = (chance) => signed(String(chance.between(-4, 9)));

export function largeInt(chance) {
  const edge = 2n ** BigInt(chance.pick([53, 53, 53, 54, 61, 63, 63, 64, 100]));
  return signed(chance.maybe(0.4, '-') + (edge + BigInt(chance.between(-2, 2))));
}

export const int = (chance) => (chance.happens(0.8) ? smallInt(chance) : largeInt(chance));

export const notableFloat = (chance) => signed(chance.word(FLOATS));

export function float(chance) {
  if (chance.happens(0.5)) return notableFloat(chance);
  const digits = (chance.fraction() * 2000 - 1000).toFixed(chance.between(1, 12));
  return signed(digits + chance.maybe(0.25, `e${chance.between(-25, 25)}`));
}

export const bool = (chance) => chance.word('True False');

export const number = (chance) => chance.pick([int, int, largeInt, float, float, float, bool])(chance);

export const shortStr = (chance) => `"${chance.some(0, 2, () => chance.pick(LETTERS)).join('')}"`;

/** Now and then it is long enough to take the other of the two forms of a str. */
export function str(chance) {
  if (chance.happens(0.1)) return `"${chance.pick(NUMERALS)}"`;
  const literal = `"${chance.some(0, 8, () => chance.pick(LETTERS)).join('')}"`;
  return chance.happens(0.06) ? `(${literal} * 70)` : literal;
}

export const scalar = (chance) => chance.pick([smallInt, smallInt, number, shortStr, () => 'None'])(chance);

/** Usually all of one type, so that they can be sorted, joined or added. */
function items(chance) {
  const make = chance.pick([smallInt, smallInt, finiteNumber, shortStr, scalar, pair, nested]);
  return chance.some(0, 5, () => make(chance));
}

function finiteNumber(chance) {
  const text = number(chance);
  return text.startsWith('float') ? '0.25' : text;
}

const pair = (chance) => `(${smallInt(chance)}, ${shortStr(chance)})`;
const nested = (chance) => `[${commas(chance.some(0, 2, () => smallInt(chance)))}]`;

export const list = (chance) => `[${commas(items(chance))}]`;

export function tuple(chance) {
  const parts = items(chance);
  return `(${commas(parts)}${parts.length === 1 ? ',' : ''})`;
}

export function dict(chance) {
  const key = chance.pick([smallInt, shortStr, finiteNumber]);
  return `{${commas(chance.some(0, 4, () => `${key(chance)}: ${scalar(chance)}`))}}`;
}

export function set(chance) {
  const members = chance.some(0, 6, () => chance.pick([smallInt, int, finiteNumber])(chance));
  return members.length === 0 ? 'set()' : `{${commas(members)}}`;
}

export const frozenset = (chance) => `frozenset(${set(chance)})`;

export function range(chance) {
  const bounds = [smallInt(chance), smallInt(chance)];
  return chance.happens(0.5)
    ? `[${bounds.join(':')}]`
    : `range(${commas(bounds)}, ${chance.word('2 3 -1 -2')})`;
}

export const view = (chance) => `${dict(chance)}.${chance.word('keys values items')}()`;

const oddity = (chance) => chance.word('None None None len int str abs NotImplemented');

export const iterable = (chance) => chance.pick([list, list, tuple, str, dict, set, range, view])(chance);

export function anything(chance) {
  const kinds = [
    smallInt,
    int,
    float,
    bool,
    shortStr,
    str,
    list,
    tuple,
    dict,
    set,
    frozenset,
    range,
    view,
    oddity,
  ];
  return chance.pick(kinds)(chance);
}

/** The letters by which `argumentsFor` knows the kinds of parameter. */
const PARAMETERS = {
  a: anything,
  b: bool,
  c: shortStr,
  d: dict,
  e: scalar,
  f: float,
  g: (chance) => chance.word('len str abs bool repr int None'),
  i: int,
  k: smallInt,
  l: list,
  n: number,
  q: iterable,
  s: str,
  t: (chance) => chance.word('int str float bool list object Exception (int,str) (list,(dict,))'),
  z: set,
};

/**
 * Arguments for a signature such as "ci?i", where those after the question mark are optional. Most fit it, and
 * some are of another type, missing or in excess.
 */
export function argumentsFor(chance, signature) {
  const [required, optional = ''] = signature.split('?');
  const kinds = [...required, ...optional.slice(0, chance.between(0, optional.length))];
  if (chance.happens(0.04)) kinds.pop();
  if (chance.happens(0.04)) kinds.push('e');
  return commas(kinds.map((kind) => PARAMETERS[kind !== 'k' && chance.happens(0.15) ? 'a' : kind](chance)));
}

/** Picks from a table such as "find:c?ii lower:", and gives a call such as `find("a", 2)`. */
export function callFrom(chance, table) {
  const [name, signature] = chance.word(table).split(':');
  return `${name}(${argumentsFor(chance, signature)})`;
}
