import { describe, expect, test } from 'vitest';
import { editing, SHOP } from './support.js';

const withShop = (main, extensions) => editing({ 'main.eml': main, 'shop.eml': SHOP }, extensions);

describe('definitions', () => {
  test.each([
    ['1 => x\n2 => x\ndef f():\n  return ‸x', 'main.eml:1 x'],
    ['1 => x\ndef f(x):\n  return x‸', 'main.eml:2 x'],
    ['1 => x\n[‸x\n for x in []]', 'main.eml:3 x'],
    ['1 => r₁\n‸r1', 'main.eml:1 r₁'],
    ['import sh‸op', 'shop.eml:1 '],
    ['import shop\nshop.pr‸ice(1, 2)', 'shop.eml:5 price'],
    ['import shop\nshop.Cart(1) => c\nc.‸items', 'shop.eml:12 items'],
    ['import shop\ndef f(cart):\n  cart.‸put(1)', 'shop.eml:14 put'],
    ['\uFEFF"😀"\r\n\r\n1 => x\r\n"😀" + ‸x', 'main.eml:3 x'],
    ['import shop\nshop.pr‸ice(1, ', 'shop.eml:5 price'],
    ['def f(a):\n  if a. :\n    1 => b\n    ‸b ^0', 'main.eml:3 b'],
    ['"open ^0\n1 => b\n"a" + ‸b', 'main.eml:2 b'],
    ['len( => b\n‸b', 'main.eml:1 b'],
    ['def f(a, b)\n  pass\n‸f(1, 2)', 'main.eml:1 f'],
  ])('%j', (main, expected) => {
    const { ask, show } = withShop(main);
    expect(ask('definitions').map(show)).toEqual([expected]);
  });

  test.each(['‸len([])', '1 => x\n"‸x"', '1 => x # ‸x', '‸'])('none in %j', (main) => {
    expect(withShop(main).ask('definitions')).toEqual([]);
  });
});

test('references cross modules, reach a half-typed line, and leave out other things of the name', () => {
  const { ask, show } = editing({
    'main.eml': 'import shop\nshop.price(1, 2)\n1 => price\n"price" # price\nshop.price(',
    'other-entry.eml': 'import shop\nshop.price => f',
    'shop.eml': SHOP.replace('def price', 'def ‸price'),
  });
  expect(ask('references').map((each) => show(each) + (each.isDefinition ? '!' : ''))).toEqual([
    'shop.eml:5 price!',
    'shop.eml:15 price',
    'main.eml:2 price',
    'main.eml:5 price',
    'other-entry.eml:2 price',
  ]);
});

describe('rename', () => {
  const CLASSES = 'class A:\n  def go(self):\n    pass\nclass B:\n  def go(self):\n    pass\n';
  const renamed = (main, extensions) => {
    const { ask, apply } = withShop(main, extensions);
    return apply(ask('rename', 'fresh').edits)['main.eml'];
  };

  test('changes a variable in its own scope alone', () => {
    expect(renamed('1 => x\ndef f(‸x):\n  return [x for x in x]')).toBe(
      '1 => x\ndef f(fresh):\n  return [x for x in fresh]',
    );
  });

  test('reaches into f-strings', () => {
    expect(renamed('1 => ‸x\nf"x {x:>{x}}"', ['f-strings'])).toBe('1 => fresh\nf"x {fresh:>{fresh}}"');
  });

  test("changes one class's method where every owner is known, and else all of that name", () => {
    expect(renamed(`${CLASSES}A().‸go()\nB().go()`)).toBe(
      `${CLASSES.replace('go', 'fresh')}A().fresh()\nB().go()`,
    );
    expect(renamed(`${CLASSES}A() => x\nB() => x\nx.‸go()`)).not.toContain('go');
  });

  test('crosses modules', () => {
    const { ask, apply } = withShop('import shop\nshop.Cart(1).‸owner');
    const files = apply(ask('rename', 'buyer').edits);
    expect(files['main.eml']).toContain('.buyer');
    expect(files['shop.eml']).toContain('owner => self.buyer');
  });

  test.each([
    ['1 => ‸x', 'while', 'cannot be a name'],
    ['1 => ‸x', 'a b', 'cannot be a name'],
    ['1 => ‸x', '', 'cannot be a name'],
    ['1 => ‸x\n2 => y', 'y', 'already in use'],
    ['1 => ‸x\ndef f(y):\n  return x', 'y', 'already in use'],
    ['1 => ‸x\nlen([])', 'len', 'already in use'],
    ['1 => ‸x\nx ^0', 'print', 'already in use'],
    ['‸len([])', 'size', 'does not define'],
    ['import math\nmath.‸pi', 'tau', 'does not define'],
    ['import ‸shop', 'store', 'rename its file'],
    ['class A:\n  def ‸__len__(self):\n    pass', 'size', 'meaning from its name'],
    ['class A:\n  def ‸pop(self):\n    pass\ndef f(x):\n  x.pop()', 'take', 'main.eml:5 may be'],
    ['import shop\nshop.‸limit + getattr(shop, "limit")', 'most', 'in a string'],
    ['1 ‸+ 2', 'x', 'no name here'],
  ])('of %j to %j is refused', (main, name, reason) => {
    expect(withShop(main).ask('rename', name)).toEqual({ refusal: expect.stringContaining(reason) });
  });
});

test('symbols nest', () => {
  const outline = (items) => items.map(({ kind, name, children }) => [kind, name, ...outline(children)]);
  expect(outline(editing(`${SHOP}11 => limit\nlimit +`).service.symbols('main.eml'))).toEqual([
    ['function', 'price'],
    ['class', 'Cart', ['method', '__init__'], ['method', 'put']],
    ['variable', 'limit'],
  ]);
});

test('a path that the project lacks is an error', () => {
  expect(() => editing('').service.symbols('gone.eml')).toThrow(RangeError);
});
