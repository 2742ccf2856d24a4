import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';
import { servePlayground } from '../support/playground-server.js';
import {
  choose,
  enterName,
  isAt,
  labelsIn,
  open,
  openProject,
  play,
  press,
  rewrite,
  shows,
  sourceIn,
  verifies,
} from './page.js';

const NESTED = {
  'eml/main.eml': 'import random\nfrom shop.prices import tea\nf"{tea} {random.random()} {input()}" ^0\n',
  'eml/shop/prices.eml': '3 => tea\n',
  'eml.json': '{ "extensions": ["python"] }',
};

async function openFiles(page, kind, files) {
  await press(page, 'Open');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, `Open a ${kind}`)]);
  await chooser.setFiles(files);
}

const openZip = (page, name, bytes) =>
  openFiles(page, 'zip', { name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });

test('a blank project is made, edited, renamed and deleted, and the converter is never loaded', async () => {
  const page = await open(await servePlayground());
  await press(page, 'New');
  await page.keyboard.type('mine\n');
  await isAt(page, 'mine');
  await rewrite(page, '"kept" ^0');
  await enterName(page, 'Rename the project', 'ours');
  await isAt(page, 'ours');
  expect(page.workers().filter((worker) => worker.url().includes('converter'))).toEqual([]);
  await page.reload();
  await isAt(page, 'ours');
  expect(await play(page)).toBe('kept\n');
  await press(page, 'Delete the project');
  await press(page, 'Delete');
  await shows(page, '#editor', 'P008');
  await page.reload();
  await shows(page, '#editor', 'P008');
  expect(await labelsIn(page)).not.toContain('ours');
});

test('pasted Python is converted, and what cannot be is shown in its place', async () => {
  const page = await open(await servePlayground());
  const python = page.getByLabel('Python to convert');
  await press(page, 'New');
  await python.fill('x = 1\nimport socket\n');
  await press(page, 'Create');
  await shows(page, '#refusals', /main\.py:2:\d+ E_CANNOT_CONVERT.*socket/);
  expect(await python.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toContain(
    'socket',
  );
  await python.fill('a, b = 7, 2\nprint(f"{a // b}")\n');
  await press(page, 'Create');
  await isAt(page, 'untitled');
  expect(await sourceIn(page)).toContain('=> a');
  expect(await play(page)).toBe('3\n');
  expect(page.workers().filter((worker) => worker.url().includes('converter'))).toHaveLength(1);
});

test('a zip of a folder, with a kept game, passes eml-ts verify and opens again, as does its link', async () => {
  const page = await open(await servePlayground());
  const folder = folderWith(NESTED);
  await openFiles(page, 'folder', folder);
  await isAt(page, basename(folder));
  await play(page, ['é']);
  await choose(page, 'Sessions');
  await press(page, 'Keep as a session');
  await shows(page, '#session-list', 'played');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download zip')]);
  const zip = readFileSync(await download.path());
  const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
  expect(emlTs(['verify'], { cwd: folderWith(Object.fromEntries(files)) })).toMatchObject({ status: 0 });

  await openZip(page, 'again.zip', zip);
  await isAt(page, 'again');
  await verifies(page, '1 passed, 0 failed');
  await press(page, 'Share');
  await page.locator('#sharing').waitFor();
  await verifies(await open(await page.locator('#link').inputValue()), '1 passed, 0 failed');
});

test('a bad or oversized zip gets a message and changes nothing', async () => {
  const page = await openProject({ 'main.eml': '"here" ^0' });
  const labels = await labelsIn(page);
  await openZip(page, 'bad.zip', 'no zip at all');
  await shows(page, '#notice', 'bad.zip cannot be opened: it is not a zip, or it is damaged.');
  await openZip(page, 'big.zip', zipSync({ 'main.eml': new Uint8Array(5_000_000) }));
  await shows(page, '#notice', 'big.zip cannot be opened: its files are larger than 4 MB in all.');
  expect([await labelsIn(page), await sourceIn(page)]).toEqual([labels, '"here" ^0']);
});

test('a module that no import could reach is refused, and one is renamed', async () => {
  const page = await openProject({ 'main.eml': 'import clock', 'old.eml': '"found" ^0' });
  await choose(page, 'old.eml');
  await enterName(page, 'Add a module', 'class');
  await shows(page, '#naming[open]', 'class is a keyword');
  await press(page, 'Cancel');
  await enterName(page, 'Rename this module', 'time');
  await shows(page, '#naming[open]', 'time is built in');
  await page.locator('#name').fill('clock.eml');
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: 'clock.eml', selected: true }).waitFor();
  expect(await page.locator('#module-tabs button').allTextContents()).toEqual(['main.eml', 'clock.eml']);
  expect(await play(page)).toBe('found\n');
});

test("a seventh module's tab scrolls into view", async () => {
  const modules = ['main', 'second', 'third', 'fourth', 'fifth', 'sixth'].map((name) => [`${name}.eml`, '']);
  const page = await openProject(Object.fromEntries(modules));
  await enterName(page, 'Add a module', 'seventh');
  const tab = await page.getByRole('tab', { name: 'seventh.eml', selected: true }).boundingBox();
  const row = await page.locator('#module-tabs').boundingBox();
  expect(await page.locator('#module-tabs').evaluate((list) => list.scrollLeft)).toBeGreaterThan(0);
  expect(tab.x + tab.width).toBeLessThan(row.x + row.width + 1);
});

test('the guide fits one screen, and its examples run', async () => {
  const page = await open(await servePlayground());
  await press(page, 'Guide');
  for (const card of await page.locator('#lessons li').all()) {
    await card.getByRole('button').click();
    await card.locator('output').filter({ hasText: /./ }).waitFor();
  }
  expect(await page.locator('#lessons output').last().textContent()).toBe('3 each\n');
  expect(await page.locator('#guide').evaluate((guide) => guide.scrollHeight - guide.clientHeight)).toBe(0);
});
