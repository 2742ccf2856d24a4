import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../../src/runtime/operations/compare.js';
import { Dict } from '../../src/runtime/values/dict.js';
import { Float } from '../../src/runtime/numbers/float.js';
import { makeInt } from '../../src/runtime/numbers/int.js';
import { contains } from '../../src/runtime/operations/items.js';
import { List } from '../../src/runtime/values/list.js';
import { binary } from '../../src/runtime/operations/operators.js';
import { makeStr } from '../../src/runtime/values/text.js';
import { Tuple } from '../../src/runtime/values/tuple.js';
import { builtin, check, floats, integers, ints, texts, thread } from './support.js';

const setOf = (type, items) => builtin(type, new List(items));

function concatenated(text, cut) {
  const characters = [...text];
  return binary(
    thread,
    '+',
    makeStr(characters.slice(0, cut).join('')),
    makeStr(characters.slice(cut).join('')),
  );
}

/** Pairs of values that are equal, but made in different ways or of different types. */
const { twins } = fc.letrec((tie) => ({
  twins: fc.oneof(
    { maxDepth: 2 },
    integers.map(Number).map((whole) => [makeInt(BigInt(whole)), new Float(whole)]),
    fc.constantFrom([true, 1], [false, new Float(-0)], [true, new Float(1)], [null, null]),
    floats.map((float) => [float, new Float(float.value)]),
    fc.tuple(texts, fc.nat(5)).map(([text, cut]) => [makeStr(text), concatenated(text, cut)]),
    fc.nat(9).map((start) => [builtin('range', start, start + 1), builtin('range', start, start + 2, 5)]),
    tie('columns').map((columns) => columns.map((items) => new Tuple(items))),
    tie('columns').map(([left, right]) => [setOf('frozenset', left), setOf('frozenset', right.toReversed())]),
  ),
  columns: fc
    .array(tie('twins'), { maxLength: 4 })
    .map((pairs) => [0, 1].map((side) => pairs.map((pair) => pair[side]))),
}));

test('equal values have equal hashes', () => {
  check(twins, ([a, b]) => {
    expect(compare(thread, '==', a, b)).toBe(true);
    expect(builtin('hash', a)).toBe(builtin('hash', b));
  });
});

test('a dict and a set find a key just when it is equal', () => {
  const neighbours = integers.map((integer) => [makeInt(integer), new Float(Number(integer))]);
  const strangers = fc.tuple(twins, twins).map(([[a], [b]]) => [a, b]);
  check(fc.oneof(twins, neighbours, strangers), ([a, b]) => {
    const dict = new Dict();
    dict.set(thread, a, null);
    const isEqual = compare(thread, '==', a, b);
    expect(contains(thread, dict, b)).toBe(isEqual);
    expect(contains(thread, setOf('set', [a]), b)).toBe(isEqual);
  });
});

test('the hash of an int is its remainder by 2^61 - 1, with its sign, and never -1', () => {
  check(ints, (int) => {
    const remainder = BigInt(int) % (2n ** 61n - 1n);
    expect(builtin('hash', int)).toBe(makeInt(remainder === -1n ? -2n : remainder));
  });
});
