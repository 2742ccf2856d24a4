/** The tools, with every extension on. */
import { describe, expect, test } from 'vitest';
import { format, transpile } from '../../src/index.js';
import { editing } from './support.js';

const extensions = ['python'];

const MODULES = {
  'shop.eml': `def price(item, count=1, *, tax=0):
    return count
class Item:
    def __init__(self, name):
        name => self.name
    def label(self):
        return self.name
    @staticmethod
    def parse(text):
        pass
    @classmethod
    def blank(cls):
        pass
    @property
    def size(self):
        return len
`,
  'parts/till.eml': 'def ring(amount):\n    pass\n',
  'kit/__init__.eml': '1 => version\n',
  'kit/tools.eml': '1 => hammer\n',
};

const project = (main) => editing({ 'main.eml': main, ...MODULES }, extensions);

describe('check', () => {
  const found = (main) =>
    project(main)
      .service.diagnostics('main.eml')
      .map(({ message, hint }) => `${message} ${hint}`);

  test.each([
    ['from shop import prise', "no attribute 'prise' Did you mean 'price'?"],
    ['from shpo import price', "Did you mean 'shop'?"],
    ['import parts.til', "Did you mean 'parts.till'?"],
    ['from parts import til', "Did you mean 'till'?"],
    ['import parts.till\nparts.till.ring()', "argument: 'amount'"],
    ['import parts.till as t\nt.rign', "Did you mean 'ring'?"],
    ['from shop import price as p\np(1, 2, 3)', 'price(item, count=1, *, tax=0)'],
    ['from shop import price\nprice(1, taxx=2)', "unexpected keyword argument 'taxx'. Did you mean 'tax'?"],
    ['from shop import price\nprice(1, item=2)', "multiple values for argument 'item'"],
    ['sorted([], keys=len)', "Did you mean 'key'?"],
    ['len(obj=[])', 'takes no keyword arguments'],
    ['(lambda a: a)()', "argument: 'a'"],
    ['import shop\nclass Book(shop.Item):\n  pass\nBook()', 'Book(name)'],
    ['import shop\nshop.Item.blank(1)', 'blank()'],
    ['class Stack(list):\n  pass', "'list' as a base"],
    ['from os import path', "the module 'os'"],
    ['0 => n\ndef f():\n  n += 1', "To change the outer 'n', write global n"],
    ['@nope\ndef f():\n  pass', "'nope' is not defined"],
    ['1 => a\nb = a < 2', 'assigns nothing'],
  ])('%j', (main, text) => expect(found(main)).toEqual([expect.stringContaining(text)]));

  test.each([
    'from shop import price\nprice(1, tax=2) + price(*[1]) + price(**{}) + price(item=1, count=2)',
    'import shop\nshop.Item("a") => i\ni.parse("") + i.blank() + shop.Item.parse("") + i.size([])',
    'import kit.tools\nfrom kit import version, tools\nkit.version + kit.tools.hammer + tools.hammer',
    '0 => n\ndef f():\n  global n\n  n += 1',
    'def f():\n  0 => n\n  def g():\n    nonlocal n\n    n += 1',
    'def f():\n  pass\ndef g():\n  global f, later\n  len => f\n  1 => later\nf([]) + later',
    'def twice(f):\n  return len\n@twice\ndef g():\n  pass\ng([])',
    'from enum import Enum\nclass Suit(Enum):\n  1 => CLUBS\n  def __init__(self):\n    pass\nSuit.CLUBS.name + Suit(1)',
    'class Oops(ValueError):\n  pass\nOops(1, 2)',
    'class A:\n  def f(self):\n    self.g(1)\n  def g(self):\n    pass\nclass B(A):\n  def g(self, x):\n    super().f()',
    'sorted([], key=len, reverse=True) + [print(1, end="")]\nassert f"{len([])}"',
  ])('finds nothing in %j', (main) => expect(found(main)).toEqual([]));
});

test.each([
  ['def f(a,/,b = - 1,* c,d = 2,** e):\n pass', 'def f(a, /, b=-1, *c, d=2, **e):\n    pass'],
  ['f(* a,k = b = c,** d)*g((x)=1)', 'f(*a, k=b = c, **d) * g((x) = 1)'],
  ['f(lambda a,b = 1 :a?b:~ a,lambda :0)', 'f(lambda a, b=1: a ? b : ~a, lambda: 0)'],
  ['x[ : : - 1]+x[1 : 2,: ]+2**- y xor(z)', 'x[::-1] + x[1:2, :] + 2 ** -y xor (z)'],
  ['1,2=>a,* b', '1, 2 => a, *b'],
  [
    '{ ** a,k :(n:=1) }is not{k:v for(k,v)in x if(v)}',
    '{**a, k: (n := 1)} is not {k: v for (k, v) in x if (v)}',
  ],
  ['from a . b import( c as d,e )', 'from a.b import (c as d, e)'],
  ['@ a . b( c = 1 )\nclass A( B,C ) :\n del(x)', '@a.b(c=1)\nclass A(B, C):\n    del (x)'],
  ['f"{ a + 1 = }"+rb"\\ ,"+0xFF', 'f"{ a + 1 = }" + rb"\\ ," + 0xFF'],
])('formats %j', (written, expected) => {
  expect(format(written, { extensions })).toBe(`${expected}\n`);
  expect(format(expected, { extensions })).toBe(`${expected}\n`);
  expect(transpile(expected, { extensions })).toBe(transpile(written, { extensions }));
});

test.each([
  ['from shop import price as p\n‸p(1)', 'shop.eml:1 price'],
  ['from shop import price\nprice(1, ‸tax=2)', 'shop.eml:1 tax'],
  ['import parts.‸till', 'parts/till.eml:1 '],
  ['from parts import till\ntill.‸ring', 'parts/till.eml:1 ring'],
  ['import shop\nclass B(shop.Item):\n  def label(self):\n    super().‸label()', 'shop.eml:6 label'],
  ['1 => n\ndef f():\n  global n\n  2 => ‸n', 'main.eml:1 n'],
])('the definition in %j', (main, expected) => {
  const { ask, show } = project(main);
  expect(ask('definitions').map(show)).toEqual([expected]);
});

test.each([
  [
    'from shop import price, price as p\n‸price(1) + p(1)',
    'from shop import fresh, fresh as p\nfresh(1) + p(1)',
    'def fresh(',
  ],
  ['from shop import price as ‸p\np(1)', 'from shop import price as fresh\nfresh(1)', 'def price('],
  ['import shop\nshop.price(1, ‸tax=2)', 'import shop\nshop.price(1, fresh=2)', 'fresh=0'],
  [
    'import shop\nclass B(shop.Item):\n  def ‸label(self):\n    pass',
    'import shop\nclass B(shop.Item):\n  def fresh(self):\n    pass',
    'def fresh(',
  ],
  [
    '1 => ‸n\ndef f():\n  global n\n  lambda: n',
    '1 => fresh\ndef f():\n  global fresh\n  lambda: fresh',
    'def price(',
  ],
])('renames in %j', (main, expected, inShop) => {
  const { ask, apply } = project(main);
  const files = apply(ask('rename', 'fresh').edits);
  expect(files['main.eml']).toBe(expected);
  expect(files['shop.eml']).toContain(inShop);
});

test.each([
  ['from shop import ‸', 'price'],
  ['from ‸', 'parts'],
  ['import parts.‸', 'till'],
  ['from shop import price\nprice(1, ‸', 'tax='],
  ['import shop\nclass B(shop.Item):\n  def f(self):\n    super().‸', 'label'],
  ['lambda width: ‸', 'lambda'],
  ['lambda width: w‸', 'width'],
  ['import shop\nf"{shop.‸', 'price'],
])('%j offers %s', (main, name) => {
  expect(
    project(main)
      .ask('completions')
      .items.map((item) => item.name),
  ).toContain(name);
});

test('signature help follows a keyword, and steps over a lambda', () => {
  expect(project('from shop import price\nprice(1, tax=‸').ask('signatureHelp').active).toBe(2);
  expect(project('from shop import price\nprice(lambda a, b: 1, ‸').ask('signatureHelp').active).toBe(1);
});
