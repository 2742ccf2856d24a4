import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';

const IMPORTS = `import copy, functools, heapq, json, operator, random
from fractions import Fraction
from itertools import batched, chain, compress, count, cycle, dropwhile, filterfalse, groupby, islice
from itertools import permutations, product, repeat, tee`;

const options = { extensions: ['python'], limits: { steps: 20_000, valueSize: 1_000_000 } };

describe('the loops of the modules', () => {
  test.each([
    'list(count())',
    'sum(cycle([1]))',
    'next(islice(count(), 10**12, None))',
    'next(chain.from_iterable(repeat([])))',
    'next(compress(count(), repeat(0)))',
    'next(dropwhile(bool, count(1)))',
    'next(filterfalse(None, count(1)))',
    'next(batched(count(), 10**12))',
    'list(groupby(repeat(0)))',
    'all(product(range(100), repeat=20))',
    'all(permutations(range(30)))',
    'heapq.nsmallest(3, count())',
    'list(heapq.merge(count(), count()))',
    'operator.indexOf(count(), -1)',
    'functools.reduce(max, count())',
    'random.choices("ab", k=900000)',
    'random.vonmisesvariate(0, float("nan"))',
    'copy.deepcopy([[0] * 30000])',
    'json.dumps(functools.reduce(lambda a, _: [a, a], range(60), 0))',
  ])('%s ends at the limit of steps', (expression) => {
    expect(() => run(`${IMPORTS}\n${expression}`, options)).toThrow(
      expect.objectContaining({ kind: 'limit' }),
    );
  });

  test.each([
    'json.loads("[" * 100000)',
    'json.dumps(functools.reduce(lambda a, _: [a], range(100000)))',
    'copy.deepcopy(functools.reduce(lambda a, _: [a], range(2000)))',
  ])('%s is too deep', (expression) => {
    expect(() => run(`${IMPORTS}\n${expression}`, { extensions: ['python'] })).toThrow(/RecursionError/);
  });

  test.each([
    'product([0], repeat=10**12)',
    'permutations([0], 10**12)',
    'tee([], 10**12)',
    'random.choices("ab", k=10**12)',
    'random.randbytes(10**12)',
    'json.dumps([0], indent=10**12)',
    'Fraction("1e999999999999")',
    'Fraction(2, 3) ** 10**12',
    'format(Fraction(1, 3), ".999999999999f")',
    'format(Fraction(1, 3), "0999999999999.1f")',
  ])('%s is refused as too large', (expression) => {
    const source = `${IMPORTS}\ntry:\n    ${expression}\nexcept MemoryError:\n    "refused" ^0`;
    expect(run(source, options).output).toBe('refused\n');
  });
});
