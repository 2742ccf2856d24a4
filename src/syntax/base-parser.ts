import { EmbeddedActionsParser, type IParserErrorMessageProvider, type TokenType } from 'chevrotain';
import type * as ast from './ast.js';
import { opens } from './brackets.js';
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
