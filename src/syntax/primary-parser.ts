import type { IOrAlt, ParserMethod } from 'chevrotain';
import type * as ast from './ast.js';
import { BaseParser } from './base-parser.js';
import { plain } from './display-forms.js';
import { parseFailure } from './problem.js';
import type { LiteralRule } from './rules.js';
import { stringValue } from './strings.js';
import * as t from './tokens.js';

type Entry = ast.DictDisplay['entries'][number];

/** Names, literals and everything in brackets. */
export abstract class PrimaryParser extends BaseParser {
  protected abstract readonly expression: ParserMethod<[minimum?: number], ast.Expression>;
  protected abstract readonly postfixed: ParserMethod<[], ast.Expression>;
  protected abstract readonly loopTarget: ParserMethod<[], ast.LoopTarget>;

  protected readonly item = (): ast.Expression => this.SUBRULE9(this.expression);

  protected readonly primaries: IOrAlt<ast.Expression>[] = [
    { ALT: () => this.nameFrom(this.CONSUME1(t.Name)) },
    { ALT: () => this.numberFrom(this.CONSUME(t.NumberLiteral)) },
    { ALT: () => this.string() },
    { ALT: () => this.constant() },
    { ALT: () => this.SUBRULE(this.parenthesized) },
    { ALT: () => this.SUBRULE(this.bracketed) },
    { ALT: () => this.SUBRULE(this.braced) },
    { ALT: () => this.SUBRULE(this.summation) },
    { ALT: () => this.SUBRULE(this.matrix) },
    { ALT: () => this.SUBRULE(this.awaited) },
    { ALT: () => this.extensionLiteral() },
  ];

  protected numberFrom(token: t.Token): ast.NumberLiteral {
    const text = plain(token.image);
    return { kind: 'Number', span: t.spanOf(token), text, isFloat: /[.eE]/.test(text) };
  }

  private string(): ast.StringLiteral {
    const token = this.CONSUME(t.StringLiteral);
    return { kind: 'String', span: t.spanOf(token), value: stringValue(token.image) };
  }

  private constant(): ast.Constant {
    const token = this.CONSUME(t.Constant);
    return {
      kind: 'Constant',
      span: t.spanOf(token),
      value: token.image === 'None' ? null : token.image === 'True',
    };
  }

  private extensionLiteral(): ast.Expression {
    const token = this.CONSUME(t.ExtensionLiteral);
    const rule = token.payload as LiteralRule;
    return this.ACTION(() => rule.expand(token.image, t.spanOf(token), this.context.parseEmbedded));
  }

  private readonly parenthesized = this.RULE('parenthesized', (): ast.Group | ast.TupleDisplay => {
    const start = this.CONSUME(t.LeftParen).startOffset;
    const items = this.items(this.item);
    this.closeItems(t.RightParen);
    const span = this.spanFrom(start);
    const isGroup = items.length === 1 && !this.at(t.Comma, -1);
    return isGroup ? { kind: 'Group', span, inner: items[0] } : { kind: 'Tuple', span, items };
  });

  /** A list, a range or a comprehension. What follows the first expression tells which. */
  private readonly bracketed = this.RULE('bracketed', (): ast.Expression => {
    const start = this.CONSUME(t.LeftBracket).startOffset;
    const items = this.items(this.item);
    const whole = this.OPTION({
      GATE: () => items.length === 1 && !this.at(t.Comma, 0),
      DEF: () =>
        this.OR<ast.Expression>([
          { ALT: () => this.range(items[0], start) },
          { ALT: () => this.comprehension(items[0], start) },
        ]),
    });
    this.ACTION(() => whole ?? this.closeItems(t.RightBracket));
    return whole ?? { kind: 'List', span: this.spanFrom(start), items };
  });

  private range(first: ast.Expression, start: number): ast.InclusiveRange {
    this.CONSUME(t.Colon);
    const last = this.SUBRULE1(this.expression);
    this.CONSUME1(t.RightBracket);
    return { kind: 'Range', span: this.spanFrom(start), first, last };
  }

  private comprehension(element: ast.Expression, start: number): ast.Comprehension {
    this.CONSUME(t.For);
    const target = this.SUBRULE(this.loopTarget);
    this.CONSUME(t.In);
    const iterable = this.SUBRULE2(this.expression);
    const condition = this.OPTION1(() => {
      this.CONSUME(t.If);
      return this.SUBRULE3(this.expression);
    });
    this.CONSUME2(t.RightBracket);
    return { kind: 'Comprehension', span: this.spanFrom(start), element, target, iterable, condition };
  }

  /** A dict or a set. The first item tells which, and the others must be of its kind. */
  private readonly braced = this.RULE('braced', (): ast.DictDisplay | ast.SetDisplay => {
    const start = this.CONSUME(t.LeftBrace).startOffset;
    const entries: Entry[] = [];
    const items: ast.Expression[] = [];
    this.items(() => {
      const key = this.SUBRULE(this.expression);
      const value = this.OPTION({
        GATE: () => items.length === 0,
        DEF: () => {
          this.CONSUME(t.Colon);
          return this.SUBRULE1(this.expression);
        },
      });
      if (value) entries.push({ key, value });
      else if (entries.length === 0) items.push(key);
      else this.ACTION(() => this.expected("':'"));
    });
    this.closeItems(t.RightBrace);
    const span = this.spanFrom(start);
    return items.length > 0 ? { kind: 'Set', span, items } : { kind: 'Dict', span, entries };
  });

  private readonly summation = this.RULE('summation', (): ast.Summation => {
    const start = this.CONSUME(t.Sum).startOffset;
    this.CONSUME(t.LeftParen);
    const element = this.SUBRULE(this.expression);
    this.CONSUME(t.Comma, { ERR_MSG: "the ',' of 'Σ(e, i in [a:b])'" });
    const target = this.nameFrom(this.CONSUME(t.Name));
    this.CONSUME(t.In);
    const iterable = this.SUBRULE1(this.expression);
    this.ACTION(() => {
      if (iterable.kind === 'Range') return;
      throw parseFailure(iterable.span, 'Σ runs over a range [a:b]', 'Write sum([e for x in items]).');
    });
    this.CONSUME(t.RightParen);
    return { kind: 'Sum', span: this.spanFrom(start), element, target, iterable };
  });

  private readonly matrix = this.RULE('matrix', (): ast.Matrix => {
    const start = this.CONSUME(t.Matrix).startOffset;
    this.CONSUME(t.LeftParen);
    const data = this.SUBRULE(this.expression);
    this.CONSUME(t.RightParen);
    return { kind: 'Matrix', span: this.spanFrom(start), data };
  });

  /** As in Python, `await` takes the calls and subscripts after it, and no operator. */
  private readonly awaited = this.RULE('awaited', (): ast.Await => {
    const start = this.CONSUME(t.Await).startOffset;
    this.ACTION(() => this.descend());
    const operand = this.SUBRULE(this.postfixed);
    this.ACTION(() => this.depth--);
    return { kind: 'Await', span: this.spanFrom(start), operand };
  });
}
