/** A rough division of Python text into logical lines of tokens. It finds no errors: those are left to Lezer. */

export interface Token {
  /** A string is its opening quote. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many brackets are around it. */
  readonly depth: number;
}

const TOKEN = /#.*|\\\n|(\w*)("""|'''|"|')|[\p{ID_Continue}]+|:=|\n|\S/gu;
const IN_TEXT = /\\[^{}]|"""|'''|\{\{|["'{]/g;
const IN_FORMAT = /[{}]/g;

export function* logicalLines(text: string): Generator<Token[]> {
  let line: Token[] = [];
  for (const token of tokensFrom(text, 0)) {
    if (token.text !== '\n') line.push(token);
    else if (token.depth === 0 && line.length > 0) {
      yield line;
      line = [];
    }
  }
  if (line.length > 0) yield line;
}

function next(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function* tokensFrom(text: string, offset: number): Generator<Token> {
  let depth = 0;
  for (let found; (found = next(TOKEN, text, offset));) {
    const [word, prefix, quote] = found;
    offset = found.index + word.length;
    if (quote) offset = endOfString(text, offset, quote, /^(?:r?f|fr)$/i.test(prefix));
    if (')]}'.includes(word)) depth--;
    if (!/^[#\\]/.test(word)) yield { text: quote || word, start: found.index, end: offset, depth };
    if ('([{'.includes(word)) depth++;
  }
}

function endOfString(text: string, offset: number, quote: string, hasFields: boolean): number {
  for (let found; (found = next(IN_TEXT, text, offset));) {
    const [mark] = found;
    if (mark.startsWith(quote)) return found.index + quote.length;
    offset = mark === '{' && hasFields ? endOfField(text, found.index + 1) : found.index + mark.length;
  }
  return text.length;
}

function endOfField(text: string, offset: number): number {
  for (const token of tokensFrom(text, offset)) {
    if (token.depth < 0) return token.end;
    if (token.depth === 0 && token.text.startsWith(':')) return endOfFormat(text, token.end);
  }
  return text.length;
}

function endOfFormat(text: string, offset: number): number {
  for (let found; (found = next(IN_FORMAT, text, offset));) {
    if (found[0] === '}') return found.index + 1;
    offset = endOfField(text, found.index + 1);
  }
  return text.length;
}
