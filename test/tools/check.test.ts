import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';

const SHOP = `
10 => limit
def price(item):
    return 1
class Cart:
    def __init__(self, owner):
        owner => self.owner
    def add(self, item):
        pass
    def empty():
        pass
`;

/** Each diagnostic as its code, the text that it marks, and its hint. */
function found(source, { shop = SHOP, extensions = [], ...modules } = {}) {
  return check(source, { modules: { shop, ...modules }, extensions })
    .filter(({ path }) => path === 'main.eml')
    .map(({ code, span, hint }) => [code, source.slice(span.start, span.end), hint]);
}

describe('finds', () => {
  test.each([
    ['import shpo', 'W_UNKNOWN_MODULE', 'shpo', "Did you mean 'shop'?"],
    ['import mth', 'W_UNKNOWN_MODULE', 'mth', "Did you mean 'math'?"],
    ['import warehouse', 'W_UNKNOWN_MODULE', 'warehouse', 'warehouse.eml'],
    ['import shop\nshop.prise(1)', 'W_UNKNOWN_MEMBER', 'prise', "Did you mean 'price'?"],
    ['import shop\nshop.total', 'W_UNKNOWN_MEMBER', 'total', 'It has limit, price, Cart.'],
    ['import math\nmath.sqr(2)', 'W_UNKNOWN_MEMBER', 'sqr', "Did you mean 'sqrt'?"],
    ['[] => xs\nxs.apend(1)', 'W_UNKNOWN_MEMBER', 'apend', "Did you mean 'append'?"],
    ['input().strp()', 'W_UNKNOWN_MEMBER', 'strp', "Did you mean 'strip'?"],
    ['import sys\nsys.stdout.wirte("")', 'W_UNKNOWN_MEMBER', 'wirte', "Did you mean 'write'?"],
    ['import shop\nshop.price()', 'W_WRONG_ARGUMENTS', 'shop.price()', 'Call it as price(item).'],
    ['import shop\nshop.Cart()', 'W_WRONG_ARGUMENTS', 'shop.Cart()', 'Call it as Cart(owner).'],
    ['import shop\nshop.Cart(1) => c\nc.add(1, 2)', 'W_WRONG_ARGUMENTS', 'c.add(1, 2)', 'add(item)'],
    ['import shop\nshop.Cart(1).empty()', 'W_WRONG_ARGUMENTS', 'shop.Cart(1).empty()', "'self'"],
    ['class A:\n  def f(self):\n    self.f(1)', 'W_WRONG_ARGUMENTS', 'self.f(1)', 'f()'],
    ['class A:\n  1 => x\nA(1)', 'W_WRONG_ARGUMENTS', 'A(1)', 'A()'],
    ['def max(a):\n  pass\nmax(1, 2)', 'W_WRONG_ARGUMENTS', 'max(1, 2)', 'max(a)'],
    ['len()', 'W_WRONG_ARGUMENTS', 'len()', 'len(arg)'],
    ['range()', 'W_WRONG_ARGUMENTS', 'range()', 'range('],
    ['"a".upper(1)', 'W_WRONG_ARGUMENTS', '"a".upper(1)', 'upper()'],
    ['import random\nrandom.randint(1)', 'W_WRONG_ARGUMENTS', 'random.randint(1)', 'randint('],
    ['try:\n  len()\nexcept ValueError:\n  pass', 'W_WRONG_ARGUMENTS', 'len()', 'len('],
    ['import socket', 'W_UNSUPPORTED', 'socket', 'math'],
    ['try:\n  import socket\nexcept ImportError:\n  pass', 'W_UNSUPPORTED', 'socket', 'math'],
    ['eval("1")', 'W_UNSUPPORTED', 'eval', 'transpile'],
    ['import sys\nsys.settrace', 'W_UNSUPPORTED', 'settrace', 'transpile'],
    ['type("A", (), {})', 'W_UNSUPPORTED', 'type("A", (), {})', 'transpile'],
    ['class A:\n  def __del__(self):\n    pass', 'W_UNSUPPORTED', '__del__', 'transpile'],
    [
      '0 => total\ndef f():\n  total += 1',
      'W_UNBOUND_LOCAL',
      'total',
      "'scopes' extension and write global total",
    ],
    ['0 => n\ndef f():\n  for i in [1:2]:\n    n + i => n', 'W_UNBOUND_LOCAL', 'n', 'global n'],
    ['def f():\n  0 => n\n  def g():\n    n += 1', 'W_UNBOUND_LOCAL', 'n', 'nonlocal n'],
    ['def f():\n  n += 1', 'W_UNBOUND_LOCAL', 'n', '0 => n'],
    ['sorted([], key=len)', 'W_KEYWORD_ARGUMENT', 'key', "'keywords' extension"],
  ])('%j', (source, code, marked, hint) => {
    expect(found(source)).toEqual([[code, marked, expect.stringContaining(hint)]]);
  });
});

describe('is silent where it cannot be sure', () => {
  test.each([
    'import shop\n1 => shop.extra\nshop.extra + shop.limit + shop.price(1)\nshop.__name__',
    'import shop\nlen => shop.price\nshop.price()',
    'import shop\nsetattr(shop, input(), 1)\nshop.anything',
    'import math\nif hasattr(math, "later"):\n  math.later',
    'try:\n  import optional\nexcept ImportError:\n  pass',
    'try:\n  len()\nexcept TypeError:\n  pass',
    'def f():\n  n += 1\ntry:\n  f()\nexcept Exception:\n  pass',
    'if input():\n  def f(a):\n    pass\nelse:\n  def f():\n    pass\nf()',
    'len([1])\ndef len():\n  pass',
    'def f(len, math):\n  return len() + math.nope',
    '"" => x\n[] => x\nx.append(1)',
    'class A:\n  def f(self):\n    pass\nA() => a\nlen => a.f\na.f([])\nA.f(a)',
    'def f():\n  for i in [0:2]:\n    if i:\n      n += 1\n    0 => n',
    '0 => n\ndef f(m):\n  m += 1\n  n^+1\n  n += 1',
    'str.upper("a") + "".join([]) + __name__',
  ])('%j', (source) => expect(found(source)).toEqual([]));

  test('about a module with a syntax error, or with __getattr__', () => {
    expect(found('import shop\nshop.nope()', { shop: '1 => a\ndef nope(:\n  pass' })).toEqual([]);
    expect(found('import shop\nshop.nope', { shop: 'def __getattr__(name):\n  return 1' })).toEqual([]);
  });

  test('about a variable that another module sets', () => {
    expect(check('import shop\n1 => shop.rate', { modules: { shop: 'def f():\n  return rate' } })).toEqual(
      [],
    );
  });

  test("about what the host or an extension gives a builtin's name", () => {
    expect(check('len() + open', { globals: { len: () => 1, open: 1 } })).toEqual([]);
  });
});

test('a syntax error silences only what its statement could change', () => {
  const source = '# shop\nimport shop\nshop.prise(1)\nlen()\n1 + => len';
  expect(found(source).map(([code]) => code)).toEqual(['W_UNKNOWN_MEMBER', 'E_PARSE']);
});

test("a project's module wins over the library's, but for sys and time", () => {
  const source = 'import math\nimport time\nmath.mine + time.mine';
  const modules = { math: '1 => mine', time: '1 => mine' };
  expect(check(source, { modules }).map(({ message }) => message)).toEqual([
    "the module 'time' has no attribute 'mine'",
  ]);
});

test("knows the members of an extension's modules", () => {
  const modules = { dice: { members: { roll: () => 1 } }, coins: { source: '1 => flip' } };
  const source = 'import dice\nimport coins\ndice.roll(1) + coins.flip + dice.rol + coins.filp';
  expect(found(source, { extensions: [{ name: 'chance', modules }] }).map(([, marked]) => marked)).toEqual([
    'rol',
    'filp',
  ]);
});

test('a long chain of definitions costs no stack', () => {
  const chain = Array.from({ length: 2000 }, (_, index) => `  v${index + 1} => v${index}`);
  expect(found(`def f():\n  v0()\n${chain.join('\n')}\n  len => v2000`)).toEqual([]);
});
