import { expect, test } from 'vitest';
import { needsLargeStack } from '../../src/evaluate/stack-use.js';
import { parse } from '../../src/syntax/parse.js';
import { Source } from '../../src/syntax/source.js';
import { emlTs, folderWith } from '../support/command.js';

const judge = (...modules) =>
  needsLargeStack(modules.map((text) => parse(new Source('m.eml', text)).program));

test.each([
  ['a function that calls itself from a loop', ['def f():\n    for i in xs:\n        f()']],
  ['a cycle across modules', ['import b\ndef f():\n    b.g()', 'import a\ndef g():\n    a.f()']],
  ['a constructor that constructs', ['class A:\n    def __init__(self):\n        A()']],
  ['a cached function that calls itself', ['@cold\ndef f():\n    return f()']],
  ['a function that is passed around', ['def f(g):\n    g(g)\nf(f)']],
  ['a special method', ['class A:\n    def __len__(self):\n        return len(self)']],
  ['a method found by name', ['class A:\n    def m(self):\n        getattr(self, "m")()']],
])('%s needs a large stack', (_, modules) => {
  expect(judge(...modules)).toBe(true);
});

test('calls that only go downward need none, however deep in loops', () => {
  const source =
    'class A:\n    def __init__(self):\n        for i in xs:\n            g()\ndef g():\n    pass\nA()';
  expect(judge(source)).toBe(false);
});

test.each([
  'return 1 + 2 * self.f(n + 1)',
  'return 1 + self.f(n + 1) + 2',
  'return abs(self.f(n + 1))',
  'return n ? 1 + self.f(n + 1) : 0',
  'if 1 + self.f(n + 1):\n            pass',
  'if n:\n            1 => a\n            return self.f(n + 1)',
  'if n:\n            if n:\n                self.f(n + 1)',
  'n ? self.f(n + 1) : 0 => a',
])('the default stack is enough where it is judged to be: %j', (body) => {
  const source = `[0] => depth
class A:
    def f(self, n):
        n => depth[0]
        ${body}
try:
    A().f(1)
except RecursionError:
    depth ^0`;
  const cwd = folderWith({ 'main.eml': source });
  const { stdout } = emlTs(['run', 'main.eml'], { cwd, nodeFlags: ['--no-opt'] });
  expect([judge(source), stdout]).toEqual([false, '[999]\n']);
});
