import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../../dist/index.js';
import { emlTs, folderWith } from '../support/command.js';

const SOURCE = `import sys
open("log", "a").write(sys.stdin.read(1) + input() + sys.stdin.read())
open("log").read() ^0
len(open("sub/raw", "r", -1, "latin-1").read()) ^0
try:
    open("../outside", "w")
except OSError as error:
    error ^0
`;
const SCREEN = "ab\nc\nold abc\n\n2\n[Errno 13] Permission denied: '../outside'\n";

function recorded() {
  const cwd = folderWith({ 'main.eml': SOURCE, 'start/log': 'old ', 'start/sub/raw': '' });
  writeFileSync(join(cwd, 'start/sub/raw'), Uint8Array.of(0xff, 0xfe));
  expect(emlTs(['record', 'one', '--files', 'start'], { cwd, input: 'ab\nc\n' }).status).toBe(0);
  return { cwd, textOf: (path) => readFileSync(join(cwd, path), 'utf8') };
}

test('record --files saves the starting files, and neither it nor a replay changes them', () => {
  const { cwd, textOf } = recorded();
  expect(textOf('sessions/one.out')).toBe(SCREEN);
  expect(emlTs(['verify'], { cwd }).status).toBe(0);
  expect([textOf('start/log'), textOf('sessions/one.files/log')]).toEqual(['old ', 'old ']);
  expect(readdirSync(join(cwd, 'sessions'))).toEqual(['one.files', 'one.in', 'one.out']);
});

test('record --from carries the files on', () => {
  const { cwd, textOf } = recorded();
  expect(emlTs(['record', 'two', '--from', 'one'], { cwd, input: '' }).status).toBe(0);
  expect([textOf('sessions/two.out'), textOf('sessions/two.files/log')]).toEqual([SCREEN, 'old ']);
});

test.skipIf(!process.env.EML_PYTHON)('CPython sees the same files and typed lines', () => {
  const { cwd, textOf } = recorded();
  expect(emlTs(['verify', '--python'], { cwd })).toMatchObject({ status: 0 });
  expect(textOf('sessions/one.files/log')).toBe('old ');
});

test("the API's verify gives each session a copy", () => {
  const files = { log: 'old ', 'sub/raw': 'xy' };
  const sessions = ['a', 'b'].map((name) => ({ name, input: 'ab\nc\n', expected: SCREEN, files }));
  const report = verify({ modules: { main: SOURCE }, sessions });
  expect(report.sessions.map(({ screen }) => screen)).toEqual([SCREEN, SCREEN]);
  expect(files.log).toBe('old ');
});
