import { EmbeddedActionsParser, type IParserErrorMessageProvider, type TokenType } from 'chevrotain';
import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { Unexpected } from './explain.js';
import type { Grammar } from './grammar.js';
import { MAX_TREE_DEPTH } from './limits.js';
import { FirstTokenLookahead } from './lookahead.js';
import { treeTooDeep, type Problem } from './problem.js';
import type { Span } from './source.js';
import * as t from './tokens.js';

/** What one parse works with. */
export interface ParseContext {
  readonly grammar: Grammar;
  readonly problems: Problem[];
  readonly parseEmbedded: (span: Span) => ast.Expression;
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

  constructor(validate: boolean) {
    super([...t.VOCABULARY], {
      maxLookahead: 1,
      lookaheadStrategy: new FirstTokenLookahead(),
      skipValidations: !validate,
      errorMessageProvider: EXPECTATIONS,
    });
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

  /** The rest of a list whose first item has been read: each further item after a comma, and perhaps a last comma. */
  protected moreItems<Item>(items: Item[], closer: TokenType, item: () => Item): void {
    this.many(8, {
      GATE: () => !this.at(closer, 2),
      DEF: () => {
        this.consume(8, t.Comma);
        items.push(item());
      },
    });
    this.option(8, () => this.consume(9, t.Comma));
  }

  /** Items between commas, up to and with the closing bracket. */
  protected itemsUntil<Item>(closer: TokenType, item: (index: number) => Item): Item[] {
    const items: Item[] = [];
    this.option(9, () => {
      items.push(item(8));
      this.moreItems(items, closer, () => item(9));
    });
    this.closeList(closer);
    return items;
  }

  protected closeList(closer: TokenType): void {
    this.consume(9, closer, { ERR_MSG: `',' or ${closer.LABEL}` });
  }
}
