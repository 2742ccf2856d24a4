import { expect, test } from 'vitest';
import { spawn } from 'eml-ts/node';
import { failureOf } from './support.js';

const options = { globals: { f() {} }, limits: { memoryMb: 32 } };

test.each([
  'f(["x" * 1000000] * 500)',
  'f([pow(2, 8000000)] * 500)',
  '"x" * 1000000 => s\nf([{s: 1} for i in range(500)])',
  'ValueError() => e\n"x" * 1000000 => s\nfor i in range(500):\n    e.add_note(s)\nraise e',
])('what crosses counts towards memoryMb: %j', async (source) => {
  expect((await failureOf(() => spawn(source, options))).limit).toBe('memoryMb');
});

test('so does what get and call give, and a smaller value passes', async () => {
  const result = await spawn('["x" * 1000000] * 500 => big\ndef some(n):\n    return big[:n]', options);
  expect((await failureOf(() => result.get('big'))).limit).toBe('memoryMb');
  expect((await failureOf(() => result.call('some', 100))).limit).toBe('memoryMb');
  expect(await result.call('some', 5)).toHaveLength(5);
  await result.close();
});
