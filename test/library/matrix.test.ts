import { expect, test } from 'vitest';
import { run } from '../../src/index.js';

test.each([
  '<M>(5)',
  '<M>([[[1]]])',
  '<M>(["a"])',
  '<M>([pow(2, 63)])',
  '<M>([1]).mean()',
  '<M>([1]).dtype',
  '<M>([1, 2])[[0]]',
  '<M>([True]) % True',
])('%s is unsupported', (source) => {
  expect(() => run(source)).toThrow(expect.objectContaining({ kind: 'unsupported' }));
});

test.each(['<M>([row] * 1000)', '<M>(row) + (<M>([row])^T)', '(<M>([row])^T).dot([row])'])(
  '%s is too large a value',
  (expression) => {
    const source = `[0] * 1000 => row\ntry:\n    ${expression}\nexcept MemoryError:\n    "refused" ^0`;
    expect(run(source, { limits: { valueSize: 10_000 } }).output).toBe('refused\n');
  },
);

test('dot counts a step for each product', () => {
  const source = '<M>([[1] * 100] * 100) => m\n"made" ^0\nm.dot(m)';
  expect(() => run(source, { limits: { steps: 100_000 } })).toThrow(
    expect.objectContaining({ kind: 'limit', output: 'made\n' }),
  );
});
