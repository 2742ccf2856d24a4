import { expect, test } from 'vitest';
import { mayRecurse } from '../../src/resolve/recursion.js';
import { parse } from '../../src/syntax/parse.js';
import { Source } from '../../src/syntax/source.js';

const judge = (...modules) => mayRecurse(modules.map((text) => parse(new Source('m.eml', text)).program));

test.each([
  ['a function that calls itself', ['def f():\n    f()']],
  ['a cycle across modules', ['def f():\n    b.g()', 'def g():\n    a.f()']],
  ['a constructor that constructs', ['class A:\n    def __init__(self):\n        A()']],
  ['a function that is passed around', ['def f(g):\n    g(g)\nf(f)']],
  ['a special method', ['class A:\n    def __len__(self):\n        return len(self)']],
  ['a method found by name', ['class A:\n    def m(self):\n        getattr(self, "m")()']],
])('%s may recurse', (_, modules) => {
  expect(judge(...modules)).toBe(true);
});

test('functions and methods that only call downward cannot recurse', () => {
  const source =
    'class A:\n    def __init__(self):\n        self.m()\n    def m(self):\n        g()\ndef g():\n    pass\nA().m()\ng()';
  expect(judge(source)).toBe(false);
});
