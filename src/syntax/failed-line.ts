import { closes, opens } from './brackets.js';
import type { Dialect } from './dialect.js';
import { plain } from './display-forms.js';
import * as t from './tokens.js';

/** The logical line on which the parser got stuck. Distances count tokens from the one that no rule accepts. */
export class FailedLine {
  /** The indexes of the brackets that are open at the failure. */
  private readonly openers: number[] = [];

  constructor(
    /** The last is the layout token that ends the line. */
    readonly tokens: readonly t.Token[],
    readonly position: number,
    /** What the parser would have accepted, in words. */
    readonly expected: string,
    /** The layout token before the line. */
    readonly before: t.Token,
    readonly dialect: Dialect,
  ) {
    tokens.slice(0, position).forEach(({ tokenType }, index) => {
      if (opens(tokenType)) this.openers.push(index);
      else if (closes(tokenType)) this.openers.pop();
    });
  }

  get found(): t.Token {
    return this.tokens[this.position];
  }

  /** The innermost bracket that is open, or `''`. */
  get bracket(): string {
    return this.spelling(this.openers.at(-1) ?? -1);
  }

  /** Whether the innermost bracket holds the arguments of a call. */
  get inCall(): boolean {
    return this.bracket === '(' && this.bracketFollowsOperand;
  }

  get inSubscript(): boolean {
    return this.bracket === '[' && this.bracketFollowsOperand;
  }

  private get bracketFollowsOperand(): boolean {
    const type = this.tokens[(this.openers.at(-1) ?? 0) - 1]?.tokenType;
    return type === t.Name || type === t.StringLiteral || closes(type);
  }

  /** Whether a `for` has come since the innermost bracket opened. */
  get inClauses(): boolean {
    const inside = this.tokens.slice(this.openers.at(-1) ?? this.position, this.position);
    return inside.some(({ tokenType }) => tokenType === t.For);
  }

  /** Whether the statement is one in which Python's tuples need no parentheses. */
  get isValueLine(): boolean {
    return (
      this.startsWith('return', 'yield', 'for') || this.tokens.some(({ tokenType }) => tokenType === t.Arrow)
    );
  }

  token(distance: number): t.Token | undefined {
    return this.tokens[this.position + distance];
  }

  /** Whether the token at this distance is any of these. */
  has(distance: number, ...spellings: string[]): boolean {
    return spellings.includes(this.spelling(this.position + distance));
  }

  at(...spellings: string[]): boolean {
    return this.has(0, ...spellings);
  }

  after(...spellings: string[]): boolean {
    return this.has(-1, ...spellings);
  }

  /** Whether the line starts with any of these, leaving out an `async`. */
  startsWith(...spellings: string[]): boolean {
    return spellings.includes(this.spelling(this.spelling(0) === 'async' ? 1 : 0));
  }

  /** Whether this comes anywhere before the failure. */
  passed(spelling: string): boolean {
    return this.tokens.some((_, index) => index < this.position && this.spelling(index) === spelling);
  }

  /** Whether no space stands before the failure. */
  get touchesPrevious(): boolean {
    return this.position > 0 && t.endOf(this.tokens[this.position - 1]) === this.found.startOffset;
  }

  spelling(index: number): string {
    const token = this.tokens[index] as t.Token | undefined;
    if (!token || token.tokenType === t.StringLiteral) return '';
    return token.tokenType === t.Caret ? '^' : plain(token.image);
  }
}
