import { describe, expect, test } from 'vitest';
import { walk } from '../../src/syntax/walk.js';
import { python, resolved } from '../syntax/support.js';

function nodes(module, test) {
  const found = [];
  walk(module.program, (node) => test(node) && found.push(node));
  return found;
}

/** The binding of each use of a name, in the order of the text. */
function bindings(text, name) {
  const module = resolved(text);
  return nodes(module, (node) => node.kind === 'Name' && node.name === name).map((node) =>
    module.bindingOf(node),
  );
}

const kinds = (text, name) => bindings(text, name).map(({ kind }) => kind);

function scopes(text) {
  const module = resolved(text);
  return nodes(module, ({ kind }) => kind === 'Function' || kind === 'Class').map((node) =>
    module.scopeOf(node),
  );
}

describe('bindings', () => {
  test('parameters take the first slots', () => {
    const text = 'def f(a, b):\n  [i for i in a] => c\n  return b';
    expect(bindings(text, 'b')).toEqual(Array(2).fill({ kind: 'local', name: 'b', slot: 1 }));
    expect(scopes(text)[0].slotCount).toBe(4);
  });

  test.each(['1 => x', 'x += 1', 'x^-1', 'import x', 'for x in y:\n    pass', 'with y as x:\n    pass'])(
    '%j makes a name local to the whole function',
    (statement) =>
      expect(kinds(`1 => x\ndef f():\n  x\n  ${statement}`, 'x')).toEqual(['global', 'local', 'local']),
  );

  test('a captured variable is handed down through every frame between', () => {
    const text = 'def f(a, x):\n  class C:\n    def g(self):\n      return x';
    expect(scopes(text)).toEqual([
      { qualifiedName: 'f', isGenerator: false, slotCount: 3, cellSlots: [1], captures: [] },
      {
        qualifiedName: 'f.<locals>.C',
        isGenerator: false,
        slotCount: 1,
        cellSlots: [],
        captures: [{ from: 1, to: 0 }],
      },
      {
        qualifiedName: 'f.<locals>.C.g',
        isGenerator: false,
        slotCount: 2,
        cellSlots: [],
        captures: [{ from: 0, to: 1 }],
      },
    ]);
    expect(bindings(text, 'x').map(({ free }) => free)).toEqual([false, true]);
  });

  test("a method does not see its class's names", () => {
    expect(kinds('class C:\n  1 => x\n  def m(self):\n    return x', 'x')).toEqual(['class', 'global']);
    expect(kinds('def f(x):\n  class C:\n    1 => x\n    def m(self):\n      x', 'x')).toEqual([
      'cell',
      'class',
      'cell',
    ]);
  });

  test("only a comprehension's iterable sees the class around it", () => {
    expect(kinds('class C:\n  1 => x\n  [x for i in x] => y', 'x')).toEqual(['class', 'global', 'class']);
  });

  test("a comprehension's variable is its own", () => {
    expect(kinds('[i for i in i if i]\ni', 'i')).toEqual(['local', 'local', 'global', 'local', 'global']);
  });

  test('private names are mangled inside a class', () => {
    const module = resolved('class _C:\n  def __m(self):\n    self.__a.__b__\nx.__a');
    const attributes = nodes(module, ({ kind }) => kind === 'Attribute');
    expect(attributes.map((node) => module.attributeName(node))).toEqual(['__b__', '_C__a', '__a']);
    expect(module.bindingOf(module.program.body[0].body[0].name).name).toBe('_C__m');
  });

  test('^0 calls whatever print names at its place', () => {
    const module = resolved('def f(print):\n  1 ^0\n2 ^0');
    const outputs = nodes(module, ({ kind }) => kind === 'Output');
    expect(outputs.map((node) => module.bindingOf(node).kind)).toEqual(['local', 'global']);
  });
});

describe('the ^+ rule', () => {
  const operators = (text, options?) =>
    Array.from(python(text, options).matchAll(/x (\+?=) 9/g), (match) => match[1]);

  test.each([
    ['x^+9\nx^+9', '= +='],
    ['1 => x\nx^+9', '+='],
    ['x += 1\nimport x\n[x for x in y]\nx^+9', '='],
    ['for x in y:\n  x^+9\nx^+9', '+= +='],
    ['with y as x:\n  x^+9', '+='],
    ['while y:\n  x^+9\nx^+9', '= +='],
    ['1 => x\ndef f():\n  x^+9\nclass C:\n  x^+9', '= ='],
    ['def f(x):\n  x^+9\ndef x():\n  pass\nx^+9', '+= +='],
    ['if a:\n  x^+9\nelif b:\n  x^+9\nelse:\n  x^+9\nx^+9', '= = = +='],
    ['if a:\n  if b:\n    x^+9\n  x^+9\nelse:\n  x^+9', '= += ='],
    ['try:\n  x^+9\nexcept E:\n  x^+9\nfinally:\n  x^+9', '= = +='],
    ['try:\n  pass\nexcept E as x:\n  x^+9\nx^+9', '+= ='],
  ])('%j', (text, expected) => expect(operators(text).join(' ')).toBe(expected));

  test('a bracket always assigns', () => {
    expect(python('x^+1\nx^+[1] * 2\nx^+[1:2]')).toBe('x = 1\nx = [1] * 2\nx = range(1, 3)');
  });

  test('declared names carry over from one module to the next', () => {
    const { declaredNames } = resolved('x^+1\ndef f(a):\n  1 => b', { declared: ['given'] });
    expect([...declaredNames]).toEqual(['given', 'x', 'f']);
    expect(operators('x^+9', { declared: declaredNames })).toEqual(['+=']);
  });
});
