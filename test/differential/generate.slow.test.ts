import { expect, test } from 'vitest';
import * as eml from '../../src/index.js';
import { WAYS } from '../support/ways.js';
import { compare, outcomeOf } from './compare.js';
import { generate } from './generate.js';

test('generated programs print the same however they are run', async () => {
  for (let index = 0; index < 100; index++) {
    const { source } = generate(2, index);
    const [first, ...others] = await Promise.all(WAYS.map((way) => outcomeOf(eml, { source }, way)));
    for (const other of others) expect(compare(other, first).verdict, source).not.toBe('differs');
  }
});
