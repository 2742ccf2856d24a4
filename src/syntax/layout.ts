/** Finds the logical lines and the blocks: the pass that adds `Indent` and `Dedent`. */
import type { TokenType } from 'chevrotain';
import { closes, isUnclosed, matchBrackets, opens } from './brackets.js';
import { lexical } from './lexical-problems.js';
import { MAX_NESTING } from './limits.js';
import { nestedTooDeeply, type Finding } from './problem.js';
import * as t from './tokens.js';

/**
 * Every logical line of the result ends in a `Newline`, and every `Indent` has its `Dedent`. Those two sit
 * at the end of the last token before them, so no statement's span takes in blank lines or comments.
 */
export function layOut(tokens: readonly t.Token[], text: string, problems: Finding[]): t.Token[] {
  matchBrackets(tokens);
  return new Layout(text, problems).run(tokens);
}

class Layout {
  private readonly output: t.Token[] = [];
  /** The white space before each open block. */
  private readonly margins = [''];
  private bracketDepth = 0;
  private lineHasUnclosedBracket = false;

  constructor(
    private readonly text: string,
    private readonly problems: Finding[],
  ) {}

  run(tokens: readonly t.Token[]): t.Token[] {
    let lineStart: number | undefined = 0;
    for (const token of tokens) {
      if (token.tokenType === t.Newline) {
        if (this.bracketDepth === 0) lineStart = t.endOf(token);
        continue;
      }
      if (lineStart !== undefined) this.startLine(token, this.margin(lineStart, token));
      lineStart = undefined;
      this.add(token);
    }
    this.endLine();
    while (this.margins.length > 1) this.dedent();
    return this.output;
  }

  /** As in Python, a form feed starts the count again. */
  private margin(lineStart: number, first: t.Token): string {
    const margin = this.text.slice(lineStart, first.startOffset);
    return margin.slice(margin.lastIndexOf('\f') + 1);
  }

  private add(token: t.Token): void {
    if (opens(token.tokenType)) {
      this.bracketDepth++;
      this.checkNesting(token);
    } else if (closes(token.tokenType)) {
      this.bracketDepth--;
    } else if (isUnclosed(token)) {
      this.lineHasUnclosedBracket = true;
    }
    this.output.push(token);
  }

  private startLine(first: t.Token, margin: string): void {
    if (this.continuesUnclosedBracket(first, margin)) return;
    this.endLine();
    // An odd space in the margin is the error to report; the line is taken to be where one is expected.
    if (first.tokenType === t.Invalid && /^\s/.test(first.image)) {
      if (this.output.at(-2)?.tokenType === t.Colon) this.indent(first, `${this.current()} `);
      return;
    }
    if (margin === this.current()) return;
    if (margin.length > this.current().length) {
      this.checkMixing(first, margin);
      this.indent(first, margin);
    } else {
      this.returnTo(first, margin);
    }
  }

  /** A guess at which lines were meant to be inside the bracket, so that they raise no errors of their own. */
  private continuesUnclosedBracket(first: t.Token, margin: string): boolean {
    if (!this.lineHasUnclosedBracket) return false;
    if (first.tokenType === t.Invalid && ')]}'.includes(first.image)) return true;
    return margin.length > this.current().length && this.output.at(-1)?.tokenType !== t.Colon;
  }

  private indent(first: t.Token, margin: string): void {
    this.margins.push(margin);
    this.checkNesting(first);
    this.output.push(t.makeToken(t.Indent, '', first.startOffset));
  }

  private returnTo(first: t.Token, margin: string): void {
    const { margins } = this;
    while (margins.length > 1 && margin.length <= margins[margins.length - 2].length) this.dedent();
    if (!this.checkMixing(first, margin) || margin.length === this.current().length) return;
    this.problems.push(
      lexical(t.spanOf(first), "this line's indentation matches no enclosing block", 'Line it up with one.'),
    );
  }

  /**
   * A tab counts as one column, but an editor shows it wider. As Python does, this refuses a line whose
   * block would be another if tabs stopped at every eighth column.
   */
  private checkMixing(first: t.Token, margin: string): boolean {
    const current = this.current();
    const order = Math.sign(margin.length - current.length);
    if (order === Math.sign(shownWidth(margin) - shownWidth(current))) return true;
    const message = 'tabs and spaces are mixed so that the block of this line is ambiguous';
    this.problems.push(lexical(t.spanOf(first), message, 'Indent with spaces only, or with tabs only.'));
    return false;
  }

  private checkNesting(token: t.Token): void {
    if (this.margins.length - 1 + this.bracketDepth > MAX_NESTING) throw nestedTooDeeply(t.spanOf(token));
  }

  private endLine(): void {
    this.lineHasUnclosedBracket = false;
    if (this.output.length > 0) this.addAtEnd(t.Newline);
  }

  private dedent(): void {
    this.margins.pop();
    this.addAtEnd(t.Dedent);
  }

  private addAtEnd(type: TokenType): void {
    this.output.push(t.makeToken(type, '', t.endOf(this.output[this.output.length - 1])));
  }

  private current(): string {
    return this.margins[this.margins.length - 1];
  }
}

function shownWidth(margin: string): number {
  let width = 0;
  for (const character of margin) width += character === '\t' ? 8 - (width % 8) : 1;
  return width;
}
