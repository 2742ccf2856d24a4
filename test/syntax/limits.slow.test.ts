import { describe, expect, test } from 'vitest';
import { decodeSource } from '../../src/syntax/decode.js';
import { diagnose, nestedBlocks, python, resolved } from './support.js';

const codes = (text) => diagnose(text).map(({ code }) => code);
const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index));
const nested = (open, close, depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;

describe('large programs', () => {
  test('100,000 lines', () => {
    expect(resolved(repeated(100_000, (n) => `${n} => x${n}`).join('\n')).declaredNames.size).toBe(100_000);
  });

  test.each([
    ['a 100,000-item list', `[${repeated(100_000, String).join(', ')}]`],
    ['a 100,000-item dict', `{${repeated(100_000, (n) => `${n}: x`).join(', ')}}`],
    ['a 10,000-term sum', repeated(10_000, String).join(' + ')],
    ['a 10,000-term or', repeated(10_000, String).join(' or ')],
    ['a 2,000-branch elif', repeated(2000, (n) => `if x == ${n}:\n    f(${n})`).join('\nel')],
    ['a 9 MB string', `"${'ab\\n'.repeat(2_250_000)}"`],
  ])('%s', (_, text) => {
    expect(python(text) === text).toBe(true);
  });

  test('errors on one long line are not all reported', () => {
    expect(diagnose(`[${'[0.5:1], '.repeat(5000)}]`)).toHaveLength(20);
  });

  test('more than 10 MB is refused', () => {
    const text = '#'.repeat(10 * 2 ** 20 + 1);
    expect(codes(text)).toEqual(['E_TOO_LARGE']);
    expect(decodeSource('a.eml', Buffer.from(text)).diagnostic.code).toBe('E_TOO_LARGE');
    expect(codes(text.slice(1))).toEqual([]);
  });
});

describe('nesting', () => {
  test.each([
    ['(', ')'],
    ['[0, ', ']'],
    ['{0: 0, 1: ', '}'],
    ['f(0, ', ')'],
    ['x[0:', ']'],
    ['(1 + ', ')'],
    ['f(0, 1 + ', ')'],
    ['[x for x in y if ', ']'],
  ])('%s can go 200 deep and no more', (open, close) => {
    expect(python(nested(open, close, 200))).toContain('1');
    expect(codes(nested(open, close, 201))).toEqual(['E_TOO_DEEP']);
  });

  test('blocks and brackets count together', () => {
    expect(codes(nestedBlocks(200))).toEqual([]);
    expect(codes(nestedBlocks(201))).toEqual(['E_TOO_DEEP']);
    expect(codes(nestedBlocks(150, nested('(', ')', 51)))).toEqual(['E_TOO_DEEP']);
  });

  test.each([
    ['open brackets', '('.repeat(100_000)],
    ['attributes', `x${'.a'.repeat(100_000)}`],
    ['calls', `x${'()'.repeat(100_000)}`],
    ['conditionals', `${'a ? b : '.repeat(10_000)}c`],
    ['nots', `${'not '.repeat(10_000)}x`],
    ['awaits', `${'await '.repeat(10_000)}x`],
    ['short chains in brackets', nested('(', `)${'.a'.repeat(100)}`, 100)],
  ])('a long run of %s is refused', (_, text) => {
    expect(codes(text)).toEqual(['E_TOO_DEEP']);
  });

  test('a chain within the limit is accepted', () => {
    expect(codes(`${'a ? b : '.repeat(490)}c`)).toEqual([]);
    expect(codes(`x${'.a()'.repeat(240)}`)).toEqual([]);
  });
});
