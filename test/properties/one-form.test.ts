// The fast paths compare with `===` and test with `typeof`, which is right only while each value has one form.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getItem } from '../../src/runtime/operations/items.js';
import { binary, unary } from '../../src/runtime/operations/operators.js';
import { Slice } from '../../src/runtime/values/slice.js';
import { makeStr, SHORT_LENGTH, Text } from '../../src/runtime/values/text.js';
import { builtin, check, floats, ints, method, texts, thread } from './support.js';

/** `toBe` tells `-0` from `0`, and a number from a bigint. */
function expectInt(value, model) {
  expect(value).toBe(Number.isSafeInteger(Number(model)) ? Number(model) : model);
}

function expectStr(value, model) {
  const { length } = [...model];
  if (length === model.length && length <= SHORT_LENGTH) return expect(value).toBe(model);
  expect(value).toBeInstanceOf(Text);
  expect([value.text, value.length]).toEqual([model, length]);
}

test.each([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['&', (a, b) => a & b],
  ['|', (a, b) => a | b],
  ['^', (a, b) => a ^ b],
])('%s of two ints is exact, and a number just when it is safe', (operator, model) => {
  check(ints, ints, (a, b) => expectInt(binary(thread, operator, a, b), model(BigInt(a), BigInt(b))));
});

test('a quotient, a remainder and a power are in the form of their value', () => {
  check(ints, ints.filter(Boolean), fc.nat(4), (a, b, exponent) => {
    for (const result of [binary(thread, '//', a, b), binary(thread, '%', a, b)])
      expectInt(result, BigInt(result));
    expectInt(binary(thread, '**', a, exponent), BigInt(a) ** BigInt(exponent));
  });
});

test('an int that is negated, or read back from its text, is in the form of its value', () => {
  check(ints, (int) => {
    expectInt(unary(thread, '-', int), -BigInt(int));
    expectInt(builtin('int', builtin('str', int)), BigInt(int));
    expectInt(builtin('int', builtin('hex', int), 16), BigInt(int));
  });
});

test('an int made from a float is in the form of its value', () => {
  check(floats, (float) => {
    expectInt(builtin('int', float), BigInt(Math.trunc(float.value)));
    const rounded = builtin('round', float);
    expectInt(rounded, BigInt(rounded));
  });
});

test('a str that is put together is a JS string just when it is short and has no surrogates', () => {
  check(texts, texts, fc.nat(3), (a, b, count) => {
    expectStr(binary(thread, '+', makeStr(a), makeStr(b)), a + b);
    expectStr(binary(thread, '*', makeStr(a), count), a.repeat(count));
    expectStr(binary(thread, '%', makeStr(`${a}%s`), makeStr(b)), a + b);
    expectStr(method(makeStr(`{}${a}`), 'format', makeStr(b)), b + a);
    expectStr(method(makeStr(a), 'replace', 'a', makeStr(b)), a.replaceAll('a', b));
    expectStr(method(makeStr(a), 'upper'), a.toUpperCase());
  });
});

test('a str that is taken apart goes back to the short form', () => {
  const bounds = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.integer({ min: 250, max: 262 }));
  check(texts, bounds, bounds, (text, start, stop) => {
    expectStr(getItem(thread, makeStr(text), new Slice(start, stop)), [...text].slice(start, stop).join(''));
    expectStr(method(makeStr(text), 'strip'), text.trim());
    method(makeStr(text), 'split', 'b').items.forEach((part, index) =>
      expectStr(part, text.split('b')[index]),
    );
  });
});

test('strs that grow from one another, and are indexed on the way, keep their own characters', () => {
  check(fc.array(fc.tuple(fc.nat(), texts, fc.nat()), { maxLength: 8 }), (steps) => {
    const made = [{ str: makeStr('😀'), model: '😀' }];
    for (const [parent, suffix, position] of steps) {
      const { str, model } = made[parent % made.length];
      made.push({ str: binary(thread, '+', str, makeStr(suffix)), model: model + suffix });
      const looked = made[position % made.length];
      expectStr(getItem(thread, looked.str, -1), [...looked.model].at(-1));
    }
  });
});
