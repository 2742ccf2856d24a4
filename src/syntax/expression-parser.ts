import { tokenMatcher, type IOrAlt } from 'chevrotain';
import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { chainedOperators, misplacedPrefix } from './explain.js';
import { flatten, sign } from './operators.js';
import { PrimaryParser } from './primary-parser.js';
import { PRECEDENCE, type InfixRule, type PrefixRule } from './rules.js';
import * as t from './tokens.js';

/** Operators: precedence climbing over the grammar's tables, then the suffix and postfix forms. */
export abstract class ExpressionParser extends PrimaryParser {
  /** An expression whose operators all bind at least as tightly as `minimum`. */
  protected readonly expression = this.RULE('expression', (minimum: number = 0): ast.Expression => {
    const start = this.offset();
    this.ACTION(() => this.enterExpression(minimum));
    let left = this.OR(this.operands);
    this.MANY({
      GATE: () => this.precedenceAhead() >= minimum,
      DEF: () =>
        (left = this.OR1<ast.Expression>([
          { ALT: () => this.infix(left, start) },
          { ALT: () => this.conditional(left, start) },
        ])),
    });
    this.ACTION(() => this.depth--);
    return left;
  });

  private readonly operands: IOrAlt<ast.Expression>[] = [
    { ALT: () => this.SUBRULE(this.prefixed) },
    { ALT: () => this.suffixed(this.SUBRULE(this.postfixed)) },
  ];

  private infix(left: ast.Expression, start: number): ast.Expression {
    const rule = this.ACTION(() => this.infixAhead() as InfixRule);
    this.CONSUME(t.Operator);
    this.ACTION(() => {
      for (let word = 1; word < rule.spelling.length; word++) this.SKIP_TOKEN();
    });
    const minimum = this.ACTION(() => rule.precedence + (rule.associativity === 'right' ? 0 : 1));
    const right = this.SUBRULE(this.expression, { ARGS: [minimum] });
    return this.ACTION(() => {
      const chained = rule.associativity === 'none' && this.precedenceAhead() === rule.precedence;
      if (chained) throw chainedOperators(rule, this.infixAhead() ?? rule, this.LA(1));
      return flatten(rule.expand(left, right, this.spanFrom(start)));
    });
  }

  private conditional(test: ast.Expression, start: number): ast.Conditional {
    this.CONSUME(t.Question);
    const consequent = this.SUBRULE1(this.expression);
    this.CONSUME(t.Colon, { ERR_MSG: "the ':' of 'test ? a : b'" });
    const alternative = this.SUBRULE2(this.expression, { ARGS: [PRECEDENCE.conditional] });
    return { kind: 'Conditional', span: this.spanFrom(start), test, consequent, alternative };
  }

  private readonly prefixed = this.RULE('prefixed', (): ast.Expression => {
    const start = this.offset();
    const rule = this.ACTION(() => this.prefixAhead() as PrefixRule);
    this.CONSUME(t.Operator);
    const operand = this.SUBRULE(this.expression, { ARGS: [this.ACTION(() => rule.precedence)] });
    return this.ACTION(() => rule.expand(operand, this.spanFrom(start)));
  });

  /** `^2` or `^T`, if one follows. */
  private suffixed(base: ast.Expression): ast.Expression {
    return (
      this.OPTION({ GATE: this.atSuffix, DEF: () => this.SUBRULE(this.suffix, { ARGS: [base] }) }) ?? base
    );
  }

  private readonly atSuffix = (): boolean => {
    if (!this.at(t.Caret)) return false;
    if (this.at(t.NumberLiteral, 2)) return this.spellingAt(2) !== '0';
    return this.at(t.Name, 2) && this.spellingAt(2) === 'T';
  };

  private readonly suffix = this.RULE('suffix', (base: ast.Expression): ast.Expression => {
    const start = this.ACTION(() => base.span.start);
    this.CONSUME(t.Caret);
    const exponent = this.OR<ast.NumberLiteral | undefined>([
      { ALT: () => this.numberFrom(this.CONSUME(t.NumberLiteral)) },
      { ALT: () => void this.CONSUME(t.Name) },
    ]);
    const span = this.spanFrom(start);
    return exponent ? { kind: 'Power', span, base, exponent } : { kind: 'Transpose', span, operand: base };
  });

  /** A primary expression with its calls, subscripts and attributes. */
  protected readonly postfixed = this.RULE('postfixed', (): ast.Expression => {
    const start = this.offset();
    let object = this.OR(this.primaries);
    this.MANY({
      GATE: () => !this.at(t.Caret) || (object.kind === 'Name' && this.atOverlayCall(1)),
      DEF: () =>
        (object = this.OR1<ast.Expression>([
          { ALT: () => this.call(object, start) },
          { ALT: () => this.subscript(object, start) },
          { ALT: () => this.attribute(object, start) },
        ])),
    });
    return object;
  });

  /** Whether `^+(` starts at this distance. */
  protected atOverlayCall(distance: number): boolean {
    return (
      this.at(t.Caret, distance) &&
      this.spellingAt(distance + 1) === '+' &&
      this.at(t.LeftParen, distance + 2)
    );
  }

  private call(callee: ast.Expression, start: number): ast.Call {
    const overlay = this.OPTION(() => [this.CONSUME(t.Caret), this.CONSUME(t.OverlayOperator)]);
    this.CONSUME(t.LeftParen);
    const args = this.items(this.item);
    this.closeItems(t.RightParen);
    const call: ast.Call = { kind: 'Call', span: this.spanFrom(start), callee, args };
    return overlay ? { ...call, overlay: true } : call;
  }

  private subscript(object: ast.Expression, from: number): ast.Index | ast.Slice {
    this.CONSUME(t.LeftBracket);
    const start = this.OPTION1(() => this.SUBRULE1(this.expression));
    let stop: ast.Expression | undefined;
    const colon = this.OPTION2(() => {
      const token = this.CONSUME(t.Colon);
      stop = this.OPTION3(() => this.SUBRULE2(this.expression));
      return token;
    });
    this.ACTION(() => start ?? colon ?? this.expected('an index'));
    this.CONSUME(t.RightBracket);
    const span = this.spanFrom(from);
    if (start && !colon) return { kind: 'Index', span, object, index: start };
    return { kind: 'Slice', span, object, start, stop };
  }

  private attribute(object: ast.Expression, start: number): ast.Attribute {
    this.CONSUME(t.Dot);
    const name = plain(this.CONSUME(t.Name).image);
    return { kind: 'Attribute', span: this.spanFrom(start), object, name };
  }

  private enterExpression(minimum: number): void {
    const next = this.LA(1);
    this.descend();
    if (!tokenMatcher(next, t.Operator)) return;
    const rule = this.prefixAhead() ?? this.expected('an expression');
    // As in Python, a sign may follow any operator, but `not` only a looser one.
    if (rule.precedence < Math.min(minimum, PRECEDENCE.sign)) throw misplacedPrefix(next, this.LA(0));
  }

  private prefixAhead(): PrefixRule | undefined {
    const spelling = this.spellingAt(1);
    if ((spelling === '-' || spelling === '+') && this.at(t.NumberLiteral, 2)) return sign(spelling);
    return this.context.grammar.rules.prefix.get(spelling);
  }

  /** Of the infix operator that comes next, or -1 if none does. */
  private precedenceAhead(): number {
    return this.at(t.Question) ? PRECEDENCE.conditional : (this.infixAhead()?.precedence ?? -1);
  }

  private infixAhead(): InfixRule | undefined {
    if (!tokenMatcher(this.LA(1), t.Operator)) return undefined;
    return this.context.grammar
      .infixStartingWith(this.spellingAt(1))
      ?.find(({ spelling }) => spelling.every((word, at) => at === 0 || this.spellingAt(at + 1) === word));
  }
}
