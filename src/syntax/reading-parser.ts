import { EOF } from 'chevrotain';
import { DefinitionParser } from './definition-parser.js';
import type { SyntaxFailure } from './problem.js';
import type { RuleContext } from './rules.js';
import type { TokenReader } from './token-reader.js';
import * as t from './tokens.js';

/** The parser's side of `TokenReader`. */
export abstract class ReadingParser extends DefinitionParser {
  /** Says what an error means, which must be done before the parser moves on. */
  protected abstract failureFor(error: unknown): SyntaxFailure;

  protected readerFor(context: RuleContext): TokenReader {
    return {
      context,
      at: (text, distance) => this.atText(text, distance),
      atName: () => this.at(t.Name),
      atExpression: () => this.atExpression(1),
      atLineStart: () => t.isLayout(this.LA(0)),
      next: () => t.spanOf(this.LA(1)),
      spanFrom: (start) => this.spanFrom(start),
      accept: (text) => this.acceptText(text),
      expect: (text) =>
        void (this.acceptText(text) || this.expected(text === '\n' ? 'the end of the line' : `'${text}'`)),
      unreadLineEnd: () => {
        if (this.at(t.Newline, 0)) this.importLexerState(this.exportLexerState() - 1);
      },
      name: () => this.readName(),
      expression: (minimum) => this.SUBRULE(this.expression, { ARGS: [minimum] }),
      postfixed: () => this.SUBRULE(this.postfixed),
      target: () => this.assignmentTarget(),
      standardTarget: () => this.standardTarget(),
      loopTarget: () => this.SUBRULE(this.loopTarget),
      block: () => this.SUBRULE(this.block),
      clauses: (clause) => this.clauses(clause),
      endStatement: () => this.endStatement(),
      expected: (what) => this.expected(what),
      attempt: (read, lenient) => this.attempt(read, lenient),
    };
  }

  private atText(text: string, distance = 1): boolean {
    if (text === '\n') return this.at(t.Newline, distance);
    if (text === '^') return this.at(t.Caret, distance);
    return text !== '' && this.spellingAt(distance) === text;
  }

  private acceptText(text: string): boolean {
    const found = this.atText(text);
    if (found) this.SKIP_TOKEN();
    return found;
  }

  protected endStatement(): void {
    if (!this.at(t.Dedent, 0) && !this.at(t.Newline, 0)) this.CONSUME(t.Newline);
  }

  private clauses<Clause>(clause: () => Clause): Clause[] {
    for (const type of [t.Colon, t.Newline, t.Indent]) this.CONSUME(type);
    const start = this.exportLexerState();
    const clauses: Clause[] = [];
    try {
      while (!this.at(t.Dedent)) {
        const first = this.LA(1);
        clauses.push(clause());
        if (this.LA(1) === first) this.expected('a clause');
        this.endStatement();
      }
    } catch (error) {
      const failure = this.failureFor(error);
      this.skipBlockFrom(start);
      throw failure;
    }
    this.SKIP_TOKEN();
    return clauses;
  }

  /** The clauses after a bad one are no statements, so recovery must not take them for some. */
  private skipBlockFrom(start: number): void {
    this.importLexerState(start);
    for (let depth = 1; depth > 0 && !this.at(EOF); this.SKIP_TOKEN()) {
      if (this.at(t.Indent)) depth++;
      if (this.at(t.Dedent)) depth--;
    }
  }
}
