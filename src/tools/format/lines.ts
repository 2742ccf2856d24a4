/** A module's text as lines of tokens, with the comments that the lexer leaves out. */
import type { Grammar } from '../../syntax/grammar.js';
import * as t from '../../syntax/tokens.js';

/** A line as the author broke it. A string that spans lines is one token of the line on which it starts. */
export interface WrittenLine {
  /** The white space before it. */
  readonly margin: string;
  readonly tokens: readonly t.Token[];
  readonly comment: string | undefined;
  readonly followsBlankLine: boolean;
}

/** Leaves out the blank lines. */
export function writtenLines(text: string, grammar: Grammar): WrittenLine[] {
  const lines: WrittenLine[] = [];
  let start = 0;
  let tokens: t.Token[] = [];
  let followsBlankLine = false;
  const lastBreak = t.makeToken(t.Newline, '', text.length);
  for (const token of [...grammar.tokenizer.tokenize(text, { start: 0, end: text.length }), lastBreak]) {
    if (token.tokenType !== t.Newline) {
      tokens.push(token);
      continue;
    }
    const last = tokens.at(-1);
    const comment = text.slice(last ? t.endOf(last) : start, token.startOffset).trim() || undefined;
    const isBlank = !last && comment === undefined;
    if (!isBlank) lines.push({ margin: marginAt(text, start), tokens, comment, followsBlankLine });
    followsBlankLine = lines.length > 0 && (isBlank || token.image.length > 1);
    start = t.endOf(token);
    tokens = [];
  }
  return lines;
}

/** A form feed starts the margin again, as it does for the parser. */
function marginAt(text: string, lineStart: number): string {
  const space = /[ \t\f]*/y;
  space.lastIndex = lineStart;
  const [margin] = space.exec(text) as RegExpExecArray;
  return margin.slice(margin.lastIndexOf('\f') + 1);
}
