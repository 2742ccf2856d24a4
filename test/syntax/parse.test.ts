import { describe, expect, test } from 'vitest';
import { isIncomplete } from '../../src/syntax/incomplete.js';
import { Tokenizer } from '../../src/syntax/lexer.js';
import { parse } from '../../src/syntax/parse.js';
import { Source } from '../../src/syntax/source.js';
import { STANDARD_RULES } from '../../src/syntax/operators.js';
import { StatementParser } from '../../src/syntax/statement-parser.js';
import { walk } from '../../src/syntax/walk.js';
import { python, resolved } from './support.js';

const expression = (text) => resolved(text).program.body[0].expression;

test("the lexer and the parser pass Chevrotain's validations", () => {
  expect(() => new Tokenizer([], STANDARD_RULES, true)).not.toThrow();
  expect(() => new StatementParser(true)).not.toThrow();
});

describe('the tree', () => {
  test('a chain of operators of one level is flat', () => {
    expect(expression('a + b * c % d - e')).toMatchObject({
      first: { name: 'a' },
      rest: [
        { operator: '+', operand: { first: { name: 'b' }, rest: [{ operator: '*' }, { operator: '%' }] } },
        { operator: '-', operand: { name: 'e' } },
      ],
    });
    expect(expression('a or b or c').operands).toHaveLength(3);
  });

  test('a sign takes in the power after it', () => {
    expect(expression('-2^2')).toMatchObject({ kind: 'Unary', operand: { kind: 'Power' } });
  });

  test.each([
    ['xs[c ? 1 : 2]', 'Index'],
    ['xs[c ? 1 : 2 : 3]', 'Slice'],
    ['[c ? 1 : 2]', 'List'],
    ['[c ? 1 : 2 : 3]', 'Range'],
    ['{c ? a : b}', 'Set'],
    ['{c ? a : b : d}', 'Dict'],
    ['{}', 'Dict'],
    ['()', 'Tuple'],
    ['(1,)', 'Tuple'],
    ['(1)', 'Group'],
    ['f^+(1)', 'Call'],
    ['x^0.5', 'Power'],
  ])('%s is a %s', (text, kind) => {
    expect(expression(text).kind).toBe(kind);
  });

  test('spans cover the text as written', () => {
    const text = 'if a ≥ 1:\n    Σ(i², i∈[1:n]) ⇒ r₁  # sum\n\n# end\n';
    const covered = {};
    walk(parse(new Source('', text)).program.body[0], ({ kind, span }) => {
      covered[kind] = text.slice(span.start, span.end);
    });
    expect(covered).toMatchObject({
      If: 'if a ≥ 1:\n    Σ(i², i∈[1:n]) ⇒ r₁',
      Comparison: 'a ≥ 1',
      Assign: 'Σ(i², i∈[1:n]) ⇒ r₁',
      Power: 'i²',
      Range: '[1:n]',
      Name: 'r₁',
    });
  });
});

describe('text', () => {
  test.each([
    [String.raw`"a\n\t\r\\\"\'\0"`, 'a\n\t\r\\"\'\0'],
    [String.raw`"\x41\\n"`, String.raw`\x41\n`],
    ['"""say "hi"\n  twice"""', 'say "hi"\n  twice'],
    ["'two\nlines'", 'two\nlines'],
    ['"3 × m² # ⇒"', '3 × m² # ⇒'],
    ['""', ''],
  ])('the string %j', (text, value) => {
    expect(expression(text).value).toBe(value);
  });

  test.each([
    ['¬(a ≥ 1 ∨ a ≠ 2) ∧ a − 1 ≤ 2 × 3 ⇒ b', 'not (a >= 1 or a != 2) and a - 1 <= 2 * 3 => b'],
    ['x⁺¹⁰\nx⁻¹\nx⁰', 'x^+10\nx^-1\nx^0'],
    ['⟨M⟩(d)ᵀ', '<M>(d)^T'],
    ['Σ(i²⁰, i∈[1:n₁₂])', 'SUM(i^20, i in [1:n12])'],
    ['x ×= 2', 'x *= 2'],
  ])('the display form %j', (display, ascii) => {
    expect(python(display)).toBe(python(ascii));
  });

  test('a line break inside brackets is a space, and a last comma is allowed', () => {
    expect(python('f(\n1, # one\n\n      [2,\n],\n{3: 4,}, {5,},\n)')).toBe('f(1, [2], {3: 4}, {5})');
  });

  test('names that JavaScript treats specially are ordinary', () => {
    expect(python('constructor.toString => __proto__')).toBe('__proto__ = constructor.toString');
  });

  test.each(['', '\n\n', '# only a comment', '   '])('%j is an empty program', (text) => {
    expect(resolved(text).program.body).toEqual([]);
  });
});

describe('input for a REPL', () => {
  test.each(['f(1,', '[1,\n', '{1:\n\n', '"abc', '"""a\n', 'if x:', 'if x: # why\n  y', '@cold'])(
    '%j needs more',
    (text) => expect(isIncomplete(text)).toBe(true),
  );

  test.each(['', 'x', 'f(1,\n2)', '{1:\n2}', 'if x:\n  y\n', 'if x: y', '1 +', ')(', 'f($', '"(" # ('])(
    '%j is ready to parse',
    (text) => expect(isIncomplete(text)).toBe(false),
  );
});
