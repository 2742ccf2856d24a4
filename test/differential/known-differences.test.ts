import { expect, test } from 'vitest';
import { knownDifference } from './known-differences.js';

const hashing = (hash) =>
  `class A:\n    def __hash__(self):\n        print("A.hash")\n        return ${hash}\n`;
const ONCE = { output: 'A.hash\nA.eq\nB.eq\nNone\n' };
const TWICE = { output: 'A.hash\nA.eq\nB.eq\nA.eq\nB.eq\nNone\n' };

test('a key with a hash of -1 that CPython asks again is a known difference', () => {
  expect(knownDifference(hashing(-1), ONCE, TWICE)).toContain('search of a dict');
});

test.each([
  ['another hash', 1, ONCE, TWICE],
  ['eml-ts asking more often', -1, TWICE, ONCE],
  ['eml-ts not asking at all', -1, { output: 'A.hash\nNone\n' }, TWICE],
  ['another result as well', -1, { output: 'A.hash\nA.eq\nB.eq\n1\n' }, TWICE],
])('%s is not', (_, hash, ours, theirs) => {
  expect(knownDifference(hashing(hash), ours, theirs)).toBeUndefined();
});

test.each([
  ["{'a', 'b'}", "{'b', 'a'}", true],
  ['{(ValueError(1), 2), (ValueError(1), 3)}', '{(ValueError(1), 3), (ValueError(1), 2)}', true],
  [`{"'", '\\\\', 'a'}`, `{'a', "'", '\\\\'}`, true],
  ["{'a', 'b'}", "{'c', 'a'}", false],
  ["{'a', 'b'} 1", "{'b', 'a'} 2", false],
  ['{1, 2}', '{2, 1}', false],
  ['{(1, 2), (1, 3)}', '{(1, 3), (1, 2)}', false],
  ["{'a': 'b'}", "{'b': 'a'}", false],
  ["['a', 'b']", "['b', 'a']", false],
])('whether %s for %s is the random order of a set: %s', (ours, theirs, isKnown) => {
  expect(knownDifference('', { output: ours }, { output: theirs }) !== undefined).toBe(isKnown);
});

test.each([
  ['f.tell()', '3', true],
  ['f.tell()', '4', false],
  ['2^64 + 4', '3', false],
])('whether %s as %s for 2^64 + 4 is a pending carriage return: %s', (source, ours, isKnown) => {
  const difference = knownDifference(source, { output: `${ours}\n` }, { output: `${2n ** 64n + 4n}\n` });
  expect(difference !== undefined).toBe(isKnown);
});
