import { expect, test } from 'vitest';
import * as eml from '../../src/index.js';
import { outcomeOf } from './compare.js';
import { generate } from './generate.js';

test('a seed and an index decide the program', () => {
  expect(generate(7, 30)).toEqual(generate(7, 30));
  expect(generate(7, 30).source).not.toBe(generate(8, 30).source);
});

test('generated programs differ from one another, compile, print, and end by themselves', async () => {
  const sources = Array.from({ length: 120 }, (_, index) => generate(1, index).source);
  expect(new Set(sources).size).toBe(sources.length);
  for (const source of sources) {
    const { output, fault } = await outcomeOf(eml, { source });
    expect(fault, source).toBeUndefined();
    expect(output, source).not.toBe('');
  }
});
