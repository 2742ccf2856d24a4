import type { IOrAlt, ParserMethod } from 'chevrotain';
import type * as ast from './ast.js';
import { BaseParser } from './base-parser.js';
import { plain } from './display-forms.js';
import { parseFailure } from './problem.js';
import { readBracedComprehension, readGenerator, readListComprehension } from './python/comprehensions.js';
import { readMerged, readNamedExpression, readStarred, readYield } from './python/expressions.js';
import { pythonString } from './python/literals.js';
import type { LiteralRule } from './rules.js';
import { stringValue } from './strings.js';
import * as t from './tokens.js';

type DictEntry = ast.MergedDict['entries'][number];

/** Names, literals and everything in brackets. */
export abstract class PrimaryParser extends BaseParser {
  protected abstract readonly expression: ParserMethod<[minimum?: number], ast.Expression>;
  protected abstract readonly postfixed: ParserMethod<[], ast.Expression>;
  protected abstract readonly loopTarget: ParserMethod<[], ast.LoopTarget>;

  /** The soft keywords that have turned out to be names, so that no attempt is made twice. */
  private readonly plainNames = new WeakSet<t.Token>();

  /** An expression, at a place where `:=` needs no parentheses. */
  protected readonly named = (): ast.Expression =>
    this.ifOn('operators', readNamedExpression) ?? this.SUBRULE9(this.expression);

  private readonly item = (): ast.Expression => this.ifOn('unpacking', readStarred) ?? this.named();

  /** The expression that a soft keyword starts, if the tokens fit it. */
  private readonly softKeywordForm = (): ast.Expression | undefined => {
    const { expressions } = this.context.grammar.rules;
    const rule = expressions.size > 0 ? expressions.get(this.spellingAt(1)) : undefined;
    if (!rule) return undefined;
    const keyword = this.LA(1);
    if (this.plainNames.has(keyword) || this.at(t.Arrow, 0)) return undefined;
    const form = this.attempt(() => {
      this.SKIP_TOKEN();
      return rule.read(this.reader, keyword.startOffset);
    });
    if (!form) this.plainNames.add(keyword);
    return form;
  };

  protected readonly primaries: IOrAlt<ast.Expression>[] = [
    { ALT: () => this.ACTION(this.softKeywordForm) ?? this.nameFrom(this.CONSUME1(t.Name)) },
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
    return { kind: 'Number', span: t.spanOf(token), text, isFloat: /^[\d_]*[.eE]/.test(text) };
  }

  private string(): ast.Expression {
    const token = this.CONSUME(t.StringLiteral);
    const span = t.spanOf(token);
    return (
      this.ifOn('literals', () => pythonString(token.image, span)) ?? {
        kind: 'String',
        span,
        value: stringValue(token.image),
      }
    );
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
    return this.ACTION(() => rule.expand(token.image, t.spanOf(token), this.context));
  }

  private readonly parenthesized = this.RULE('parenthesized', (): ast.Expression => {
    const start = this.CONSUME(t.LeftParen).startOffset;
    const yielded = this.ifOn('generators', readYield);
    const items = yielded ? [yielded] : this.items(this.item);
    const generator = yielded ? undefined : this.generatorOf(items, start);
    if (generator) return generator;
    this.closeItems(t.RightParen);
    const span = this.spanFrom(start);
    const isGroup = items.length === 1 && !this.at(t.Comma, -1);
    return isGroup ? { kind: 'Group', span, inner: items[0] } : { kind: 'Tuple', span, items };
  });

  /** The rest of a generator expression, if `items` is its element alone. */
  protected generatorOf(items: readonly ast.Expression[], start: number): ast.Expression | undefined {
    return this.ifOn('generators', (read) =>
      this.atClauseAfter(items.length) ? readGenerator(read, items[0], start) : undefined,
    );
  }

  private atClauseAfter(itemCount: number): boolean {
    return itemCount === 1 && this.at(t.For) && !this.at(t.Comma, 0);
  }

  /** A list, a range or a comprehension. What follows the first expression tells which. */
  private readonly bracketed = this.RULE('bracketed', (): ast.Expression => {
    const start = this.CONSUME(t.LeftBracket).startOffset;
    const items = this.items(this.item);
    const whole = this.OPTION({
      GATE: () => items.length === 1 && !this.at(t.Comma, 0),
      DEF: () =>
        this.OR<ast.Expression>([
          { ALT: () => this.range(items[0], start) },
          {
            ALT: () =>
              this.ifOn('comprehensions', (read) => readListComprehension(read, items[0], start)) ??
              this.comprehension(items[0], start),
          },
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
  private readonly braced = this.RULE('braced', (): ast.Expression => {
    const start = this.CONSUME(t.LeftBrace).startOffset;
    const entries: DictEntry[] = [];
    const items: ast.Expression[] = [];
    this.items(() => {
      const merged = items.length === 0 && this.ifOn('unpacking', readMerged);
      if (merged) return void entries.push({ value: merged });
      const key = this.item();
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
    const isPlain = entries.every((entry): entry is Required<DictEntry> => entry.key !== undefined);
    const comprehension = this.ifOn('comprehensions', (read) =>
      isPlain && this.atClauseAfter(entries.length + items.length)
        ? readBracedComprehension(read, entries.at(0) ?? { value: items[0] }, start)
        : undefined,
    );
    if (comprehension) return comprehension;
    this.closeItems(t.RightBrace);
    const span = this.spanFrom(start);
    if (items.length > 0) return { kind: 'Set', span, items };
    return isPlain ? { kind: 'Dict', span, entries } : { kind: 'MergedDict', span, entries };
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
