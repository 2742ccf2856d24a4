import { expect, test } from 'vitest';
import { pacer } from '../../src/playground/worker/pacer.js';

/** The milliseconds that some writes take on a clock that ticks a little whenever it is read. */
function durationOf(writes, characters) {
  let now = 0;
  const pace = pacer(() => (now += 0.001));
  for (let count = 0; count < writes; count++) pace(characters);
  return now;
}

test('a burst of output is not held up', () => {
  expect(durationOf(1000, 80)).toBeLessThan(5);
});

test('a flood is held to 10,000 writes and a million characters a second', () => {
  expect(durationOf(13_000, 1)).toBeGreaterThan(1000);
  expect(durationOf(131, 10_000)).toBeGreaterThan(1000);
});
