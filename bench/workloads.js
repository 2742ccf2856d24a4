// Programs whose time must grow in proportion to `n`. Each `n` makes the smaller run outweigh start-up.
const loop = (n, before, ...body) =>
  `${before}\nfor i in [1:${n}]:\n${body.map((line) => `    ${line}\n`).join('')}`;
const growing = (character) => (n) => ({
  source: loop(n, '"" => s', `s + "${character}" => s`, 's[len(s) - 1] + s[int(i / 2)] => pair'),
});
const churn = (before, add, remove) => (n) => ({
  source: loop(n, before, add, 'if i % 2 == 0:', `    ${remove}`),
});

export const WORKLOADS = {
  appending: [2_000_000, (n) => ({ source: loop(n, '[] => xs', 'xs.append(i)') })],
  'growing a string': [1_000_000, growing('x')],
  'growing astral text': [300_000, growing('😀')],
  'dict churn': [500_000, churn('{} => d', 'i => d[i]', 'd.pop(next(iter(d)))')],
  'set churn': [500_000, churn('set() => s', 's.add(i)', 's.pop()')],
  'deque churn': [
    2_000_000,
    churn('import collections\ncollections.deque() => q', 'q.append(i)', 'q.popleft()'),
  ],
  printing: [1_000_000, (n) => ({ source: loop(n, '', 'i ^0') })],
  'reading lines': [500_000, (n) => ({ source: loop(n, '', 'input()'), input: 'a line\n'.repeat(n) })],
  'source length': [10_000, (n) => ({ source: `0 => x\n${'x + 1 => x\n'.repeat(n)}` })],
};
