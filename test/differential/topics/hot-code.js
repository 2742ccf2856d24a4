/** One piece of code that sees values of one kind for a while, and then others, as a shortcut must survive. */
import { block, guarded, SHOW } from '../lines.js';
import { anything, bool, float, int, largeInt, list, number, smallInt, str, tuple } from '../values.js';

const CLASSES = `class Pair:
    def __init__(self, x):
        x => self.x
    def __repr__(self):
        return "Pair(%r)" % (self.x,)
    def __hash__(self):
        return 7
    def count(self, other):
        return [self.x, other]
    def __getitem__(self, key):
        return [self.x, 0, NotImplemented][key]
    def __add__(self, other):
        return isinstance(other, Pair) ? Pair(other.x) : NotImplemented
    def __rsub__(self, other):
        return "reflected"
    def __mul__(self, other):
        return other
    def __lt__(self, other):
        return other == 1 ? NotImplemented : other
    def __eq__(self, other):
        return isinstance(other, int) ? [] : NotImplemented
class Other:
    "class" => x
    def __repr__(self):
        return "Other()"
    def __hash__(self):
        return 8
    def __radd__(self, other):
        return "added"
    def __gt__(self, other):
        return "greater"
def twice(a):
    return [a, a]
def other(self, b):
    return "changed"`;

const pair = (chance) => `Pair(${smallInt(chance)})`;
const instance = (chance) => chance.pick([pair, pair, () => 'Other()'])(chance);
const callable = (chance) => chance.word('twice Pair Other abs len repr int other');
const factor = (chance) => String(chance.between(0, 2 ** chance.pick([4, 20, 31])));
const table = (chance) => `{1: 2, "a": 3, (1, 2): 4, ${smallInt(chance)}: 5.0}`;
const key = (chance) => chance.pick(['1', '1.0', 'True', '"a"', '(1, 2)', '(1.0, 2)', '3', 'Pair(1)']);
const numberSet = (chance) => `{1, 2, ${smallInt(chance)}}`;
const none = () => 'None';

const NUMBERS = [smallInt, smallInt, int, largeInt, float, float, number, bool];
const OPERANDS = [...NUMBERS, str, instance, instance, none, list];

/** Each gives the body of a function of `a` and `b`, and the kinds of value that suit each. */
const BODIES = [
  (chance) => [`return a ${chance.word('+ - * / %')} b`, OPERANDS, OPERANDS],
  (chance) => [`return a ${chance.word('+ - * / %')} b ${chance.word('+ - * / %')} a`, NUMBERS, NUMBERS],
  (chance) => [`return a ${chance.word('< <= > >= == !=')} b`, OPERANDS, OPERANDS],
  (chance) => [`return a ${chance.word('< <= > >= == !=')} b or not b ? 1 : a`, OPERANDS, OPERANDS],
  (chance) => [
    `return ((a - 0) * (b - 0)${chance.maybe(0.5, ' + a')}) % ${chance.word('b 7 4294967296')}`,
    [factor],
    [factor],
  ],
  () => ['return a^2', NUMBERS, NUMBERS],
  (chance) => [`a ${chance.word('+= -= *= /= %=')} b\nreturn a`, OPERANDS, OPERANDS],
  (chance) => [`[a] => box\nbox[-1] ${chance.word('+= -= *= /= %=')} b\nreturn box`, OPERANDS, OPERANDS],
  () => ['return a[b]', [list, tuple, str, str, instance], [smallInt, int]],
  (chance) => [`return a[${chance.word('b: :b 1:b b:b+1 b:2')}]`, [str, str, list, tuple], [smallInt, none]],
  () => ['return [(b, item) for item in a if item != b]', [list, tuple, str, table], [smallInt, str]],
  () => [
    'a.add(b)\na.discard(2)\nreturn [b in a, 2 in a, sorted(map(repr, a))]',
    [numberSet],
    [smallInt, key],
  ],
  () => ['0 => a[b]\nreturn a', [list], [smallInt, int]],
  () => ['b in a ? a[b] : 0 => c\nc + 1 => a[b]\na.pop(1, 0)\nreturn [a.get(b), a]', [table], [key]],
  () => ['b => a.y\na.x += b\nreturn [a.x, a.y]', [instance], [smallInt]],
  () => ['return a.count(b)', [list, tuple, str, instance], [smallInt, str]],
  () => ['return a(b)', [callable], [smallInt, str]],
  () => ['return [twice(a), len([b]), Pair.count(Pair(a), b)]', OPERANDS, NUMBERS],
];

/** What makes a shortcut's assumption false from one call to the next. */
const CHANGES = [
  'other => Pair.count',
  'other => Pair.__add__',
  'other => Pair.__iadd__',
  'other => Pair.__lt__',
  'other => Pair.__eq__',
  'other => Other.__init__',
  'repr => twice',
  'twice => len',
];

function trial(chance, index) {
  const [body, lefts, rights] = chance.pick(BODIES)(chance);
  const usual = [chance.pick(lefts), chance.pick(rights)];
  const call = (makers) => guarded(`show(f${index}(${makers.map((make) => make(chance)).join(', ')}))`);
  const odd = (make, kinds) => chance.pick([make, make, chance.pick(kinds), anything]);
  return [
    block(`def f${index}(a, b)`, body),
    chance.some(4, 6, () => call(usual)),
    chance.happens(0.2) ? [chance.pick(CHANGES), call(usual)] : [],
    chance.some(3, 5, () => call([odd(usual[0], lefts), odd(usual[1], rights)])),
  ];
}

export function hotCode(chance) {
  return [SHOW, CLASSES, [0, 1, 2].map((index) => trial(chance, index))];
}
