/** What the playground's browser tests share. A file that imports this gets a browser. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';
import { servePlayground } from '../support/playground-server.js';
import { launchChromium } from './chromium.js';

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

/** The files of `--out` in a subfolder of a host that says no more of a file than its type. */
export async function serveStatically(files = {}) {
  const site = folderWith();
  expect(emlTs(['playground', '--out', site], { cwd: folderWith(files) }).status).toBe(0);
  const types = {
    '.html': 'text/html',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
    '.js': 'text/javascript',
  };
  const server = createServer(({ url }, response) => {
    const path = join(site, url === '/play/' ? 'index.html' : basename(url));
    if (!url.startsWith('/play/') || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': types[extname(path)] ?? 'text/plain' }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/play/`;
}

/** A fresh profile. The test fails if a page logs an error, as a breach of its policy does, or loads from elsewhere. */
export async function open(address, options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  await page.getByRole('tab', { name: 'main.eml' }).waitFor();
  return page;
}

export const openProject = async (files, options) =>
  open(await servePlayground([folderWith(files)]), options);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const choose = (page, name) => page.getByRole('tab', { name }).click();
export const reaches = (page, state) => page.locator(`#terminal[data-state=${state}]`).waitFor();
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
export const editorOf = (page) => page.locator('#editor .cm-content');
export const screenOf = (page) => page.locator('#screen').textContent();

export async function rewrite(page, source) {
  await editorOf(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export async function typeLines(page, lines) {
  for (const line of lines) {
    await reaches(page, 'waiting');
    await page.keyboard.type(`${line}\n`);
  }
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

export const sourceIn = async (page) => (await page.locator('#editor .cm-line').allTextContents()).join('\n');
export const labelsIn = (page) => page.locator('#picker option').allTextContents();
export const pick = (page, label) => page.getByLabel('Project', { exact: true }).selectOption({ label });
export const isAt = (page, name) =>
  page.waitForFunction((title) => globalThis.document.title === title, `${name} · EML playground`);

/** Runs the project to its end on these lines, and gives the screen. */
export async function play(page, lines = []) {
  await press(page, 'Run');
  await typeLines(page, lines);
  await reaches(page, 'finished');
  return screenOf(page);
}

export async function verifies(page, summary) {
  await choose(page, 'Sessions');
  await press(page, 'Verify');
  await shows(page, '#verify-summary', summary);
}

export async function enterName(page, button, name) {
  await press(page, button);
  await page.locator('#name').fill(name);
  await page.keyboard.press('Enter');
}
