/** The README and the pages of docs/, read as Markdown. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { marked } from 'marked';
import { ROOT } from '../support/command.js';

/** Their paths, from the root. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** The fenced blocks. A fence may name a file after its language, as `eml main.eml`. */
export function blocksOf(page) {
  return tokensOf(page, 'code').map(({ lang = '', text }) => {
    const [language, file] = lang.split(' ');
    return { language, file, text: `${text}\n` };
  });
}

/** The relative links and images, each with the path from the root that it leads to. */
export function linksOf(page) {
  return tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [file, anchor] = href.split('#');
      return { href, path: file === '' ? page : posix.join(posix.dirname(page), file), anchor };
    });
}

/** As GitHub makes them of the headings. */
export function anchorsOf(page) {
  return tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}
