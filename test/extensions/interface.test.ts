import { describe, expect, test } from 'vitest';
import { loadExtensions } from '../../src/extensions/load.js';
import { walk } from '../../src/syntax/walk.js';
import { diagnose, places, python, resolved } from '../syntax/support.js';

const only = (parts) => loadExtensions([{ name: 'mine', ...parts }]);
const infix = (operator, more?) => ({
  infix: [{ operator, precedence: 'sum', expand: (a, b, build) => build.binary(a, '|', b), ...more }],
});
const statement = (keyword, expand?) => ({ statements: [{ keyword, expand: expand ?? (() => []) }] });

describe('new syntax', () => {
  test('a right-associative operator above the sign', () => {
    const expand = (a, b, build) => build.binary(a, '**', b);
    const power = only(infix('**', { precedence: 95, associativity: 'right', expand }));
    expect(python('-2 ** a ** -1 * b', power)).toBe('-2**a**-1 * b');
    expect(python('(a ** b) ** c', power)).toBe('(a**b)**c');
  });

  test("the projection keeps the grouping where Python's precedence differs", () => {
    expect(python('a - b mask c + d', only(infix('mask')))).toBe('(a - b | c) + d');
  });

  test.each(['@', '∘', '..', 'is not', '??'])('%s can be an operator', (operator) => {
    expect(python(`1 ${operator} b`, only(infix(operator)))).toBe('1 | b');
  });

  test('a new keyword can still name an attribute', () => {
    expect(python('x.mask mask y', only(infix('mask')))).toBe('x.mask | y');
  });

  test('a prefix word', () => {
    const expand = (operand, build) => build.call(build.name('len'), [operand]);
    expect(
      python('size xs[0] + 1', only({ prefix: [{ operator: 'size', precedence: 'sign', expand }] })),
    ).toBe('len(xs[0]) + 1');
  });

  test('a literal', () => {
    const expand = ({ text }, build) =>
      build.list([BigInt(text), -1.5, 2 ** 53, null].map((v) => build.value(v)));
    expect(python('0xff', only({ literals: [{ pattern: /0x[\da-f]+/g, expand }] }))).toBe(
      '[255, -1.5, 9007199254740992.0, None]',
    );
  });

  const doUntil = only(
    statement('do', (read, build) => {
      const body = read.block();
      read.expect('until');
      return build.while(build.value(true), [...body, build.if(read.expression(), build.break())]);
    }),
  );

  test('a statement with a block and a closing line', () => {
    expect(python('do:\n  x += 1\nuntil x > 3\ny', doUntil)).toBe(
      'while True:\n    x += 1\n    if x > 3:\n        break\ny',
    );
  });

  test('errors inside a new statement are all found', () => {
    expect(places(diagnose('do:\n  1 +\nuntil\ndo x', doUntil))).toEqual([
      '2:6 E_PARSE',
      '3:6 E_PARSE',
      '4:4 E_PARSE',
    ]);
  });

  test('built nodes have the span of the syntax that they stand for', () => {
    expect(resolved('f(a mask b)', only(infix('mask'))).program.body[0].expression.args[0].span).toEqual({
      start: 2,
      end: 10,
    });
  });

  test('a node that is used twice becomes two nodes', () => {
    const twice = only(statement('twice', (read) => Array(2).fill(read.block()).flat()));
    expect(python('twice:\n  x^+1', twice)).toBe('x = 1\nx += 1');
    const nodes = [];
    const doubled = only(infix('!!', { expand: (a, _, build) => build.binary(a, '+', a) }));
    walk(resolved('a + b !! 0', doubled).program, (node) => nodes.push(node));
    expect(new Set(nodes).size).toBe(nodes.length);
    expect(python('a + b !! 0', doubled)).toBe('a + b + (a + b)');
  });

  test.each([
    [() => undefined, 'expected an expression, but got undefined'],
    [(a, _, build) => build.call('f', [a]), 'expected an expression, but got a JavaScript string'],
    [(a, _, build) => build.evaluate(a), 'expected an expression, but got a statement'],
    [(a, b, build) => build.binary(a, '<=>', b), '"<=>" is not a binary operator'],
    [(_a, _b, build) => build.name('if'), '"if" is not a name'],
  ])('a fault in an extension is a diagnostic, case %#', (expand, reason) => {
    expect(diagnose('\nf(a ~ b)', only(infix('~', { expand })))).toMatchObject([
      { code: 'E_EXTENSION', line: 2, column: 3, message: `the extension 'mine' failed: ${reason}` },
    ]);
  });
});

describe('builtins and modules', () => {
  const double = (n) => n * 2;
  const library = only({
    builtins: { double: { value: double, python: 'def double(n):\n    return n * 2' } },
    modules: { units: { source: '1000 => kilo' }, host: { members: { double }, python: 'x = 1' } },
  });

  test('are handed on by name', () => {
    expect(library.builtins.get('double').value).toBe(double);
    expect([...library.modules.keys()]).toEqual(['units', 'host']);
  });

  test('are in the projection only where they are used', () => {
    expect(python('1', library)).toBe('1');
    expect(python('double(1)', library)).toBe('def double(n):\n    return n * 2\n\ndouble(1)');
    expect(python('import units', library)).toContain(
      String.raw`units = _eml_import("units", "kilo = 1000\n")`,
    );
  });
});

describe('loading', () => {
  test('asking for an extension twice is harmless', () => {
    expect(python('a // b', loadExtensions(['floor-division', 'floor-division']))).toBe('a // b');
  });

  const mine = (parts) => ({ name: 'mine', ...parts });

  test.each([
    [['nope'], "no extension is named 'nope'; those that ship are floor-division, pipeline"],
    [[undefined], "an object with a 'name'"],
    [[mine({ infixes: [] })], "in the extension 'mine', infixes is unknown"],
    [[mine(infix('a(b'))], 'infix[0].operator must be a word, or a symbol'],
    [[mine(infix('~', { precedence: 'tight' }))], 'infix[0].precedence must be a whole number'],
    [[mine(infix('~', { expand: 1 }))], 'infix[0].expand must be a function'],
    [[mine({ builtins: { f: () => 1 } })], 'builtins.f must be an object'],
    [[mine({ modules: { 'a-b': { source: '' } } })], "'a-b' in modules is not a name"],
    [[mine({ modules: { m: { source: '1 +' } } })], 'm.eml:1:4: error E_PARSE'],
    [['pipeline', mine(infix('|>'))], "the extensions 'pipeline' and 'mine' clash over the operator '|>'"],
    [['assert', mine(statement('assert'))], "'assert' and 'mine' clash over the keyword 'assert'"],
    [['unpacking', mine({ target: () => {} })], 'clash over the syntax of targets'],
    [[mine({}), mine({})], "clash over the name 'mine'"],
    [[mine(infix('+'))], "the extension 'mine' clashes with standard EML over the operator '+'"],
    [[mine(infix('=>'))], 'clashes with standard EML'],
    [[mine(infix('^+'))], 'clashes with standard EML'],
    [[mine(statement('while'))], 'clashes with standard EML'],
  ])('refuses with a clear error, case %#', (requested, message) => {
    expect(() => loadExtensions(requested)).toThrow(message);
  });
});
