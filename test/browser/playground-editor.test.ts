import { expect, test } from 'vitest';
import { choose, editorOf, openProject, play, press, rewrite, shows, sourceIn } from './page.js';

const PROJECT = {
  'main.eml': 'import shapes\r\nshapes.area(2) ^0\r\n',
  'shapes.eml': 'pass\r\n# Of a square.\r\ndef area(side):\r\n    return side^2\r\n',
};

test('names are completed, explained and followed to their definition, in files with CRLF too', async () => {
  const page = await openProject(PROJECT);
  const { x, y, height } = await page.locator('#editor .cm-line').nth(1).boundingBox();
  await page.mouse.move(x + 80, y + height / 2, { steps: 3 });
  await shows(page, '#editor .about', /area\(side\).*Of a square/);
  await page.mouse.move(0, 0);
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('shapes.ar');
  await page.getByRole('option', { name: 'area' }).click();
  expect(await sourceIn(page)).toMatch(/\nshapes\.area$/);
  for (const key of ['ArrowLeft', 'ControlOrMeta+i']) await page.keyboard.press(key);
  await shows(page, '#editor .about', 'Of a square');
  await page.keyboard.press('F12');
  await shows(page, '#editor .cm-activeLine', 'def area(side):');
});

test('an explanation asked for from the keyboard outlasts the diagnostics that follow an edit', async () => {
  const page = await openProject(PROJECT);
  await shows(page, '#problem-count', 'No problems');
  await rewrite(page, 'import shapes\nx = 7\nshapes.area');
  for (const key of ['ArrowLeft', 'ControlOrMeta+i']) await page.keyboard.press(key);
  await page.locator('#editor .cm-gutter-lint .cm-lint-marker').waitFor();
  await shows(page, '#editor .about', 'Of a square');
  await page.keyboard.press('Home');
  await page.locator('#editor .about').waitFor({ state: 'detached' });
});

test('problems are marked and counted, a hint is apart from its message, and quick fixes mend them', async () => {
  const page = await openProject({ 'main.eml': 'x = 7\n', 'other.eml': '7 // 2 ^0\n' });
  await shows(page, '#problem-count', '2 problems');
  await page.locator('#editor .cm-gutter-lint .cm-lint-marker').waitFor();
  const [item, hint] = await Promise.all(
    ['.place', '.hint'].map((part) => page.locator(`#problems ${part}`).first().boundingBox()),
  );
  expect(hint.y).toBeGreaterThanOrEqual(item.y + item.height - 1);
  await page.locator('#problems .fix').first().click();
  await shows(page, '#problem-count', '1 problem:');
  expect(await sourceIn(page)).toBe('7 => x\n');
  await page.locator('#problems .fix', { hasText: 'floor-division' }).click();
  await shows(page, '#problem-count', 'No problems');
  await choose(page, 'main.eml');
  await rewrite(page, 'import other');
  expect(await play(page)).toBe('3\n');
});

test('Format lays a module out, can be undone, and says when it cannot', async () => {
  const page = await openProject({ 'main.eml': 'if True:\n  1+2=>x\n' });
  await press(page, 'Format');
  await shows(page, '#editor', '1 + 2 => x');
  expect(await sourceIn(page)).toBe('if True:\n    1 + 2 => x\n');
  await editorOf(page).press('ControlOrMeta+z');
  expect(await sourceIn(page)).toBe('if True:\n  1+2=>x\n');
  await rewrite(page, 'if');
  await page.keyboard.press('Shift+Alt+F');
  await shows(page, '#notice', 'main.eml cannot be formatted');
});
