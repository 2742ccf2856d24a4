import { describe, expect, test } from 'vitest';
import { debugging } from '../support/debugging.js';

describe('a frame', () => {
  test("of a sort's key has its parameter and its cells", async () => {
    const client = await debugging(
      [
        'def order(items, sign):',
        '    return sorted(items,',
        '        key=lambda n: n * sign)',
        'order([2, 1], -1) ^0',
      ],
      [{ line: 3, condition: 'n == 1' }],
    );
    expect(await client.halt()).toBe('breakpoint <lambda>:3 < order:2 < <module>:4');
    expect(await client.locals()).toEqual({ n: '1', sign: '-1' });
    expect(await client.locals(1)).toEqual({ items: '[2, 1]', sign: '-1' });
    await client.evaluate('1 => sign', 1);
    expect(await client.evaluate('[x * sign for x in items]', 1)).toBe('[2, 1]');
    expect(await client.evaluate('n * sign')).toBe('1');
  });

  test("has a comprehension's variable only while that runs", async () => {
    const client = await debugging(
      [
        'def f(v):',
        '    return v',
        'def g(x):',
        '    [f(x) for x in [5]]',
        '    Σ(f(i), i in [7:7])',
        '    return x',
        'g(1)',
      ],
      [2, 6],
    );
    await client.halt();
    expect(await client.locals(1)).toEqual({ x: '5' });
    await client.halt('continue');
    expect(await client.locals(1)).toEqual({ x: '1', i: '7' });
    await client.halt('continue');
    expect(await client.locals()).toEqual({ x: '1' });
  });

  test('of a class has its members, and one of a method its private names and its list', async () => {
    const client = await debugging(
      [
        'class Box:',
        '    2 => size',
        '    def fill(self, list):',
        '        list => self.__items',
        '        pass',
        'Box().fill([1])',
      ],
      [3, 5],
    );
    expect(await client.halt()).toBe('breakpoint Box:3 < <module>:1');
    expect([await client.locals(), await client.evaluate('size + 1')]).toEqual([{ size: '2' }, '3']);
    await client.halt('continue');
    expect(await client.locals()).toEqual({ self: '<Box object>', list: '[1]' });
    expect(await client.evaluate('self.__items + list')).toBe('[1, 1]');
  });

  test('of a generator is its own again when it goes on', async () => {
    const client = await debugging(
      [
        'def inner(a):',
        '    yield a',
        '    yield a + 1',
        'def outer(b):',
        '    yield from (n for n in inner(b * 10))',
        'outer(1), outer(2) => first, second',
        '(next(first), next(second))',
        'next(first) => got',
      ],
      [3],
    );
    expect(await client.halt()).toBe('breakpoint inner:3 < <genexpr>:5 < outer:5 < <module>:8');
    expect([await client.locals(), await client.locals(1), await client.locals(2)]).toEqual([
      { a: '10' },
      { n: '10' },
      { b: '1' },
    ]);
    expect(await client.halt('next')).toBe('step <genexpr>:5 < outer:5 < <module>:8');
    expect(await client.halt('stepOut')).toBe('step outer:5 < <module>:8');
  });

  test('can be looked into at the recursion limit, and at what is unsupported', async () => {
    const deep = await debugging(['def f(n):', '    return f(n + 1)', 'f(0)']);
    expect(await deep.halt()).toMatch(/^exception f:2 < f:2/);
    expect([deep.frames.length, await deep.evaluate('n')]).toEqual([1000, '998']);
    const lacking = await debugging(['def f(n):', '    import ctypes', 'f(4)']);
    expect([await lacking.halt(), await lacking.locals()]).toEqual([
      'exception f:2 < <module>:3',
      { n: '4' },
    ]);
  });
});

describe('values', () => {
  test("expand without running any of the program's code", async () => {
    const hooks = ['__repr__', '__str__', '__len__', '__iter__', '__bool__', '__getattr__'];
    const client = await debugging(
      [
        'class Spy:',
        ...hooks.flatMap((name) => [`    def ${name}(self, *rest):`, '        "ran" ^0']),
        '    @property',
        '    def secret(self):',
        '        "ran" ^0',
        'Spy() => spy',
        '{"k": [spy], spy: {1}} => spy.table',
        '(print(n) for n in [1:2]) => lazy',
        'pass',
      ],
      [20],
    );
    await client.halt();
    expect(await client.locals()).toMatchObject({
      spy: '<Spy object>',
      lazy: '<generator object <genexpr>>',
    });
    expect(await client.locals(0, 'spy')).toEqual({ table: "{'k': [<Spy object>], <Spy object>: {1}}" });
    expect(await client.locals(0, 'spy', 'table', "'k'")).toEqual({ 0: '<Spy object>' });
    expect(await client.evaluate('spy.table[spy]', 0, 'hover')).toBe('{1}');
    for (const text of ['spy.secret', 'spy.other', 'next(lazy)', '1 ^0'])
      await expect(client.evaluate(text, 0, 'hover')).rejects.toThrow();
    expect([await client.halt('continue'), client.output.stdout]).toEqual(['exit 0', '']);
  });

  test('of the library show their parts', async () => {
    const client = await debugging(
      [
        'from collections import namedtuple, deque',
        'from enum import Enum',
        'class Color(Enum):',
        '    1 => RED',
        'class Slotted:',
        '    ("a", "b") => __slots__',
        'namedtuple("P", "x")(1), deque([2]), Color.RED, KeyError("k"), Slotted() => p, d, c, e, s',
        '3 => s.a',
        'pass',
      ],
      [9],
    );
    await client.halt();
    expect(await client.locals()).toMatchObject({
      p: 'P(x=1)',
      d: 'deque([2])',
      c: '<Color.RED: 1>',
      e: "KeyError('k')",
    });
    const parts = await Promise.all(['p', 'd', 'e', 's'].map((name) => client.locals(0, name)));
    expect(parts).toEqual([{ x: '1', 0: '1' }, { 0: '2' }, { args: "('k',)" }, { a: '3' }]);
  });

  test('that are huge, deep or cyclic are cut short, and come in pages', async () => {
    const client = await debugging(
      [
        'list(range(2000000)), "x" * 50000000, 7 ** 300000, [], [] => many, text, number, tree, loop',
        'loop.append(loop)',
        'for _ in [1:5000]:',
        '    [tree, tree] => tree',
        'dict.fromkeys(range(5000), text) => table',
        'pass',
      ],
      [6],
    );
    await client.halt();
    const locals = await client.locals();
    expect(locals).toMatchObject({
      many: '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, …]',
      loop: '[[...]]',
      tree: '[[…], […]]',
    });
    expect(JSON.stringify(locals).length).toBeLessThan(3000);
    expect(await client.locals(0, 'table')).toMatchObject({ '…': '4000 more' });
    const { variablesReference, indexedVariables } = await client.request('evaluate', { expression: 'many' });
    const page = await client.variables(variablesReference, { filter: 'indexed', start: 1999999, count: 5 });
    expect([indexedVariables, page]).toMatchObject([2000000, [{ name: '1999999', value: '1999999' }]]);
  });

  test('an evaluation that fails or never ends leaves the program as it was', async () => {
    const client = await debugging(['def spin():', '    while True:', '        pass', '"done" ^0'], [3, 4]);
    await client.halt();
    await expect(client.evaluate('1 +')).rejects.toThrow('expected');
    await expect(client.evaluate('spin()')).rejects.toThrow('5 s for an evaluation');
    expect([await client.halt('next'), client.output.stdout]).toEqual(['exit 0', 'done\n']);
  });
});
