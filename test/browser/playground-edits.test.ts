import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeLink } from '../../src/playground/model/link.js';
import { GREETER, GREETER_LINK } from '../playground/projects.js';
import { folderWith } from '../support/command.js';
import { servePlayground } from '../support/playground-server.js';
import {
  choose,
  enterName,
  isAt,
  labelsIn,
  open,
  pick,
  play,
  press,
  reaches,
  rewrite,
  screenOf,
  shows,
  sourceIn,
  verifies,
} from './page.js';

const P008 = 'P008 number guessing';

async function served(files) {
  const folder = folderWith(files);
  const page = await open(await servePlayground([folder]));
  return { page, write: (path, text) => writeFileSync(join(folder, path), text) };
}

test('what changed both here and on disk gets a notice and a choice: a module, a new file and eml.json', async () => {
  const { page, write } = await served({ 'main.eml': '1 ^0', 'sessions/a.in': '', 'sessions/a.out': '1\n' });
  await rewrite(page, '1 ^0 # mine');
  await enterName(page, 'Add a module', 'extra');
  await choose(page, 'extra.eml');
  await rewrite(page, '"my extra"');
  await press(page, 'Extensions');
  await page.getByRole('switch', { name: 'assert' }).check();
  expect(await page.locator('#conflicts').isVisible()).toBe(false);
  write('main.eml', '2 ^0');
  write('extra.eml', '"their extra"');
  write('eml.json', '{ "extensions": ["lambda", "slices"] }');
  await page.reload();
  await shows(page, '#conflicts', 'extra.eml has appeared on disk');
  await page.getByText('has changed on disk').first().click();
  await shows(page, '#conflicts', '-2 ^0');
  for (const choice of ['Use the file: main.eml', 'Keep mine: extra.eml', 'Use the file: eml.json'])
    await press(page, choice);
  await page.reload();
  await verifies(page, '0 passed, 1 failed');
  expect(await page.locator('#conflicts').isVisible()).toBe(false);
  expect(await page.locator('#extension-count').textContent()).toBe('2');
  await choose(page, 'extra.eml');
  expect(await sourceIn(page)).toBe('"my extra"');
});

test('a second tab gets the notice too, and a choice in one settles both', async () => {
  const { page, write } = await served({ 'main.eml': '"first"' });
  await rewrite(page, '"mine"');
  write('main.eml', '"second"');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Keep mine: main.eml');
  await rewrite(other, '"first"');
  await shows(page, '#editor', 'first');
  expect(await page.locator('#conflicts').isVisible()).toBe(false);
  write('main.eml', '"third"');
  await rewrite(other, '"again"');
  await press(page, 'Use the file: main.eml');
  await shows(other, '#editor', 'third');
});

test('an edit that equals the file is forgotten', async () => {
  const { page, write } = await served({ 'main.eml': '"first"' });
  await rewrite(page, '"mine"\n');
  write('main.eml', '"mine"\r\n');
  await page.reload();
  await shows(page, '#editor', 'mine');
  write('main.eml', '"later"');
  await page.reload();
  await shows(page, '#editor', 'later');
  expect(await page.locator('#conflicts').isVisible()).toBe(false);
});

test('Verify reads the disk anew, with no reload', async () => {
  const { page, write } = await served({
    'main.eml': 'import sys\nsys.argv[1:] ^0',
    'sessions/a.in': '',
    'sessions/a.out': "['-v']\n",
    'sessions/a.json': '{ "args": ["-v"] }',
  });
  await verifies(page, '1 passed, 0 failed');
  write('main.eml', '2 ^0');
  await verifies(page, '0 passed, 1 failed');
});

test('an edited link stays in the picker, apart from another of its name', async () => {
  const page = await open(`${await servePlayground()}#${GREETER_LINK}`);
  await rewrite(page, '"one" ^0');
  await page.goto(`${page.url().split('#')[0]}#${await encodeLink({ ...GREETER, sessions: [] })}`);
  await shows(page, '#editor', 'words.hello');
  await rewrite(page, '"two" ^0');
  await pick(page, P008);
  await page.reload();
  await isAt(page, P008);
  const labels = (await labelsIn(page)).filter((label) => /^greeter #\S+ \(edited\)$/.test(label));
  const sources = [];
  for (const label of labels) {
    await pick(page, label);
    sources.push(await sourceIn(page));
  }
  expect(sources.sort()).toEqual(['"one" ^0', '"two" ^0']);
});

test('a damaged link leaves the game alone, and Back returns to the project that was left', async () => {
  const page = await open(await servePlayground());
  const address = page.url();
  await pick(page, 'classic');
  await press(page, 'Run');
  await reaches(page, 'waiting');
  const screen = await screenOf(page);
  await page.goto(`${address}#${GREETER_LINK.slice(0, -9)}`);
  await shows(page, '#notice', 'damaged');
  await reaches(page, 'waiting');
  expect([await screenOf(page), page.url()]).toEqual([screen, address]);
  await page.goto(`${address}#${GREETER_LINK}`);
  await isAt(page, 'greeter');
  await pick(page, 'solver');
  for (const name of ['greeter', 'classic']) {
    await page.goBack();
    await isAt(page, name);
  }
});

test('a link of version 1, and the edits that the released page stored, open whole', async () => {
  const page = await open(await servePlayground());
  const stored = {
    [`edits:${GREETER_LINK}`]: '{"written":[{"name":"words","text":"\\"Yo, \\" => hello"}],"removed":[]}',
    'edits:example:digits':
      '{"written":[{"name":"main","text":"import new"},{"name":"new","text":"7 // 2 ^0"}],"removed":["secret"],"extensions":["floor-division"]}',
  };
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(`eml-ts-playground:${key}`, value);
  }, stored);
  await page.reload();
  await pick(page, 'digits (edited)');
  expect(await page.locator('#module-tabs button').allTextContents()).toEqual(['main.eml', 'new.eml']);
  expect(await play(page)).toBe('3\n');
  await pick(page, 'greeter (edited)');
  expect(await play(page, ['Ada'])).toBe('name? Ada\nYo, Ada\n');
  await press(page, 'Reset');
  await press(page, 'Discard');
  await shows(page, '#reset:disabled', 'Reset');
  await verifies(page, '1 passed, 0 failed');
});
