/** Work that takes long must count as many steps, or the limits would look at the clock too seldom. */
import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';

const TURNS = 20;
/** Enough for any of the set-ups and the loop itself, and too few for the work in its body. */
const STEPS = 1500;

/** The limit that stops the statement, if it is repeated and its errors are caught. */
function limitReached(statement, globals) {
  const source = `for turn in range(${TURNS}):\n    try:\n        ${statement}\n    except Exception:\n        0`;
  try {
    run(source, { globals, extensions: ['operators'], limits: { steps: STEPS } });
    return undefined;
  } catch (error) {
    if (error.kind !== 'limit') throw error;
    return error.limit;
  }
}

describe('work on huge ints', () => {
  const huge = (1n << 1_000_000n) - 1n;

  test.each([
    'list(enumerate(range(3), n))',
    'n == m',
    'n < m',
    'n is m',
    'max(n, m)',
    '[n].count(m)',
    'n in [m]',
    'sorted([n, m])',
    '(n, 1) == (m, 1)',
    'len(range(n, m))',
    'bool(range(n, m))',
    'n in range(m, m)',
    'range(n, m)[0:1]',
    '"%d" % n',
    'format(n, ",")',
    'round(1, n) and round(n, -1)',
    'n.to_bytes(1)',
  ])('%s counts', (statement) => {
    expect(limitReached(statement, { n: 7, m: 7 })).toBeUndefined();
    expect(limitReached(statement, { n: huge, m: huge })).toBe('steps');
  });

  test.each(['str(n)', 'repr([n])', 'repr(range(n))'])('%s counts its digits', (statement) => {
    expect(limitReached(statement, { n: 7 })).toBeUndefined();
    expect(limitReached(statement, { n: 10n ** 4000n })).toBe('steps');
  });
});

describe('work before an error', () => {
  test.each([
    ['"".join(xs)', (size) => ({ xs: [...Array(size).fill('a'), 0] }), 500],
    ['s.format()', (size) => ({ s: `{${'1'.repeat(size)}}` }), 5000],
  ])('%s counts', (statement, globalsOf, size) => {
    expect(limitReached(`${statement}`, globalsOf(1))).toBeUndefined();
    expect(limitReached(`[${statement} for i in range(10)]`, globalsOf(size * 8))).toBe('steps');
  });
});

test('each element of a new matrix is a step', () => {
  expect(limitReached('<M>([[0] * 2] * 2)', {})).toBeUndefined();
  expect(limitReached('<M>([[0] * 10] * 10)', {})).toBe('steps');
});
