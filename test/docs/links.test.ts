import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { anchorsOf, linksOf, PAGES } from './pages.js';

function leadsSomewhere({ path, anchor }) {
  return existsSync(join(ROOT, path)) && (anchor === undefined || anchorsOf(path).includes(anchor));
}

test.each(PAGES)('every link of %s leads to a file, and to a heading if it names one', (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf('README.md').map(({ path }) => path)];
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});
