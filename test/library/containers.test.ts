import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { library } from '../../src/modules/index.js';
import { EmlSet } from '../../src/runtime/values/set.js';
import { Thread } from '../../src/runtime/thread.js';
import { Tuple } from '../../src/runtime/values/tuple.js';

const IMPORTS = 'import collections\nimport json\n';

function guarded(expression, caught) {
  return `${IMPORTS}try:\n    ${expression}\nexcept ${caught}:\n    "refused" ^0\n`;
}

describe('limits', () => {
  test.each([
    'max(range(pow(10, 12)))',
    'any(iter(int, 1))',
    'next(filter(None, iter(int, 1)))',
    'set(iter(int, 1))',
    'range(pow(10, 12)).count("a")',
    'dict(zip(iter(int, 1), iter(int, 1)))',
    'collections.deque(range(pow(10, 12)), 1)',
    'collections.Counter(iter(int, 1))',
    'all(collections.Counter({1: pow(10, 12)}).elements())',
    'json.dumps([[[0] * 100] * 100] * 100)',
  ])('%s runs out of steps', (expression) => {
    expect(() => run(guarded(expression, 'Exception'), { limits: { steps: 1e5 } })).toThrow(
      /limit of 100000 steps/,
    );
  });

  test.each([
    'list(range(pow(10, 12)))',
    'sorted(iter(int, 1))',
    'set(range(pow(10, 12)))',
    'dict.fromkeys(range(pow(10, 12)))',
    'collections.deque(iter(int, 1))',
    'collections.deque([1, 2]) * pow(10, 12)',
    'json.dumps(["é" * 5000])',
  ])('%s is too large to build', (expression) => {
    expect(run(guarded(expression, 'MemoryError'), { limits: { valueSize: 1e4 } }).output).toBe('refused\n');
  });

  test('JSON nested too deeply raises RecursionError', () => {
    expect(run(guarded('json.loads("[" * 500000)', 'RecursionError')).output).toBe('refused\n');
  });

  test.each([
    ['dict.fromkeys(range(20000))', 'c.pop(next(iter(c)))', 'c.setdefault(n)'],
    ['set(range(20000))', 'c.pop()', 'c.add(n)'],
    ['set(range(20000))', 'c.remove(next(iter(c)))', 'c.add(n)'],
    ['collections.deque(range(20000))', 'c.popleft()', 'c.append(n)'],
  ])('churn on %s with %s takes a few steps a turn', (container, take, put) => {
    const source = `${IMPORTS}${container} => c\nfor n in range(20000, 120000):\n    ${take}\n    ${put}\nlen(c) ^0`;
    expect(run(source, { limits: { steps: 1e6 } }).output).toBe('20000\n');
  });
});

test.each(['json.detect_encoding', 'collections.UserString', 'setattr(collections.Counter(), "a", 1)'])(
  '%s is unsupported',
  (expression) => {
    expect(() => run(guarded(expression, 'Exception'))).toThrow(/not supported by eml-ts/);
  },
);

test.each([
  ['strs', ['a', 'b'], true],
  ['a str in a tuple', [1, new Tuple([1, 'a'])], true],
  ['a single str', ['a'], false],
  ['numbers, None and tuples of them', [1, null, new Tuple([2, new Tuple([true])])], false],
])('iterating a set of %s tells whether the hash seed was seen', (_name, keys, observed) => {
  const limits = { steps: 1e3, timeMs: Infinity, depth: 10, outputChars: 0, valueSize: 1e3 };
  const thread = new Thread({ hashSeed: 0 }, library, limits);
  const set = new EmlSet();
  for (const key of keys) set.add(thread, key);
  expect(thread.observedHashOrder).toBe(false);
  set.iterate(thread);
  expect(thread.observedHashOrder).toBe(observed);
});
