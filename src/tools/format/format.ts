/** The one layout of EML. Only the white space between tokens ever changes. */
import { compileError } from '../../embed/error.js';
import { isError } from '../../syntax/diagnostic.js';
import type { Grammar } from '../../syntax/grammar.js';
import { parse } from '../../syntax/parse.js';
import { Source } from '../../syntax/source.js';
import * as t from '../../syntax/tokens.js';
import { placeLines, type PlacedLine } from './indentation.js';
import { writtenLines } from './lines.js';
import { comparisonStarts, spacedTokens } from './spacing.js';

const INDENT = '    ';
const BOM = '\uFEFF';

/** Keeps a BOM, and ends each line as the first one ends. Throws an `EmlError` of kind `compile` for bad syntax. */
export function formatModule(path: string, written: string, grammar: Grammar): string {
  const source = new Source(path, written);
  const { program, diagnostics } = parse(source, { grammar });
  if (diagnostics.some(isError)) throw compileError(diagnostics);
  const comparisons = comparisonStarts(program);
  const text = statementsOf(placeLines(writtenLines(source.text, grammar)))
    .flatMap((lines) => {
      const spaced = spacedTokens(
        lines.flatMap(({ tokens }) => tokens),
        comparisons,
        grammar,
      );
      return lines.map((line) => writeLine(line, spaced, grammar));
    })
    .join('');
  const lineEnd = /\r\n|\n/.exec(written)?.[0] ?? '\n';
  return (written.startsWith(BOM) ? BOM : '') + text.replaceAll('\n', lineEnd);
}

/** Each line with those that continue it. */
function statementsOf(lines: readonly PlacedLine[]): PlacedLine[][] {
  const statements: PlacedLine[][] = [];
  for (const line of lines) {
    if (line.continues) statements[statements.length - 1].push(line);
    else statements.push([line]);
  }
  return statements;
}

function writeLine(line: PlacedLine, spaced: ReadonlySet<t.Token>, grammar: Grammar): string {
  const parts = [writeTokens(line.tokens, spaced, grammar), line.comment].filter(Boolean);
  return `${line.followsBlankLine ? '\n' : ''}${INDENT.repeat(line.depth)}${parts.join('  ')}\n`;
}

/** Where closing a gap would make other tokens, as in `5 .real` or `x² ⁰`, the line keeps its gaps. */
function writeTokens(tokens: readonly t.Token[], spaced: ReadonlySet<t.Token>, grammar: Grammar): string {
  const hadGap = (index: number): boolean => t.endOf(tokens[index - 1]) < tokens[index].startOffset;
  const join = (hasGap: (index: number) => boolean): string =>
    tokens.map(({ image }, index) => (index > 0 && hasGap(index) ? ` ${image}` : image)).join('');
  const tidy = join((index) => spaced.has(tokens[index]));
  if (readsAs(tidy, tokens, grammar)) return tidy;
  return join((index) => spaced.has(tokens[index]) || hadGap(index));
}

function readsAs(text: string, tokens: readonly t.Token[], { tokenizer }: Grammar): boolean {
  const read = tokenizer.tokenize(text, { start: 0, end: text.length });
  return read.length === tokens.length && read.every(({ image }, index) => image === tokens[index].image);
}
