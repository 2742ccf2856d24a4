/**
 * Where Lezer's grammar takes less than Python's: after `with`, `@` and `match`, and in a loop over starred items.
 * It is shown a name in place of what stands there, which it then reads apart, as the items of a list.
 */
import type { Span } from '../../../syntax/source.js';
import { logicalLines, type Token } from './lines.js';

export interface Heading extends Span {
  /** Where each `as` starts. */
  readonly aliases: readonly number[];
}

export function findHeadings(text: string): Heading[] {
  const headings: Heading[] = [];
  for (const line of logicalLines(text)) {
    const [keyword, ...tokens] = headingOf(line[0].text === 'async' ? line.slice(1) : line);
    if (tokens.length === 0) continue;
    const aliases = tokens.filter((token) => keyword.text === 'with' && token.text === 'as');
    headings.push({
      start: keyword.end,
      end: tokens[tokens.length - 1].end,
      aliases: aliases.map(({ start }) => start),
    });
  }
  return headings;
}

/** The tokens to read apart, after the one that comes before them. */
function headingOf(line: readonly Token[]): readonly Token[] {
  switch (line.at(0)?.text) {
    case '@':
      return line;
    case 'with':
      return beforeColon(line);
    case 'match':
      return line[line.length - 1].text === ':' ? beforeColon(line) : [];
    case 'for':
      return starredIterable(beforeColon(line));
    default:
      return [];
  }
}

function beforeColon(line: readonly Token[]): readonly Token[] {
  let lambdas = 0;
  for (const [index, { text, depth }] of line.entries()) {
    if (depth === 0 && text === 'lambda') lambdas++;
    if (depth === 0 && text === ':' && lambdas-- === 0) return line.slice(0, index);
  }
  return [];
}

function starredIterable(heading: readonly Token[]): readonly Token[] {
  const rest = heading.slice(heading.findIndex(({ text, depth }) => text === 'in' && depth === 0));
  const hasStar = rest.some(
    ({ text, depth }, index) => text === '*' && depth === 0 && (index === 1 || rest[index - 1]?.text === ','),
  );
  return hasStar ? rest : [];
}

/** The text with each heading as a name of one letter, which stands at its end. */
export function withoutHeadings(text: string, headings: readonly Heading[]): string {
  const pieces = headings.map(
    ({ start, end }, index) => text.slice(headings[index - 1]?.end ?? 0, start) + '_'.padStart(end - start),
  );
  return pieces.join('') + text.slice(headings.at(-1)?.end ?? 0);
}

/** The heading as a list, with a comma for each `as`. The text starts one character before the heading does. */
export function asList(text: string, { start, end, aliases }: Heading): string {
  const starts = [start, ...aliases.map((offset) => offset + 'as'.length)];
  return `[${starts.map((from, index) => text.slice(from, aliases[index] ?? end)).join(', ')}]\n`;
}
