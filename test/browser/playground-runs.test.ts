import { expect, test } from 'vitest';
import {
  choose,
  downloaded,
  open,
  openProject,
  play,
  press,
  reaches,
  rewrite,
  screenOf,
  serveStatically,
  shows,
  typeLines,
  verifies,
} from './page.js';

const CHANCE = 'import random\nrandom.seed()\nrandom.random() => n\nn ^0\ninput()\nn ^0\n';
const IN_CALLBACK =
  'def rank(name):\n    return int(input(name + "? "))\nsorted(["a", "b"], key=rank) ^0\ninput("> ") ^0\n';
const PYTHON = { 'eml.json': '{ "extensions": ["python"] }' };

test('a program runs once, with a new seed each time, and its game is kept as a session that verifies', async () => {
  const page = await openProject({ 'main.eml': CHANCE });
  const [first, , again] = (await play(page, [''])).split('\n');
  expect(again).toBe(first);
  const screen = await play(page, ['']);
  expect(screen).not.toContain(first);
  await choose(page, 'Sessions');
  await press(page, 'Keep as a session');
  await shows(page, '#keeper-status', 'Kept the session played.');
  expect(await downloaded(page, 'Download .out')).toBe(screen);
  expect(await downloaded(page, 'Download .json')).toMatch(/^{ "seed": \d+ }\n$/);
  await page.reload();
  await verifies(page, '1 passed, 0 failed');
});

test('sleep waits and the clock moves, and a game that shows it cannot be a session', async () => {
  const page = await openProject({
    'main.eml': 'import time\ntime.time() => start\ntime.sleep(0.3)\ntime.time() - start ^0\nstart ^0\n',
  });
  const [slept, start] = (await play(page)).split('\n').map(Number);
  expect(slept).toBeGreaterThan(0.29);
  expect(start * 1000).toBeLessThan(Date.now() - 290);
  expect(start).toBeGreaterThan(1e9);
  await choose(page, 'Sessions');
  await press(page, 'Keep as a session');
  await shows(page, '#keeper-status', 'cannot be a session: it read the real clock');
  await rewrite(page, '1 ^0');
  await play(page);
  expect(await page.locator('#keeper-status').textContent()).toBe('');
});

test('input is read inside a callback, on a static host, in two tabs at once', async () => {
  const page = await open(await serveStatically({ 'main.eml': IN_CALLBACK, ...PYTHON }));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, '#editor', 'rank');
  await press(other, 'Run');
  await reaches(other, 'waiting');
  expect(await play(page, ['2', '1', 'é'])).toBe("a? 2\nb? 1\n['b', 'a']\n> é\né\n");
  // Longer than the service worker holds one request.
  await other.waitForTimeout(5500);
  await other.keyboard.type('1\n2\nahead\n');
  await reaches(other, 'finished');
  expect(await screenOf(other)).toBe("a? 1\nb? 2\n['a', 'b']\n> ahead\nahead\n");
});

test('Stop ends a sleep, and a wait or a loop inside a callback', async () => {
  const page = await openProject({ 'main.eml': '' });
  for (const body of ['time.sleep(1000)', 'input()', 'while True:\n        pass']) {
    await rewrite(page, `import time\ndef f(x):\n    "in" ^0\n    ${body}\nlist(map(f, [1]))`);
    await press(page, 'Run');
    await shows(page, '#screen', 'in');
    await press(page, 'Stop');
    await reaches(page, 'stopped');
  }
  await rewrite(page, 'list(map(input, [""])) ^0');
  expect(await play(page, ['on'])).toBe("on\n['on']\n");
});

test("recursion reaches Python's depth, in a game and in its session", async () => {
  const page = await openProject({
    'main.eml':
      'def down(n):\n    try:\n        return down(n + 1)\n    except RecursionError:\n        return n\ndown(1) ^0\n',
  });
  expect(await play(page)).toBe('999\n');
  await choose(page, 'Sessions');
  expect(await downloaded(page, 'Download .out')).toBe('999\n');
});

test('the terminal draws a carriage return and colours', async () => {
  const page = await openProject({
    'main.eml': '"10% done\\r99" ^0\nchr(27) + "[31mred" + chr(27) + "[0m plain" ^0\n',
  });
  expect(await play(page)).toBe('99% done\nred plain\n');
  const red = page.locator('#screen').getByText('red', { exact: true });
  expect(await red.evaluate((span) => globalThis.getComputedStyle(span).color)).toBe('rgb(196, 43, 50)');
});

test('a running game, a traceback and a download each show that the source has changed', async () => {
  const page = await openProject({ 'main.eml': '"old " + input() ^0\n1 / 0' });
  await press(page, 'Run');
  await reaches(page, 'waiting');
  expect(await page.locator('#outdated').isVisible()).toBe(false);
  await rewrite(page, '"new " + input() ^0');
  await shows(page, '#outdated:visible', 'The source has changed');
  await page.locator('#line').focus();
  await typeLines(page, ['x']);
  await shows(page, '#failure', 'ZeroDivisionError');
  expect(await page.locator('#outdated').isVisible()).toBe(true);
  await choose(page, 'Sessions');
  expect(await downloaded(page, 'Download .out')).toBe('x\nnew x\n');
  await shows(page, '#keeper-status', 'The source has changed since this game');
  await play(page, ['y']);
  expect(await page.locator('#outdated').isVisible()).toBe(false);
});

test("both of a slow game's files are downloaded, with progress", async () => {
  const page = await openProject({ 'main.eml': 'input() ^0\nfor i in [1:5000000]:\n    str(i)\n' });
  await play(page, ['a']);
  await choose(page, 'Sessions');
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  const isBusy = await page.locator('#keeper').evaluate((keeper) => {
    for (const suffix of ['in', 'out']) keeper.querySelector(`#download-${suffix}`).click();
    return keeper.nextElementSibling.matches('progress:not([hidden])');
  });
  expect(isBusy).toBe(true);
  await expect.poll(() => names.toSorted(), { timeout: 30_000 }).toEqual(['played.in', 'played.out']);
  expect(await page.locator('#keeper-progress').isVisible()).toBe(false);
});

test('a mismatch is accepted after its diff, and a session is deleted', async () => {
  const page = await openProject({ 'main.eml': '"new" ^0', 'sessions/a.in': '', 'sessions/a.out': 'old\n' });
  await choose(page, 'Sessions');
  expect(await page.getByRole('button', { name: 'Accept' }).count()).toBe(0);
  await verifies(page, '0 passed, 1 failed');
  await shows(page, '#session-list', '+new');
  await press(page, 'Accept the new screen of a');
  await shows(page, '#verify-summary', '1 passed, 0 failed');
  await press(page, 'Delete the session a');
  await press(page, 'Delete');
  await shows(page, '#verify-summary', 'no sessions');
  await page.reload();
  await choose(page, 'Sessions');
  await shows(page, '#verify-summary', 'no sessions');
});
