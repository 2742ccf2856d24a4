import { EmbeddedActionsParser, type IParserErrorMessageProvider, type TokenType } from 'chevrotain';
import type * as ast from './ast.js';
import { opens } from './brackets.js';
import type { DialectOption } from './dialect.js';
import { plain } from './display-forms.js';
import { isMismatch, Unexpected } from './explain.js';
import { MAX_TREE_DEPTH } from './limits.js';
import { FirstTokenLookahead } from './lookahead.js';
import { SyntaxFailure, treeTooDeep, type Finding } from './problem.js';
import type { RuleContext } from './rules.js';
import type { Span } from './source.js';
import type { TokenReader } from './token-reader.js';
import * as t from './tokens.js';

/** What one parse works with. */
export interface ParseContext extends RuleContext {
  readonly problems: Finding[];
  readonly declared: ReadonlySet<string>;
}

/** Chevrotain's errors carry only what was expected. explain.ts makes the sentence. */
const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? '',
  buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? 'an expression',
  buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? '',
  buildNotAllInputParsedMessage: () => '',
};

/**
 * What the rules share. Chevrotain runs each rule once with dummy tokens to record the grammar, so whatever
 * has an effect, or looks inside a subrule's result, goes in an `ACTION` or a `GATE`.
 */
export abstract class BaseParser extends EmbeddedActionsParser {
  protected context!: ParseContext;
  /** How many expressions are open. */
  protected depth = 0;
  protected reader!: TokenReader;
  /** The attempt that got farthest in this statement. If the other reading fails sooner, its error is the better. */
  protected setback?: { readonly position: number; readonly error: Error };

  /** Chevrotain's own, though its types leave them out. The state is the position among the tokens. */
  declare protected exportLexerState: () => number;
  declare protected importLexerState: (position: number) => void;

  constructor(validate: boolean) {
    super([...t.VOCABULARY], {
      maxLookahead: 1,
      lookaheadStrategy: new FirstTokenLookahead(),
      skipValidations: !validate,
      errorMessageProvider: EXPECTATIONS,
    });
  }

  /**
   * Reads a form of Python's, if its option is on. Chevrotain never records these, so they cost a standard program
   * nothing at start-up.
   */
  protected ifOn<Result>(option: DialectOption, read: (reader: TokenReader) => Result): Result | undefined {
    return !this.RECORDING_PHASE && this.context.dialect.has(option) ? read(this.reader) : undefined;
  }

  /** See `TokenReader.attempt`. */
  protected attempt<Result>(read: () => Result, lenient = false): Result | undefined {
    const { depth } = this;
    const start = this.exportLexerState();
    try {
      return read();
    } catch (error) {
      const position = this.exportLexerState();
      const isRefusal = error instanceof SyntaxFailure && error.problem.code === 'E_PARSE';
      const mayGoBack = isMismatch(error) || (isRefusal && (lenient || position <= start + 1));
      if (!mayGoBack || this.tookLineEnd(position - start)) throw error;
      if (position > (this.setback?.position ?? -Infinity)) this.setback = { position, error };
      this.importLexerState(start);
      this.depth = depth;
      return undefined;
    }
  }

  private tookLineEnd(count: number): boolean {
    for (let back = 0; back < count; back++) if (this.at(t.Newline, -back)) return true;
    return false;
  }

  protected at(type: TokenType, distance = 1): boolean {
    return this.LA(distance).tokenType === type;
  }

  protected spellingAt(distance: number): string {
    return plain(this.LA(distance).image);
  }

  /** Where the next token starts. */
  protected offset(): number {
    return this.LA(1).startOffset;
  }

  /** From `start` to the end of the last token taken. */
  protected spanFrom(start: number): Span {
    return { start, end: t.endOf(this.LA(0)) };
  }

  protected descend(): void {
    if (++this.depth > MAX_TREE_DEPTH) throw treeTooDeep(t.spanOf(this.LA(1)));
  }

  protected expected(what: string): never {
    throw new Unexpected(what);
  }

  protected nameFrom(token: t.Token): ast.Name {
    return { kind: 'Name', span: t.spanOf(token), name: plain(token.image) };
  }

  /** Any number of items between commas, and perhaps a last comma. */
  protected items<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    this.MANY9({
      GATE: () => items.length === 0 || this.at(t.Comma, 0),
      DEF: () => {
        items.push(item());
        this.OPTION9(() => this.CONSUME8(t.Comma));
      },
    });
    return items;
  }

  protected closeItems(closer: TokenType): void {
    const commaFits = !this.at(closer) && !this.at(t.Comma, 0) && !opens(this.LA(0).tokenType);
    this.CONSUME9(closer, commaFits ? { ERR_MSG: `',' or ${closer.LABEL}` } : undefined);
  }
}
