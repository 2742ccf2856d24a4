import { tokenMatcher, type IOrAlt } from 'chevrotain';
import type * as ast from './ast.js';
import { chainedOperators, loneEqualsHint, misplacedPrefix } from './explain.js';
import { flatten, sign } from './operators.js';
import { PostfixParser } from './postfix-parser.js';
import { PRECEDENCE, type InfixRule, type PrefixRule } from './rules.js';
import * as t from './tokens.js';

// prettier-ignore
const OPERAND_STARTS = [
  t.Name, t.NumberLiteral, t.StringLiteral, t.Constant, t.ExtensionLiteral, t.LeftParen, t.LeftBracket, t.LeftBrace,
  t.Sum, t.Matrix, t.Await,
];

/** Operators: precedence climbing over the grammar's tables, then the suffix forms. */
export abstract class ExpressionParser extends PostfixParser {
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
    const right = this.operandAfter(rule);
    return this.ACTION(() => {
      if (this.chainsOn(rule)) return this.chain(left, rule, right, start);
      return flatten(rule.expand(left, right, this.spanFrom(start), this.context));
    });
  }

  /** Takes the operator, and gives its right operand. */
  private operandAfter(rule: InfixRule): ast.Expression {
    this.CONSUME(t.Infix);
    const minimum = this.ACTION(() => {
      for (let word = 1; word < rule.spelling.length; word++) this.SKIP_TOKEN();
      return rule.precedence + (rule.associativity === 'right' ? 0 : 1);
    });
    return this.SUBRULE(this.expression, { ARGS: [minimum] });
  }

  private chainsOn({ associativity, precedence }: InfixRule): boolean {
    return associativity === 'none' && this.precedenceAhead() === precedence;
  }

  /** Of the operators that don't associate, only comparisons can be chained, and only with `operators` on. */
  private chain(
    first: ast.Expression,
    firstRule: InfixRule,
    second: ast.Expression,
    start: number,
  ): ast.Expression {
    const rest = firstRule.link ? [{ ...firstRule.link, operand: second }] : [];
    const { dialect } = this.context;
    for (let rule = firstRule; this.chainsOn(rule);) {
      const next = this.infixAhead() ?? rule;
      if (!rule.link || !next.link || !dialect.has('operators'))
        throw chainedOperators(rule, next, this.LA(1), loneEqualsHint(this.tokenBefore(start), dialect));
      rest.push({ ...next.link, operand: this.operandAfter(next) });
      rule = next;
    }
    return { kind: 'ComparisonChain', span: this.spanFrom(start), first, rest };
  }

  private tokenBefore(offset: number): t.Token {
    let distance = 0;
    while (this.LA(distance).startOffset >= offset) distance--;
    return this.LA(distance);
  }

  private conditional(test: ast.Expression, start: number): ast.Conditional {
    this.CONSUME(t.Question);
    const consequent = this.SUBRULE1(this.expression);
    this.CONSUME(t.Colon, { ERR_MSG: "the ':' of 'test ? a : b'" });
    const alternative = this.SUBRULE2(this.expression, { ARGS: [PRECEDENCE.conditional] });
    return { kind: 'Conditional', span: this.spanFrom(start), test, consequent, alternative };
  }

  /** A prefix operator and its operand, or the form that a symbol or a reserved word starts. */
  private readonly prefixed = this.RULE('prefixed', (): ast.Expression => {
    const start = this.offset();
    const form = this.ACTION(() => this.context.grammar.rules.expressions.get(this.spellingAt(1)));
    const rule = this.ACTION(() => this.prefixAhead() as PrefixRule);
    this.CONSUME(t.Operator);
    if (form) return form.read(this.reader, start);
    const operand = this.SUBRULE(this.expression, { ARGS: [this.ACTION(() => rule.precedence)] });
    return this.ACTION(() => rule.expand(operand, this.spanFrom(start), this.context));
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

  private enterExpression(minimum: number): void {
    const next = this.LA(1);
    this.descend();
    const { softWords, rules } = this.context.grammar;
    if (softWords.size > 0 && this.at(t.Name) && this.prefixAhead() && this.atExpression(2)) {
      t.retag(next, t.ExtensionWord);
    }
    if (!tokenMatcher(next, t.Operator)) return;
    const { precedence = Infinity } =
      this.prefixAhead() ?? rules.expressions.get(this.spellingAt(1)) ?? this.expected('an expression');
    // As in Python, a sign may follow any operator, but `not` only a looser one.
    if (precedence < Math.min(minimum, PRECEDENCE.sign))
      throw misplacedPrefix(next, this.LA(0), loneEqualsHint(this.LA(-2), rules.dialect));
  }

  /** Whether an expression can start at this distance. */
  protected atExpression(distance: number): boolean {
    const spelling = this.spellingAt(distance);
    return (
      OPERAND_STARTS.includes(this.LA(distance).tokenType) ||
      spelling === '-' ||
      this.prefixAhead(distance) !== undefined ||
      this.context.grammar.rules.expressions.has(spelling)
    );
  }

  private prefixAhead(distance = 1): PrefixRule | undefined {
    const spelling = this.spellingAt(distance);
    if ((spelling === '-' || spelling === '+') && this.at(t.NumberLiteral, distance + 1))
      return sign(spelling);
    return this.context.grammar.rules.prefix.get(spelling);
  }

  /** Of the infix operator that comes next, or -1 if none does. */
  private precedenceAhead(): number {
    return this.at(t.Question) ? PRECEDENCE.conditional : (this.infixAhead()?.precedence ?? -1);
  }

  private infixAhead(): InfixRule | undefined {
    if (!tokenMatcher(this.LA(1), t.Infix)) return undefined;
    return this.context.grammar
      .infixStartingWith(this.spellingAt(1))
      ?.find(({ spelling }) => spelling.every((word, at) => at === 0 || this.spellingAt(at + 1) === word));
  }
}
