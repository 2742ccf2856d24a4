import { expect, test } from 'vitest';
import { generate } from './generate.js';

test('a seed and an index decide the program', () => {
  expect(generate(7, 30)).toEqual(generate(7, 30));
  expect(generate(7, 30).source).not.toBe(generate(8, 30).source);
});
