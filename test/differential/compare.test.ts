import { expect, test } from 'vitest';
import * as eml from '../../src/index.js';
import { compare, outcomesOf } from './compare.js';

const outcomeOf = async (source) => (await outcomesOf(eml, { source }))[0];
const against = async (source, theirs) => compare(await outcomeOf(source), theirs);

test('the same output and the same ending agree, wherever objects lie in memory', async () => {
  const theirs = { output: '<object object at 0x7fe4>\n', exception: 'KeyError: 1' };
  expect(await against('object() ^0\n{}[1]\n', theirs)).toEqual({ verdict: 'agrees' });
});

test.each([
  ['a line', '1 ^0\n2 ^0\n', { output: '1\n2.0\n' }, '2.0', '2'],
  ['a last newline', '1 ^0("")\n', { output: '1\n' }, '', '(the end)'],
  ['a number in hex', 'hex(255) ^0\n', { output: '0xfe\n' }, '0xfe', '0xff'],
  ['a message', '{}[1]\n', { output: '', exception: 'KeyError: 2' }, '(KeyError: 2)', '(KeyError: 1)'],
  ['an exception', 'pass\n', { output: '', exception: 'KeyError: 2' }, '(KeyError: 2)', '(the end)'],
  [
    'a status',
    'raise SystemExit(3)\n',
    { output: '', exception: 'SystemExit: 4' },
    '(SystemExit: 4)',
    '(SystemExit: 3)',
  ],
  ['a line before an unsupported name', '1 ^0\neval\n', { output: '2\n' }, '2', '1'],
])('a difference in %s is found', async (_, source, theirs, expected, actual) => {
  expect(await against(source, theirs)).toEqual({ verdict: 'differs', expected, actual });
});

test('a run that stops as unsupported does not agree', async () => {
  expect(await against('1 ^0\neval\n', { output: '1\n' })).toEqual({
    verdict: 'unsupported',
    construct: "the name 'eval'",
  });
});

test('a fault on either side is a difference, even if both have it', async () => {
  const endless = await outcomeOf('while True:\n    pass\n');
  expect(compare(endless, endless).verdict).toBe('differs');
  expect((await against('1 +\n', { output: '' })).verdict).toBe('differs');
  expect((await against('pass\n', { output: '', fault: 'crashed' })).verdict).toBe('differs');
});
