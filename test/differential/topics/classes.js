/** Special methods with fitting and unfitting results, and attributes that change under the sites that read them. */
import { block, guarded, probe, SHOW } from '../lines.js';
import { anything, smallInt } from '../values.js';

const ANSWERS = '1 "answer" NotImplemented NotImplemented True False None';

/** Names, their parameters after `self`, what they usually return, and what calls them. */
const PROTOCOLS = [
  ['add radd iadd sub rsub isub mul rmul imul', 'other', ANSWERS, ['a + b', 'a - b', 'a * b', 'sum([a, b])']],
  [
    'truediv rtruediv mod rmod imod pow rpow divmod rdivmod',
    'other',
    ANSWERS,
    ['a / b', 'a % b', 'a^2', 'divmod(a, b)'],
  ],
  [
    'eq ne',
    'other',
    ANSWERS,
    ['a == b', 'a != b', '[a] == [b]', 'a in [b, 1]', '[a, b].count(b)', '(a, 1) < (b, 2)'],
  ],
  ['lt gt le ge', 'other', ANSWERS, ['a < b', 'a >= b', 'a > b', 'a <= b', 'sorted([a, b])', 'max(a, b)']],
  ['bool len', '', 'True False 0 2 -1', ['not a', 'a and 1', 'len(a)', 'any([a, b])', 'a ? 1 : 2']],
  ['str repr', '', '"text" "😀"', ['str(a)', '[a]', '"%s %r %a" % (a, b, a)', '"{} {!r}".format(a, b)']],
  ['format', 'spec', '"text"', ['format(a)', '"{:>5}".format(a)']],
  ['hash', '', '1 0 -1 2305843009213693952', ['len({a, b})', '{a: 1}.get(b)']],
  [
    'index int',
    '',
    '1 -1 True 0',
    ['int(a)', '[5, 6][a]', '"abc"[a:]', '[0] * a', 'hex(a)', 'range(a)', '"%d" % a'],
  ],
  [
    'float abs round trunc floor ceil',
    '',
    '1.5 2',
    [
      'float(a)',
      'abs(a)',
      'round(a)',
      'math.floor(a)',
      'math.ceil(a)',
      'math.trunc(a)',
      'math.sqrt(a)',
      '"%f" % a',
    ],
  ],
  [
    'iter reversed',
    '',
    'iter([1,2]) iter("ab") [1]',
    ['[x for x in a]', '2 in a', 'reversed(a)', 'sum(a)', '"".join(a)'],
  ],
  [
    'contains call getattr',
    'item',
    ANSWERS,
    ['b in a', 'a(b)', 'a()', 'callable(a)', 'a.missing', 'hasattr(a, "x")'],
  ],
  ['getitem', 'key', '[7,8][key] key[0]', ['a[1]', 'a[1:]', 'a[b]', '8 in a', 'max(a)', 'reversed(a)']],
];

function specialMethod(chance, owner, name, parameter, answers) {
  if (chance.happens(0.03)) return `None => __${name}__`;
  const ending = chance.happens(0.88)
    ? `return ${chance.word(answers)}`
    : chance.pick([
        'return None',
        'return "odd"',
        'return 2.5',
        'raise KeyError(1)',
        'raise TypeError("no")',
      ]);
  // Iteration by index must come to an end.
  const bound = name === 'getitem' ? block('if key == 3', 'raise IndexError') : [];
  return block(
    `def __${name}__(self, ${parameter})`.replace(', )', ')'),
    `print("${owner}.${name}")`,
    bound,
    ending,
  );
}

export function specialMethods(chance) {
  const protocols = chance.some(2, 3, () => chance.pick(PROTOCOLS));
  const classes = ['A', 'B'].map((owner) => {
    const methods = protocols.flatMap(([names, parameter, answers]) =>
      names
        .split(' ')
        .filter(() => chance.happens(0.55))
        .map((name) => specialMethod(chance, owner, name, parameter, answers)),
    );
    return block(`class ${owner}`, '0 => field', methods);
  });
  const operand = () => (chance.happens(0.75) ? chance.word('A() B()') : anything(chance));
  const use = () =>
    chance.happens(0.85)
      ? probe(chance.pick(chance.pick(protocols)[3]))
      : guarded(`a ${chance.word('+= -= *= %=')} b`, 'show(a)');
  const step = () => [`${operand()} => a`, `${chance.happens(0.1) ? 'a' : operand()} => b`, use()];
  return ['import math', SHOW, classes, chance.some(10, 16, step)];
}

/** Each function is one site, which sees every object in turn. */
const SITES = `class A:
    "class x" => x
    def m(self):
        return "A.m"
class B:
    def __init__(self):
        1 => self.y
        2 => self.x
    def m(self):
        return self.x
def other(self):
    return "other"
def plain():
    return "plain"
def logging(self, name, value):
    print("set", name)
    object.__setattr__(self, name, value)
def fallback(self, name):
    return plain
def read_x(o):
    return o.x
def read_y(o):
    return o.y
def call_m(o):
    return o.m()
def write_x(o, value):
    value => o.x
def write_y(o, value):
    value => o.y
def add_x(o, value):
    o.x += value
[A(), A(), B(), B()] => objects`;

export function attributes(chance) {
  const instance = () => `objects[${chance.between(0, 3)}]`;
  const owner = () => (chance.happens(0.8) ? instance() : chance.word('A B'));
  const read = () => `print(${chance.word('read_x read_y call_m')}(${owner()}))`;
  const write = () => `${chance.word('write_x write_y add_x')}(${owner()}, ${smallInt(chance)})`;
  const change = () =>
    chance.oneOf(
      () => `${chance.word('A() B()')} => ${instance()}`,
      () => `${chance.word('other plain len 5')} => ${owner()}.m`,
      () => `delattr(${owner()}, "${chance.word('x y m')}")`,
      () =>
        `${chance.pick(['logging => A.__setattr__', 'logging => B.__setattr__', 'fallback => A.__getattr__'])}`,
      () => `delattr(${chance.word('A B')}, "${chance.word('__setattr__ __getattr__ __init__')}")`,
      () => `print(vars(${instance()}))`,
      () => `${instance()}.__dict__.${chance.pick(['clear()', 'pop("x")', 'update({"y": 9, "m": plain})'])}`,
      () => `[setattr(${instance()}, "n" + str(i), i) for i in [1:${chance.pick([2, 70])}]]`,
    );
  return [SITES, chance.some(25, 45, () => guarded(chance.oneOf(read, read, write, write, change)))];
}
