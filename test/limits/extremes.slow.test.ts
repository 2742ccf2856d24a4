/** Scripts that ask for far too much. They run in one process with a small heap, which must survive them all. */
import { beforeAll, describe, expect, test } from 'vitest';
import { inNode, lines } from '../embed/support.js';

const IMPORTS = lines('import collections', 'import json', 'import math', 'import random', 'import time', '');
const ENDLESS = 'range(pow(10, 12))';

const nested = (wrap) =>
  `() => a\n() => b\nfor i in range(100000):\n    ${wrap('a')} => a\n    ${wrap('b')} => b\n`;
const shared = (wrap) =>
  `() => a\n() => b\nfor i in range(60):\n    ${wrap('a')} => a\n    ${wrap('b')} => b\n`;
const DEEP = {
  list: nested((x) => `[${x}]`),
  tuple: nested((x) => `(${x},)`),
  dict: nested((x) => `{1: ${x}}`),
  iterator: nested((x) => `map(abs, ${x})`),
  exception: nested((x) => `ValueError(${x})`),
};
const WIDE = {
  list: shared((x) => `[${x}, ${x}]`),
  tuple: shared((x) => `(${x}, ${x})`),
  dict: shared((x) => `{1: ${x}, 2: ${x}}`),
};

/** One step of the loop would do a great deal of work, or keep a great deal of memory, if it were not counted. */
const repeated = (setUp, expression) => `${setUp}\n[] => kept\nwhile True:\n    kept.append(${expression})`;
const TEXT = '"a" * 5000000 => s';
const ASTRAL = '"😀" * 2000000 => s';
const HUGE = 'pow(2, 5000000) => n';

const OUTCOMES = {
  MemoryError: [
    'pow(10, pow(10, 9))',
    '"x" * pow(10, 10)',
    '"%999999999d" % 1',
    'math.factorial(pow(10, 8))',
    '[0] * pow(10, 10)',
    '"x".encode() * pow(10, 10)',
    `list(${ENDLESS})`,
    `sorted(${ENDLESS})`,
    '"%.999999999f" % 1',
    '"%*d" % (999999999, 1)',
    'format(1, "999999999")',
    'format(1, "0999999999,")',
    '"{:.999999999e}".format(1.5)',
    '"x".center(pow(10, 10))',
    '"x".zfill(pow(10, 10))',
    '"\\t".expandtabs(pow(10, 9))',
    '("x" * 100000).replace("x", "y" * 100000)',
    '("x" * 100000).join([""] * 100000)',
    '("x" * 100000).translate({120: "y" * 100000})',
    '(1).__lshift__(pow(10, 10))',
    '(1).to_bytes(pow(10, 9), "big")',
    'math.comb(pow(10, 9), pow(10, 8))',
    'math.perm(pow(10, 9))',
    'random.getrandbits(pow(10, 9))',
    'collections.deque([0]) * pow(10, 10)',
    '"x" => s\nwhile True:\n    s + s => s',
    '[0] => xs\nwhile True:\n    xs += xs',
    '3 => n\nwhile True:\n    n * n => n',
    `${WIDE.list}repr(a)`,
  ],
  RecursionError: [
    'def f():\n    f()\nf()',
    'class A:\n    def __repr__(self):\n        return repr(self)\nrepr(A())',
    ...['list', 'tuple', 'dict'].flatMap((kind) => [`${DEEP[kind]}repr(a)`, `${DEEP[kind]}a == b`]),
    `${DEEP.list}a < b`,
    `${DEEP.tuple}hash(a)`,
    `${DEEP.tuple}isinstance(1, a)`,
    `${DEEP.list}json.dumps(a)`,
    `${DEEP.iterator}next(a)`,
    `${DEEP.exception}str(a)`,
    'json.loads("[" * 100000)',
  ],
  steps: [
    ...['sum', 'max', 'set', 'dict.fromkeys', 'math.fsum', 'collections.Counter'].map(
      (name) => `${name}(${ENDLESS})`,
    ),
    `0.5 in ${ENDLESS}`,
    'all(iter(object, None))',
    'Σ(i, i in [1:1000000000000])',
    'pow(3, pow(2, 5000000), 7)',
    'math.gcd(pow(3, 500000), pow(7, 300000))',
    '("a" * 5000 + "b" + "a" * 5000) in ("a" * 5000000)',
    '("a" * 5000000).rfind("a" * 5000 + "b")',
    ...['list', 'tuple', 'dict'].map((kind) => `${WIDE[kind]}a == b`),
    `${WIDE.tuple}isinstance(1, a)`,
    repeated(TEXT, '(s + "b")[0]'),
    repeated(TEXT, 'iter(s + "b")'),
    repeated(TEXT, 'hasattr(1, s)'),
    repeated(ASTRAL, 'str(s)'),
    repeated(ASTRAL, 'format(s)'),
    repeated(HUGE, 'n + 1'),
    repeated(HUGE, 'n.__neg__()'),
    repeated(HUGE, 'math.gcd(n, 3)'),
    repeated(HUGE, 'round(n, -1)'),
    repeated(HUGE, 'range(n)[-1]'),
    `${HUGE}\nlist(range(n, n + 100000))`,
    repeated('[0] * 500000 => xs', 'xs[1:]'),
    repeated('[0] * 500000 => xs', 'sorted(xs)'),
    repeated('<M>([[1] * 500] * 500) => m', 'm.dot(m)'),
  ],
  timeMs: ['time.sleep(pow(10, 9))', `while True:\n    [${'0, '.repeat(20_000)}]`],
  finished: [`${WIDE.tuple}hash(a)`, `pow(10, 11) in ${ENDLESS}`, '"" * pow(10, 12)', '[] * pow(10, 12)'],
};

const LIMITS = { steps: { steps: 1_000_000, timeMs: 60_000 }, timeMs: { timeMs: 100 } };

describe.each(Object.entries(OUTCOMES))('the outcome is %s', (expected, sources) => {
  let outcomes;
  beforeAll(async () => {
    const printed = await inNode(
      `import { run } from 'eml-ts';
      const limits = ${JSON.stringify(LIMITS[expected] ?? { timeMs: 60_000 })};
      for (const source of ${JSON.stringify(sources)}) {
        try {
          run(${JSON.stringify(IMPORTS)} + source, { limits });
          console.log('finished');
        } catch (error) {
          console.log(error.limit ?? error.exception?.type ?? error.message);
        }
      }`,
      ['--max-old-space-size=512'],
    );
    outcomes = printed.split('\n');
  }, 120_000);

  test.each(sources.map((source, index) => [JSON.stringify(source.slice(-90)), index]))('%s', (_, index) => {
    expect(outcomes[index]).toBe(expected);
  });
});
