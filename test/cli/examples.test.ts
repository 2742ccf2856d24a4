import { expect, test } from 'vitest';
import { hasPython } from '../sessions/support.js';
import { emlTs } from '../support/command.js';

const play = (name, ...lines) =>
  emlTs(['run', `examples/${name}`], { input: `${lines.join('\n')}\n` }).stdout;

test.each(['classic', 'robust', 'digits', 'solver'])(
  '%s has a good game and bad input, and they verify',
  (name) => {
    const { status, stdout } = emlTs(['verify', `examples/${name}`]);
    expect(status).toBe(0);
    for (const session of ['good-game', 'bad-input'])
      expect(stdout).toContain(`ok examples/${name}/sessions/${session}\n`);
  },
);

test.skipIf(!hasPython)('CPython prints the same for every example', () => {
  expect(emlTs(['verify', 'examples', '--python'])).toMatchObject({ status: 0, stderr: '' });
});

test('digits draws 3976 from 0.123456, and counts a repeated digit once', () => {
  expect(play('digits', '0.123456', '6793', '9999', '3976')).toBe(
    'SEED? GUESS? 0.4\nGUESS? 1.0\nGUESS? -3\n',
  );
});

test('robust ends politely when its input does', () => {
  expect(play('robust', '3', '-5')).toMatch(/highest> \nBye\.\n$/);
});
