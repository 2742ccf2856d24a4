import { describe, expect, test } from 'vitest';
import { findTraps } from '../../src/resolve/traps.js';
import { diagnose, places, resolved } from '../syntax/support.js';

describe('analysis reports', () => {
  test.each([
    ['[1.5:(-2.5)]', '1:2 E_RANGE_NONINT', '1:6 E_RANGE_NONINT'],
    ['1 => list\ndef f(lst):\n  pass', '2:7 E_ALIAS_COLLISION'],
    ['def list():\n  pass', '1:5 E_ALIAS_COLLISION'],
    ['return', '1:1 E_RETURN_OUTSIDE_FN'],
    ['while x:\n  def f():\n    break', '3:5 E_BREAK_OUTSIDE_LOOP'],
    ['continue', '1:1 E_CONTINUE_OUTSIDE_LOOP'],
    ['class C:\n  "doc"\n  pass', '2:3 E_CLASS_BODY_UNSUPPORTED', '3:3 E_CLASS_BODY_UNSUPPORTED'],
    ['async def f():\n  def g():\n    await x', '3:5 E_AWAIT_OUTSIDE_ASYNC'],
    ['async def f():\n  Σ(await g(i), i in [1:2])', '2:5 E_AWAIT_IN_SUM'],
    ['def f(a, a):\n  pass', '1:10 E_DUPLICATE_PARAMETER'],
    ['class C:\n  def f(__a, _C__a):\n    pass', '2:14 E_DUPLICATE_PARAMETER'],
    ['try:\n  x\nexcept:\n  y\nexcept E:\n  z', '3:1 E_PARSE'],
    ['1 => __debug__', '1:6 E_PARSE'],
    ['@temporal_loop(1, max_wait=2)\nasync def f():\n  pass', '1:28 E_PARSE'],
    ['1 => x\ndef f():\n  x^*2', '3:3 W_AUG_UNDECLARED'],
    ['@cold\n@hot\ndef f():\n  pass', '2:1 W_TEMP_CONFLICT'],
    ['@cold\nasync def f():\n  pass', '1:1 W_COLD_ASYNC'],
    ['@other(1, a=2)\ndef f():\n  pass', '1:1 W_UNKNOWN_DECORATOR'],
    ['class C:\n  @cold\n  def f(self):\n    1 ^0', '2:3 W_METHOD_DECORATOR_UNSUPPORTED'],
    ['1 => f\ndef f():\n  pass\nclass f:\n  1 => x', '2:5 W_FN_REDECLARED', '4:7 W_CLASS_REDECLARED'],
    ['@temporal_loop\ndef f():\n  pass', '1:1 W_TEMPORAL_NOT_ASYNC'],
    ['@temporal_loop(wait=1)\nasync def f():\n  pass', '1:21 W_TEMPORAL_ARG'],
    ['0 => sum\nΣ(i, i in [1:2])\nΣ(i, i in [1:3])', '2:1 W_REBOUND_BUILTIN'],
    ['def f(range, print):\n  [1:2] ^0', '2:3 W_REBOUND_BUILTIN', '2:3 W_REBOUND_BUILTIN'],
    ['@cold\ndef f():\n  return input()', '2:5 W_COLD_SIDE_EFFECT'],
    ['import random\n@cold\ndef f():\n  random.random()', '3:5 W_COLD_SIDE_EFFECT'],
    ['@hot\ndef g():\n  pass\n@cold\ndef f():\n  g()', '5:5 W_COLD_SIDE_EFFECT'],
  ])('%j', (text, ...expected) => expect(places(diagnose(text))).toEqual(expected));

  test('an effect that is reached through other functions', () => {
    const [warning] = diagnose('@cold\ndef f():\n  g()\ndef g():\n  f()\n  h()\ndef h():\n  1 ^0');
    expect(warning.message).toBe("the @cold function 'f' prints, through 'g'");
  });

  test.each([
    '[1:2.0]',
    'def f():\n  0 => sum\nΣ(i, i in [1:2])',
    'class C:\n  def sum(self):\n    return Σ(i, i in [1:2])',
    'class C:\n  def list(self):\n    return list(self)',
    'if x:\n  def f():\n    pass\nelse:\n  def f():\n    pass',
    '@cold\ndef f(time, print):\n  return print(f(time.x))',
    'async def f():\n  return [await x for x in await y]',
  ])('nothing for %j', (text) => expect(diagnose(text)).toEqual([]));
});

describe('traps', () => {
  const predefinedNames = ['len', 'sorted', 'print'];
  const isPredefined = (name) => predefinedNames.includes(name);
  const traps = (text) => findTraps(resolved(text), { isPredefined, predefinedNames });

  test.each([
    ['x = 5', '1:1 W_COMPARISON_STATEMENT'],
    ['[0] => x\nx[0] = x or x ? 1 : 2', '2:1 W_COMPARISON_STATEMENT'],
    ['sorted([], key=len)', '1:12 W_KEYWORD_ARGUMENT'],
    [String.raw`"caf\u00e9 \033"`, '1:5 W_LITERAL_ESCAPE', '1:12 W_LITERAL_ESCAPE'],
    ['1 => x\nx^+(1 + 2) * 3', '2:1 W_OVERLAY_CALL'],
    ['x^+(1 + 2)', '1:1 W_OVERLAY_CALL'],
    ['x^+1\nx^+(1) => y', '2:1 W_OVERLAY_CALL'],
    ['def f():\n  1 => x\nx', '3:1 W_UNDEFINED_NAME'],
    ['run_temporal', '1:1 W_UNDEFINED_NAME'],
  ])('%j', (text, ...expected) => expect(places(traps(text))).toEqual(expected));

  test.each([
    ['1 => total\ntotla', 'total'],
    ['lne([])', 'len'],
    ['true', 'True'],
    ['null', 'None'],
  ])('%j suggests %s', (text, name) => expect(traps(text)[0].hint).toBe(`Did you mean '${name}'?`));

  test.each([
    '1 => x\nif x = 1:\n  x = 1 ^0\n  print(x == 1)',
    String.raw`"\\u00e9 \d \n \0 C:\users"`,
    'def f(g):\n  return g^+(1)\nf^+(len)\nprint^+(1)',
    'def f():\n  return later\n__name__ => later',
    '@route(GET)\n@temporal_loop\nasync def f():\n  await temporal_wait(f)',
  ])('none in %j', (text) => expect(traps(text)).toEqual([]));
});
