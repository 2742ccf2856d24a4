import { expect, test } from 'vitest';
import { ScreenBuffer, SCROLLBACK } from '../../src/playground/model/screen-buffer.js';

async function drawn(...writes) {
  const buffer = new ScreenBuffer();
  for (const [writer, text] of writes) await new Promise((resolve) => buffer.write(writer, text, resolve));
  const { rows, isClipped } = buffer.read();
  const runs = rows.flat().filter(({ text }) => text !== '');
  return { runs, isClipped, text: runs.map(({ text }) => text).join('') };
}

const printed = (text) => drawn(['stdout', text]);

test.each(['', '\n\na \n\n> ', `${'x'.repeat(199)}許😀e\u0301${' y'.repeat(300)}\n`])(
  'plain text is drawn as it is: %#',
  async (text) => expect(await printed(text)).toMatchObject({ text, isClipped: false }),
);

test.each([
  ['10%\r2', '20%'],
  ['long\r\x1b[Kok', 'ok'],
  ['old\n\x1b[2J\x1b[Hnew', 'new'],
  ['ab\bc', 'ac'],
])('%j is drawn as %j', async (text, screen) => expect((await printed(text)).text).toBe(screen));

test("each kind of colour is read, and a typed line leaves the program's colour on", async () => {
  const { runs } = await drawn(
    ['stdout', '\x1b[38;5;208ma\x1b[38;2;1;2;3mb\x1b[32mc'],
    ['typed', 'd'],
    ['stdout', 'e'],
  );
  expect(runs.map(({ text, style }) => [text, style.color, style.className])).toEqual([
    ['a', 'rgb(255 135 0)', ''],
    ['b', '#010203', ''],
    ['c', 'var(--ansi-2)', ''],
    ['d', 'var(--ansi-2)', 'typed'],
    ['e', 'var(--ansi-2)', ''],
  ]);
});

test('the terminal keeps the last rows, or the last characters of long ones', async () => {
  const many = await printed(`first\n${'ab\n'.repeat(SCROLLBACK.rows)}last`);
  expect(many).toMatchObject({ isClipped: true, text: `${'ab\n'.repeat(SCROLLBACK.rows - 1)}last` });
  const long = await printed('x'.repeat(SCROLLBACK.characters + 200));
  expect([long.isClipped, long.text.length]).toEqual([true, SCROLLBACK.characters]);
});
