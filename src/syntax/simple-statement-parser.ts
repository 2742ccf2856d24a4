import { tokenMatcher, type IOrAlt } from 'chevrotain';
import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { ExpressionParser } from './expression-parser.js';
import { parseFailure } from './problem.js';
import type { Reader, ReadingRule } from './rules.js';
import { assignable, augmentable, loopable } from './targets.js';
import * as t from './tokens.js';

/** The statements that fit on one line, and their targets. */
export abstract class SimpleStatementParser extends ExpressionParser {
  protected abstract readBlock(): ast.Block;

  protected readonly simpleStatement = this.RULE('simpleStatement', (): ast.Statement => {
    const statement = this.OR(this.simpleStatements);
    this.CONSUME(t.Newline);
    return statement;
  });

  private readonly simpleStatements: IOrAlt<ast.Statement>[] = [
    { ALT: () => ({ kind: 'Pass', span: t.spanOf(this.CONSUME(t.Pass)) }) },
    { ALT: () => ({ kind: 'Break', span: t.spanOf(this.CONSUME(t.Break)) }) },
    { ALT: () => ({ kind: 'Continue', span: t.spanOf(this.CONSUME(t.Continue)) }) },
    { ALT: () => this.returnStatement() },
    { ALT: () => this.raiseStatement() },
    { ALT: () => this.importStatement() },
    { ALT: () => this.SUBRULE(this.expressionStatement) },
  ];

  private returnStatement(): ast.Return {
    const start = this.CONSUME(t.Return).startOffset;
    const value = this.OPTION(() => this.SUBRULE(this.expression));
    return { kind: 'Return', span: this.spanFrom(start), value };
  }

  private raiseStatement(): ast.Raise {
    const start = this.CONSUME(t.Raise).startOffset;
    const exception = this.OPTION1(() => this.SUBRULE1(this.expression));
    return { kind: 'Raise', span: this.spanFrom(start), exception };
  }

  private importStatement(): ast.Import {
    const start = this.CONSUME(t.Import).startOffset;
    const module = this.nameFrom(this.CONSUME(t.Name));
    return { kind: 'Import', span: this.spanFrom(start), module };
  }

  /** Reads an expression, and lets what follows decide which statement it starts. */
  private readonly expressionStatement = this.RULE('expressionStatement', (): ast.Statement => {
    const start = this.offset();
    const startsOverlay =
      this.at(t.Name) && this.at(t.Caret, 2) && tokenMatcher(this.LA(3), t.OverlayOperator);
    const expression = this.SUBRULE(this.expression);
    const statement = this.OPTION(() =>
      this.OR<ast.Statement>([
        { ALT: () => this.assignment(expression, start) },
        { ALT: () => this.augmentation(expression, start) },
        {
          ALT: () => {
            this.ACTION(() => this.checkCaret(startsOverlay && expression.kind === 'Name'));
            this.CONSUME(t.Caret);
            return this.OR1<ast.Statement>([
              { ALT: () => this.output(expression, start) },
              { ALT: () => this.overlay(expression as ast.Name, start) },
            ]);
          },
        },
      ]),
    );
    return statement ?? { kind: 'ExpressionStatement', span: this.spanFrom(start), expression };
  });

  private checkCaret(isOverlay: boolean): void {
    if (!isOverlay && this.spellingAt(2) !== '0') this.expected('the end of the line');
  }

  private assignment(value: ast.Expression, start: number): ast.Assign {
    this.CONSUME(t.Arrow);
    const target = this.ACTION(() => this.target(() => this.standardTarget()));
    return { kind: 'Assign', span: this.spanFrom(start), value, target };
  }

  private augmentation(left: ast.Expression, start: number): ast.Augment {
    const operator = plain(this.CONSUME(t.AugmentOperator).image)[0] as ast.AugmentOperator;
    const target = this.ACTION(() => augmentable(left));
    const value = this.SUBRULE1(this.expression);
    return { kind: 'Augment', span: this.spanFrom(start), target, operator, value };
  }

  private output(value: ast.Expression, start: number): ast.Output {
    this.CONSUME(t.NumberLiteral);
    const end = this.OPTION1(() => {
      this.CONSUME(t.LeftParen);
      const argument = this.SUBRULE2(this.expression);
      this.CONSUME(t.RightParen);
      return argument;
    });
    return { kind: 'Output', span: this.spanFrom(start), value, end };
  }

  private overlay(target: ast.Name, start: number): ast.Overlay {
    const operator = plain(this.CONSUME(t.OverlayOperator).image) as ast.AugmentOperator;
    const bracketed = operator === '+' && this.at(t.LeftBracket);
    const value = this.SUBRULE3(this.expression);
    const overlay: ast.Overlay = { kind: 'Overlay', span: this.spanFrom(start), target, operator, value };
    return bracketed ? { ...overlay, bracketed } : overlay;
  }

  protected readonly loopTarget = this.RULE('loopTarget', () =>
    this.ACTION(() => loopable(this.target(() => this.readName()))),
  );

  private target(standard: () => ast.Target): ast.Target {
    const rule = this.context.grammar.rules.target;
    return rule ? this.follow(rule, this.offset(), standard) : standard();
  }

  private standardTarget(): ast.Target {
    if (!this.at(t.Name) && !tokenMatcher(this.LA(1), t.Constant)) this.expected('a name to assign to');
    return assignable(this.SUBRULE(this.postfixed));
  }

  private readName(): ast.Name {
    return this.nameFrom(this.CONSUME(t.Name));
  }

  /** Hands the tokens to an extension's rule. */
  protected follow<Result>(
    rule: ReadingRule<Result>,
    start: number,
    target = () => this.standardTarget(),
  ): Result {
    const at = (text: string): boolean =>
      text === '\n' ? this.at(t.Newline) : text !== '' && this.spellingAt(1) === text;
    const accept = (text: string): boolean => {
      const found = at(text);
      if (found && text !== '\n') this.SKIP_TOKEN();
      return found;
    };
    const reader: Reader = {
      expression: () => this.SUBRULE(this.expression),
      name: () => this.readName(),
      target,
      block: () => this.readBlock(),
      at,
      accept,
      expect: (text) =>
        void (accept(text) || this.expected(text === '\n' ? 'the end of the line' : `'${text}'`)),
      fail: (message, hint) => {
        throw parseFailure(t.spanOf(this.LA(1)), message, hint);
      },
    };
    return rule(reader, () => this.spanFrom(start));
  }
}
