import { expect, test } from 'vitest';
import * as eml from '../../src/index.js';
import { compare, outcomesOf } from './compare.js';
import { generate } from './generate.js';

test('generated programs differ from one another, compile, print, end by themselves, and run alike in every way', async () => {
  const programs = Array.from({ length: 160 }, (_, index) => generate(1, index));
  expect(new Set(programs.map(({ source }) => source)).size).toBe(programs.length);
  for (const program of programs) {
    const [first, ...others] = await outcomesOf(eml, program);
    expect(first.fault, program.source).toBeUndefined();
    expect(first.output, program.source).not.toBe('');
    for (const other of others) expect(compare(other, first).verdict, program.source).not.toBe('differs');
  }
});
