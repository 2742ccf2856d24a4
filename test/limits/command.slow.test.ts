/** What `eml-ts run` does with programs that are too much, or nearly. */
import { describe, expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

function runIn(heapMb, source, ...flags) {
  const cwd = folderWith({ 'a.eml': source });
  return emlTs(['run', ...flags, 'a.eml'], {
    cwd,
    nodeFlags: heapMb ? [`--max-old-space-size=${heapMb}`] : [],
  });
}

const series = (count, item) => Array.from({ length: count }, (_, n) => item(n));

describe('growth without end is a MemoryError, after the earlier output', () => {
  // The slower ways to grow get a smaller heap to fill.
  test.each([
    ['a string that doubles', undefined, '"x"', 'x + x => x'],
    ['a string that doubles', 512, '"x"', 'x + x => x'],
    ['a list', undefined, '[0]', 'x * 30 => x'],
    ['a list', 512, '[]', 'x.append(i)'],
    ['a list of lists', 128, '[]', 'x.append([1])'],
    ['a list of strings', 128, '[]', 'x.append(("é€" * 5000).upper())'],
    ['a string', 512, '""', 'x += "0123456789" * 10'],
    ['a dict', 128, '{}', 'i => x[i]'],
    ['a set', 128, 'set()', 'x.add(i)'],
    ['a nest of lists', 128, '[]', '[x, i] => x'],
    ['a list of escaped strings', 128, '[]', 'x.append(repr("\\0" * 20000000))'],
    ['a list of long literals', 128, '[]', `x.append([${'i, '.repeat(20_000)}])`],
  ])('%s, in a heap of %s MB', (_, heapMb, start, grow) => {
    const source = `"before" ^0\n${start} => x\nfor i in range(pow(10, 12)):\n    ${grow}`;
    expect(runIn(heapMb, source)).toMatchObject({
      status: 1,
      stdout: 'before\n',
      stderr: expect.stringMatching(/\nMemoryError\n$/),
    });
  });

  const filling = (handler) =>
    `[] => x\nfor turn in range(20):\n    try:\n        while True:\n            x.append([0] * 1000)\n    except MemoryError:\n        ${handler}`;

  test('which a program can recover from', () => {
    const source = `${filling('x.clear()\n        break')}\nlen([[0] * 1000 for i in range(5000)]) ^0`;
    expect(runIn(128, source)).toMatchObject({ status: 0, stdout: '5000\n' });
  });

  test('which ends a program that keeps ignoring it', () => {
    const { status, stderr } = runIn(128, filling('pass'));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Limit: .* MB of memory/)]);
  });
});

test('a builtin that works through a long text needs little more memory than the text', () => {
  const source = '(("²" * 6000000).isdigit(), int("0_" * 6000000 + "1", 16)) ^0';
  expect(runIn(128, source)).toMatchObject({ status: 0, stdout: '(True, 1)\n' });
});

test.each([
  [['--max-steps', '1000'], '1000 steps'],
  [['--timeout', '0.2'], '200 ms'],
])('%j stops a builtin, and no finally outlasts it', (flags, limit) => {
  const source = '"before" ^0\ntry:\n    sum(range(pow(10, 12)))\nfinally:\n    "after" ^0';
  expect(runIn(512, source, ...flags)).toMatchObject({
    status: 1,
    stdout: 'before\n',
    stderr: expect.stringContaining(limit),
  });
});

describe('a large source', () => {
  test.each([
    [
      '100,000 lines',
      series(33_334, (n) => `def f${n}(x):\n    return x + ${n}\nf${n}(1) => t\n`).join('') + 't ^0',
      33_334,
    ],
    ['100,000 items', `len([${series(100_000, String)}]) ^0`, 100_000],
    ['10,000 terms', `1 => x\n${series(10_000, () => 'x').join(' + ')} ^0`, 10_000],
    [
      '2,000 branches',
      `1999 => x\nif ${series(2000, (n) => `x == ${n}:\n    ${n} ^0\n`).join('elif ')}`,
      1999,
    ],
  ])('of %s runs', (_, source, printed) => {
    expect(runIn(512, source)).toEqual({ status: 0, stdout: `${printed}\n`, stderr: '' });
  });

  test.each([
    ['over 10 MB', '1 => x\n'.repeat(1_500_000), '10 MB'],
    ['nested over 200 deep', `${'['.repeat(100_000)}`, '200'],
    ['too much for the heap', '1 => x\n'.repeat(1_400_000), 'raise --max-old-space-size'],
  ])('that is %s is refused', (_, source, reason) => {
    expect(runIn(512, source)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  });
});
