import type * as ast from './ast.js';
import type { RuleContext } from './rules.js';
import type { Span } from './source.js';

/**
 * The parser as the forms outside the standard grammar see it: the dialect options in python/, and extensions.
 * A part that isn't there is a syntax error at its place. A text is a word or a symbol, or `'\n'` for the end of
 * the line.
 */
export interface TokenReader {
  readonly context: RuleContext;

  /** Distance 1 is the next token, and 0 the last one taken. */
  at(text: string, distance?: number): boolean;
  atName(): boolean;
  atExpression(): boolean;
  atLineStart(): boolean;
  /** Where the next token is. */
  next(): Span;
  /** From `start` to the end of the last token taken. */
  spanFrom(start: number): Span;

  accept(text: string): boolean;
  expect(text: string): void;
  /** Gives back the last token, if it is the end of a line. */
  unreadLineEnd(): void;
  name(): ast.Name;
  /** One whose operators all bind at least as tightly as `minimum`. */
  expression(minimum?: number): ast.Expression;
  /** A primary expression with its calls, subscripts and attributes. */
  postfixed(): ast.Expression;
  /** What can follow `=>`, with the extensions that are on. */
  target(): ast.Target;
  /** What can follow `=>` in standard EML. */
  standardTarget(): ast.Target;
  /** What can follow `for`, with the extensions that are on. */
  loopTarget(): ast.Target;
  /** A colon and the indented statements under it. */
  block(): ast.Block;
  /** A colon and the indented lines under it. `clause` reads one, with any block that it has. */
  clauses<Clause>(clause: () => Clause): Clause[];
  /** The end of the line, unless that or a block has just been read. */
  endStatement(): void;

  /** Reports that the next token is not `what`. */
  expected(what: string): never;
  /**
   * If the tokens of this line don't fit `read`, goes back and gives `undefined`. An error that `read` reports
   * itself stands once it has taken more than a keyword, unless the attempt is `lenient`.
   */
  attempt<Result>(read: () => Result, lenient?: boolean): Result | undefined;
}
