import { closes, opens } from './brackets.js';
import { STANDARD_GRAMMAR } from './grammar.js';
import { parse, type ParseOptions } from './parse.js';
import { Source } from './source.js';
import * as t from './tokens.js';

/**
 * Whether a REPL should read another line before it parses what has been typed. `input` is those lines joined
 * by newlines, with none added at the end. An open bracket or string always needs more. A block, or a
 * decorator, goes on until the last line is blank.
 */
export function isIncomplete(input: string, { grammar = STANDARD_GRAMMAR }: ParseOptions = {}): boolean {
  const { text } = new Source('', input);
  const tokens = grammar.tokenizer.tokenize(text, { start: 0, end: text.length });
  let depth = 0;
  let opensBlock = false;
  for (const [index, { tokenType, image }] of tokens.entries()) {
    // More lines can close a string, but cannot mend any other bad text.
    if (tokenType === t.Invalid) return /^[a-z]*["']/i.test(image);
    if (opens(tokenType)) depth++;
    if (closes(tokenType) && --depth < 0) return false;
    if (depth > 0) continue;
    opensBlock ||= tokenType === t.Colon && isLineEdge(tokens[index + 1]);
    opensBlock ||= tokenType === t.At && isLineEdge(tokens[index - 1]);
  }
  return depth > 0 || (opensBlock && text.slice(text.lastIndexOf('\n') + 1).trim() !== '');
}

/** Whether a line at the margin is a clause of the extension's statement that `before` ends in, as `until x` may be. */
export function continuesStatement(
  before: string,
  line: string,
  { grammar = STANDARD_GRAMMAR }: ParseOptions,
): boolean {
  if (grammar.rules.statements.size === 0) return false;
  const parsed = (text: string) => parse(new Source('', text), { grammar });
  const hasBlock = isIncomplete(line, { grammar });
  const { program, diagnostics } = parsed(`${before}\n${line}${hasBlock ? '\n pass' : ''}`);
  const boundary = new Source('', `${before}\n`).text.length;
  if (program.body.some(({ span }) => span.start < boundary && span.end > boundary)) return true;
  // If the line moves the error on, the statement was waiting for it.
  return parsed(before).diagnostics.length > 0 && diagnostics.every(({ span }) => span.start > boundary);
}

function isLineEdge(token: t.Token | undefined): boolean {
  return token === undefined || token.tokenType === t.Newline;
}
