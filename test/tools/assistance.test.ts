import { describe, expect, test } from 'vitest';
import { editing, SHOP } from './support.js';

const withShop = (main, extensions) => editing({ 'main.eml': main, 'shop.eml': SHOP }, extensions);

describe('quick fixes', () => {
  test.each([
    ['‸x = 5  # five', '5 => x  # five'],
    ['[0] => x\r\n‸x[0] = [1,\r\n 2] or 3', '[0] => x\r\n[1,\r\n 2] or 3 => x[0]'],
    ['1 => total\n"😀" + ‸totla', '1 => total\n"😀" + total'],
    ['import ‸shpo', 'import shop'],
    ['import shop\nshop.‸limti', 'import shop\nshop.limit'],
  ])('%j', (main, expected) => {
    const { service, path, offset, apply } = withShop(main);
    const [{ edit }, ...others] = service.quickFixes(path, { start: offset, end: offset });
    expect(others).toEqual([]);
    expect(apply([edit])[path]).toBe(expected);
    expect(service.diagnostics(path)).toEqual([]);
  });

  test.each([
    ['7 // 2', 'floor-division'],
    ['sorted([], key=len)', 'keywords'],
  ])('%j turns on %s', (main, extension) => {
    expect(editing(main).service.quickFixes('main.eml', { start: 0, end: 0 })).toMatchObject([{ extension }]);
  });

  test('there is none for what cannot be assigned, or for another line', () => {
    expect(editing('len([]) = 1\nx = 1').service.quickFixes('main.eml', { start: 0, end: 3 })).toEqual([]);
  });
});

describe('hover', () => {
  test.each([
    [
      'import shop\nshop.‸price(1, 2) => p',
      'def price(item, count)',
      'In cents.\nNever <b>negative</b>.',
      'p = shop.price(1, 2)',
    ],
    ['import shop\nshop.‸limit ^0', '10 => limit', 'The most that a cart holds.', 'print(shop.limit)'],
    ['import ‸shop', 'import shop', 'What things cost.', 'import shop'],
    ['import shop\nshop.‸Cart(', 'class Cart(owner)', undefined, undefined],
    ['@cold\ndef ‸f(a):\n  # Doubles.\n  return a', 'def f(a)', 'Doubles.', '@functools.cache\ndef f(a):'],
    ['x^+1\nx^+‸2', undefined, undefined, 'x += 2'],
    ['for i in [1:‸9]:\n  pass', undefined, undefined, 'for i in range(1, 10):'],
    ['if 1:\n  pass\nelif 2 ‸≥ 1:\n  pass', undefined, undefined, 'elif 2 >= 1:'],
    ['try:\n  pass\nexcept OSError:\n  pass\n‸except:\n  pass', undefined, undefined, 'except:'],
    ['if 1:\n  pass\n‸else:\n  pass', undefined, undefined, 'else:'],
  ])('%j', (main, ...expected) => {
    const { signature, comment, python } = withShop(main).ask('hover');
    expect([signature, comment, python]).toEqual(expected);
  });

  test('says nothing on a comment', () => {
    expect(editing('if 1:\n  # a‸b\n  pass').ask('hover')).toBeUndefined();
  });
});

describe('completions', () => {
  const offered = (main, extensions) =>
    withShop(main, extensions)
      .ask('completions')
      .items.map(({ name }) => name);

  test.each([
    ['import shop\nshop.‸', ['price', 'Cart', 'limit']],
    ['import shop\nif shop.li‸\n  pass', ['price', 'Cart', 'limit']],
    ['import shop\nshop.Cart(1) => c\nlen([\n  c.‸\n])', ['put', 'owner', 'items']],
    ['class A:\n  def f(self):\n    1 => self.x\n    self.‸\n  def g(self):\n    pass', ['f', 'g', 'x']],
    ['"a" # shop.‸', []],
    ['"shop.‸', []],
    ['"a‸b"', []],
    ['def ‸', []],
    ['1.‸', []],
  ])('%j are exactly', (main, names) => expect(offered(main)).toEqual(names));

  test.each([
    ['import ‸', ['shop', 'math'], ['main', 'len']],
    ['import math\nmath.s‸', ['sqrt'], ['len']],
    ['"a".‸', ['upper'], ['append']],
    ['import shop\nshop.Cart(1).items.‸', ['append'], ['upper']],
    ['import random\nrandom.Random(1).‸', ['randint'], ['upper']],
    ['import shop\ndef f(thing):\n  thing.‸', ['put', 'upper', 'append'], ['len']],
    [
      '1 => top\ndef f(a):\n  2 => b\n  ‸\ndef g(c):\n  pass',
      ['a', 'b', 'top', 'g', 'len', 'while'],
      ['c', 'lambda'],
    ],
    ['def f(a):\n    ‸', ['a'], []],
    ['def f(a):\n  pass\n‸', ['f'], ['a']],
    ['def f(alpha):\n  return 1 + (al‸', ['alpha'], []],
    ['def f(alpha):\n  return ‸', ['alpha'], []],
    ['class A:\n  1 => size\n  def f(self):\n    s‸', ['self'], ['size']],
    ['[it‸ + for item in []]', ['item'], []],
  ])('%j', (main, present, absent) => {
    const names = offered(main);
    expect(present.filter((name) => !names.includes(name))).toEqual([]);
    expect(absent.filter((name) => names.includes(name))).toEqual([]);
  });

  test('work in a field of an f-string', () => {
    expect(offered('import shop\nf"{shop.‸}"', ['f-strings'])).toContain('price');
    expect(offered('import shop\nf"{shop} ‸"', ['f-strings'])).toEqual([]);
  });

  test('replace what has been typed, and carry signatures', () => {
    const { span, items } = withShop('import shop\r\nshop.pr‸').ask('completions');
    expect(span).toEqual({ start: 18, end: 20 });
    expect(items[0]).toEqual({ name: 'price', kind: 'function', signature: 'def price(item, count)' });
  });
});

describe('signature help', () => {
  test.each([
    ['import shop\nshop.price(‸', 'price(item, count)', 'item'],
    ['import shop\nshop.price([1, 2], ‸)', 'price(item, count)', 'count'],
    ['import shop\nshop.price(\n  len("a,b"),\n  [‸\n  ])', 'price(item, count)', 'count'],
    ['import shop\nshop.price(1, 2, ‸', 'price(item, count)', undefined],
    ['import shop\nif shop.Cart(‸:\n  pass', 'Cart(owner)', 'owner'],
    ['import shop\ndef f(cart):\n  cart.put(‸', 'put(item)', 'item'],
    ['def f(a):\n  pass\nf^+(‸', 'f(a)', 'a'],
    ['str(len(‸))', 'len(arg)', 'arg'],
  ])('%j', (main, ...expected) => {
    const { label, parameters, active } = withShop(main).ask('signatureHelp');
    expect([
      label,
      parameters[active] && label.slice(parameters[active].start, parameters[active].end),
    ]).toEqual(expected);
  });

  test.each(['len([])‸', 'def len(‸', 'nope(‸'])('none in %j', (main) => {
    expect(editing(main).ask('signatureHelp')).toBeUndefined();
  });
});
