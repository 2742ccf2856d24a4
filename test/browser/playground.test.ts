import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GREETER_LINK } from '../playground/projects.js';
import { emlTs, folderWith, ROOT } from '../support/command.js';
import { servePlayground } from '../support/playground-server.js';
import {
  choose,
  downloaded,
  editorOf,
  open,
  openProject,
  press,
  reaches,
  rewrite,
  screenOf,
  serveStatically,
  shows,
  typeLines,
} from './page.js';

const sessionFile = (name) => readFileSync(join(ROOT, 'sessions', name), 'utf8');

test.each([
  ['the command', servePlayground],
  ['a static host', serveStatically],
])('P008 is played, downloaded and verified, from %s', async (_host, serve) => {
  const page = await open(await serve());
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');
  await press(page, 'Run');
  await typeLines(page, sessionFile('basic.in').split('\n').slice(0, -1));
  await reaches(page, 'finished');
  expect(await screenOf(page)).toBe(sessionFile('basic.out'));

  await choose(page, 'Sessions');
  expect(await downloaded(page, 'Download .in')).toBe(sessionFile('basic.in'));
  expect(await downloaded(page, 'Download .out')).toBe(sessionFile('basic.out'));
  await press(page, 'Verify');
  await shows(page, '#verify-summary', '2 passed, 0 failed');
  expect(await page.locator('#session-list').textContent()).toBe('ok bad-input\nok basic\n');
});

test('every example in the picker has its README, and passes its sessions', async () => {
  const page = await open(await serveStatically());
  await choose(page, 'Sessions');
  const labels = await page.locator('#picker option').allTextContents();
  expect(labels).toContain('P008 number guessing');
  for (const label of labels) {
    await page.getByLabel('Project', { exact: true }).selectOption({ label });
    await press(page, 'Verify');
    await shows(page, '#verify-summary', 'passed');
    expect(await page.locator('#readme h2').first().textContent()).toBe(label);
    expect(`${label}: ${await page.locator('#verify-summary').textContent()}`).toMatch(/ 0 failed$/);
  }
});

test("a failed session shows the command's diff, until the next edit", async () => {
  const folder = folderWith({ 'main.eml': '"new " ^0\n', 'sessions/a.in': '', 'sessions/a.out': 'old\n' });
  const page = await open(await servePlayground([folder]));
  await choose(page, 'Sessions');
  await press(page, 'Verify');
  await shows(page, '#verify-summary', '0 passed, 1 failed');
  const report = await page.locator('#session-list').textContent();
  expect(report).toContain('  -old\n  +new·\n');
  expect(emlTs(['verify'], { cwd: folder }).stdout).toContain(report.replace('FAIL a', 'FAIL sessions/a'));
  await rewrite(page, '"old" ^0');
  expect(await page.locator('#session-list').textContent()).toBe('a');
});

test('a diagnostic appears in place, and goes when its extension is switched on', async () => {
  const page = await openProject({ 'main.eml': '' });
  await editorOf(page).pressSequentially('if True:\nassert 1');
  await shows(page, '#editor .cm-lintRange-error', 'assert');
  await shows(page, '#problems', 'main.eml:2:5 E_PARSE');
  await press(page, 'Extensions');
  await page.getByRole('switch', { name: 'assert' }).check();
  await shows(page, '#viewer', 'raise AssertionError()');
  expect(await page.locator('#problems li, #editor .cm-lintRange-error').count()).toBe(0);
});

test('the projection, the tree and the trace follow the source and the game', async () => {
  const page = await openProject({ 'main.eml': '' });
  await editorOf(page).pressSequentially('if True:\ninput() => word');
  await shows(page, '#viewer', 'word = input()');
  await choose(page, 'AST');
  await shows(page, '#viewer', 'Name word @2:16');
  await choose(page, 'Trace');
  await press(page, 'Run');
  await typeLines(page, ['typed']);
  await shows(page, '#viewer', "word = 'typed'");
});

test.each([
  ['is silent', 'for i in [1:5000]:\n    i ^0\nwhile True:\n    pass\n', '#screen', /5000\s*$/],
  ['prints lines', 'while True:\n    "again" ^0\n', '#clipped:visible', 'Earlier'],
  ['prints one line', 'while True:\n    "Σ許😀" * 100000 ^0("")\n', '#clipped:visible', 'Earlier'],
])('Stop ends an endless loop that %s, and the page runs on', async (_kind, source, selector, sign) => {
  const page = await openProject({ 'main.eml': source });
  await press(page, 'Run');
  await shows(page, selector, sign);
  await press(page, 'Stop');
  await reaches(page, 'stopped');
  expect((await screenOf(page)).length).toBeLessThanOrEqual(50_000);
  await rewrite(page, '"next" ^0');
  await page.keyboard.press('Control+Enter');
  await reaches(page, 'finished');
  expect(await screenOf(page)).toBe('next\n');
});

test("output is text, and a traceback's line leads to the editor", async () => {
  const page = await openProject({
    'main.eml': '"<b>bold</b>" ^0\nimport part\n',
    'part.eml': 'pass\nraise ValueError("<i>bad</i>")\n',
  });
  await press(page, 'Run');
  await reaches(page, 'failed');
  expect(await screenOf(page)).toBe('<b>bold</b>\n');
  expect(await page.locator('#failure').textContent()).toContain('ValueError: <i>bad</i>');
  await press(page, 'File "part.eml", line 2');
  expect(await page.locator('#editor .cm-focused .cm-activeLine').textContent()).toMatch(/^raise/);
});

test('a shared link opens in another browser, with the edits in it', async () => {
  const page = await open(await serveStatically());
  await rewrite(page, 'import rng\n"shared" ^0');
  await press(page, 'Share');
  await page.locator('#sharing').waitFor();
  const other = await open(await page.locator('#link').inputValue());
  await press(other, 'Run');
  await reaches(other, 'finished');
  expect(await screenOf(other)).toBe('shared\n');
});

test('edits survive a reload, a link and a damaged link, until Reset', async () => {
  const page = await openProject({ 'main.eml': '"disk" ^0' });
  const address = page.url();
  await rewrite(page, '"mine" ^0');
  await page.goto(`${address}#${GREETER_LINK}`);
  await shows(page, '#editor', 'words.hello');
  await rewrite(page, '"theirs, edited" ^0');
  await page.reload();
  await shows(page, '#editor', 'theirs, edited');
  await page.goto(`${address}#${GREETER_LINK.slice(0, -9)}`);
  await shows(page, '#notice', 'This link cannot be opened: it is damaged or cut short.');
  await page.goto(address);
  await shows(page, '#editor', 'mine');
  await press(page, 'Reset');
  await press(page, 'Discard');
  await shows(page, '#editor', 'disk');
  await page.reload();
  await shows(page, '#editor', 'disk');
});

test('an edit in one tab reaches another', async () => {
  const page = await openProject({ 'main.eml': 'pass' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await rewrite(other, '"elsewhere" ^0');
  await shows(page, '#editor', 'elsewhere');
  expect(await page.getByRole('button', { name: 'Reset' }).isEnabled()).toBe(true);
});

test('modules are added, reached and removed from the keyboard', async () => {
  const page = await openProject({ 'main.eml': 'import extra\ninput()' });
  const tabs = () => page.locator('#module-tabs button').allTextContents();
  await page.getByLabel('Add a module').first().press('Enter');
  await page.keyboard.type('extra\n');
  await page.getByRole('tab', { name: 'extra.eml', selected: true }).waitFor();
  await page.keyboard.type('"added" ^0');
  for (const key of ['Escape', 'Tab', 'Enter']) await page.keyboard.press(key);
  await reaches(page, 'waiting');
  await page.keyboard.press('Control+d');
  await shows(page, '#failure', 'EOFError');
  expect([await screenOf(page), await tabs()]).toEqual(['added\n', ['main.eml', 'extra.eml']]);
  await page.getByRole('tab', { name: 'extra.eml' }).press('ArrowRight');
  await shows(page, '#editor', 'import extra');
  for (const key of ['End', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('tab', { name: 'extra.eml' }).waitFor({ state: 'detached' });
  expect(await tabs()).toEqual(['main.eml']);
  expect(await page.locator(':focus').textContent()).toBe('main.eml');
});

test("the page fits a phone's width, with controls of 44 px", async () => {
  const page = await open(await servePlayground(), { viewport: { width: 320, height: 640 } });
  await press(page, 'Run');
  await reaches(page, 'waiting');
  expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(320);
  const end = await page.getByRole('button', { name: 'End input' }).boundingBox();
  expect(end.x + end.width).toBeLessThan(320);
  await choose(page, 'Sessions');
  const small = await page
    .locator('button, select, input, a')
    .evaluateAll((controls) =>
      controls
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
  expect(small).toEqual([]);
  const squeezed = await page
    .getByRole('tab')
    .evaluateAll((tabs) =>
      tabs.filter((tab) => tab.scrollWidth > tab.clientWidth).map((tab) => tab.textContent),
    );
  expect(squeezed).toEqual([]);
});
