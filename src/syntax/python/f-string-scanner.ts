/** Finds the parts of an f-string. As in Python, a field may hold the string's own quote, so its end depends on them. */
import { endOfString, openingQuote } from '../strings.js';
import type { Span } from '../source.js';

/** `{expression=!r:spec}`, where all but the expression is optional. */
export interface Field {
  readonly expression: Span;
  /** What `=` shows before the value. */
  readonly label?: string;
  readonly conversion?: string;
  readonly spec?: readonly Part[];
}

/** A span is literal text. */
export type Part = Span | Field;

export class MalformedFString extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Sticky. It stops before the quote. */
export const F_PREFIX = /(?:fr|rf|f)(?=["'])/iy;

const MAX_DEPTH = 50;
const MAX_SPEC_DEPTH = 2;

/** In a field: a prefixed or plain opening quote, a comment, a word, `!=`, or any other character. */
const LEXEME = /(?:fr|rf|f)(?=["'])|#.*|\w+|!=|[^]/iy;

export class FStringScanner {
  private readonly quote: string;
  /** How far it has read. */
  at: number;

  /** `start` is the offset of the opening quote. */
  constructor(
    private readonly text: string,
    start: number,
    private readonly depth = 0,
  ) {
    if (depth > MAX_DEPTH)
      throw new MalformedFString(`f-strings are nested more than ${MAX_DEPTH} deep`, start);
    this.quote = openingQuote(text, start);
    this.at = start + this.quote.length;
  }

  /** Reads up to and with the closing quote. Text and fields alternate, with text first and last. */
  scan(): Part[] {
    const parts = this.parts(0);
    if (this.at >= this.text.length) throw new MalformedFString('this string is never closed', this.at);
    if (this.text[this.at] === '}') {
      throw new MalformedFString("a '}' in an f-string must be written '}}'", this.at);
    }
    this.at += this.quote.length;
    return parts;
  }

  private parts(specDepth: number): Part[] {
    const parts: Part[] = [this.literal(specDepth > 0)];
    while (this.text[this.at] === '{') parts.push(this.field(specDepth), this.literal(specDepth > 0));
    return parts;
  }

  private literal(inSpec: boolean): Span {
    const { text, at: start } = this;
    for (; this.at < text.length && !text.startsWith(this.quote, this.at); this.at++) {
      const [character, next] = [text[this.at], text[this.at + 1]];
      const isBrace = character === '{' || character === '}';
      if (isBrace && (inSpec || next !== character)) break;
      if (isBrace || (character === '\\' && next !== '{' && next !== '}')) this.at++;
    }
    return { start, end: this.at };
  }

  private field(specDepth: number): Field {
    const { text } = this;
    const open = this.at++;
    if (specDepth > MAX_SPEC_DEPTH) throw new MalformedFString('the fields are nested too deeply', open);
    const last = this.skipExpression(open);
    const label = text[last] === '=' ? text.slice(open + 1, this.at) : undefined;
    const expression = { start: open + 1, end: label ? last : this.at };
    const conversion = text[this.at] === '!' ? this.conversion() : undefined;
    const spec = this.accept(':') ? this.parts(specDepth + 1) : undefined;
    if (!this.accept('}')) throw neverClosed(open);
    return { expression, label, conversion, spec };
  }

  private accept(character: string): boolean {
    const found = this.text[this.at] === character;
    if (found) this.at++;
    return found;
  }

  private conversion(): string {
    const pattern = /!([rsa])\s*(?=[:}])/y;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) throw new MalformedFString('expected !r, !s or !a', this.at);
    this.at = pattern.lastIndex;
    return match[1];
  }

  /**
   * Stops at the first `}`, `!` or `:` that is not the expression's own: each `?` and `lambda` claims the next `:`.
   * Gives the offset of the last thing before it.
   */
  private skipExpression(open: number): number {
    let brackets = 0;
    let claims = 0;
    for (let last = open; this.at < this.text.length;) {
      LEXEME.lastIndex = this.at;
      const [part] = LEXEME.exec(this.text) as RegExpExecArray;
      if (brackets === 0 && (part === '}' || part === '!' || (part === ':' && claims-- === 0))) return last;
      if (brackets === 0 && (part === '?' || part === 'lambda')) claims++;
      if ('([{'.includes(part)) brackets++;
      if (')]}'.includes(part) && brackets > 0) brackets--;
      if (!/^[\s#]/.test(part)) last = this.at;
      this.at = this.endOf(part, open);
    }
    throw neverClosed(open);
  }

  /** The offset after a lexeme, or after the string that it opens. */
  private endOf(lexeme: string, open: number): number {
    const { text, at } = this;
    F_PREFIX.lastIndex = at;
    if (F_PREFIX.test(text)) {
      const inner = new FStringScanner(text, F_PREFIX.lastIndex, this.depth + 1);
      inner.scan();
      return inner.at;
    }
    if (lexeme !== '"' && lexeme !== "'") return at + lexeme.length;
    const end = endOfString(text, at);
    // A quote with no partner on its line is the f-string's own, after a field that lacks its brace.
    const spansLines = openingQuote(text, at).length === 1 && text.slice(at, end).includes('\n');
    if (end === undefined || spansLines) throw neverClosed(open);
    return end;
  }
}

function neverClosed(open: number): MalformedFString {
  return new MalformedFString("this '{' is never closed", open);
}
