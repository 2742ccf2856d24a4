/** A README as elements. It may be a stranger's, so its HTML stays text, and its links and images are only their words. */
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { element } from './dom.js';

/** Some Markdown is slow to read, so a longer text is shown as it is. */
const MAX_LENGTH = 20_000;
const WRAPPERS = {
  heading: 'h2',
  paragraph: 'p',
  blockquote: 'blockquote',
  strong: 'b',
  em: 'i',
  del: 's',
} as const;

export function renderMarkdown(text: string): (Node | string)[] {
  return text.length > MAX_LENGTH ? [element('pre', {}, text)] : nodesFor(Lexer.lex(text));
}

function nodesFor(tokens: readonly Token[]): (Node | string)[] {
  return (tokens as MarkedToken[]).flatMap(nodesOf);
}

function nodesOf(token: MarkedToken): (Node | string)[] {
  if (token.type === 'code') return [element('pre', {}, token.text)];
  if (token.type === 'codespan') return [element('code', {}, token.text)];
  if (token.type === 'table') return [element('table', {}, ...[token.header, ...token.rows].map(rowOf))];
  if (token.type === 'list') {
    const items = token.items.map(({ tokens }) => element('li', {}, ...nodesFor(tokens)));
    return [element(token.ordered ? 'ol' : 'ul', {}, ...items)];
  }
  const inner =
    'tokens' in token && token.tokens ? nodesFor(token.tokens) : ['text' in token ? token.text : ' '];
  return token.type in WRAPPERS
    ? [element(WRAPPERS[token.type as keyof typeof WRAPPERS], {}, ...inner)]
    : inner;
}

function rowOf(cells: readonly Tokens.TableCell[]): HTMLElement {
  return element(
    'tr',
    {},
    ...cells.map(({ header, tokens }) => element(header ? 'th' : 'td', {}, ...nodesFor(tokens))),
  );
}
