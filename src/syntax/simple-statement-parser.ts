import { tokenMatcher, type IOrAlt } from 'chevrotain';
import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { ExpressionParser } from './expression-parser.js';
import { bareTuple } from './explain.js';
import { readValues, readYield } from './python/expressions.js';
import { readCause } from './python/statements.js';
import { assignable, augmentable } from './targets.js';
import * as t from './tokens.js';

/** The statements that fit on one line, and their targets. */
export abstract class SimpleStatementParser extends ExpressionParser {
  /** An expression, at a place where a tuple needs no parentheses. */
  protected readonly values = (): ast.Expression =>
    this.ifOn('unpacking', readValues) ?? this.SUBRULE8(this.expression);

  /** And where a `yield` needs none either. */
  protected readonly wholeValue = (): ast.Expression => this.ifOn('generators', readYield) ?? this.values();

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
    const value = this.OPTION(this.values);
    return { kind: 'Return', span: this.spanFrom(start), value };
  }

  private raiseStatement(): ast.Raise {
    const start = this.CONSUME(t.Raise).startOffset;
    const exception = this.OPTION1(() => this.SUBRULE1(this.expression));
    const cause = exception && this.ifOn('control', readCause);
    return { kind: 'Raise', span: this.spanFrom(start), exception, ...cause };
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
    const expression = this.wholeValue();
    this.ifOn('unpacking', () => this.checkBareTuple(expression, start));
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

  /** Only `=>` may follow one, or else `a, b = 1, 2` would be a tuple that holds a comparison. */
  private checkBareTuple(expression: ast.Expression, start: number): void {
    const isBare = expression.kind === 'Tuple' && expression.items.at(0)?.span.start === start;
    if (isBare && !this.at(t.Arrow)) throw bareTuple(expression);
  }

  private checkCaret(isOverlay: boolean): void {
    if (!isOverlay && this.spellingAt(2) !== '0') this.expected('the end of the line');
  }

  private assignment(value: ast.Expression, start: number): ast.Assign {
    this.CONSUME(t.Arrow);
    const target = this.ACTION(() => this.assignmentTarget());
    return { kind: 'Assign', span: this.spanFrom(start), value, target };
  }

  private augmentation(left: ast.Expression, start: number): ast.Augment {
    const operator = plain(this.CONSUME(t.AugmentOperator).image).slice(0, -1) as ast.Augment['operator'];
    const target = this.ACTION(() => augmentable(left));
    const value =
      this.ifOn('generators', readYield) ??
      this.ifOn('unpacking', readValues) ??
      this.SUBRULE1(this.expression);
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
    const value = this.ifOn('generators', readYield) ?? this.SUBRULE3(this.expression);
    const overlay: ast.Overlay = { kind: 'Overlay', span: this.spanFrom(start), target, operator, value };
    return bracketed ? { ...overlay, bracketed } : overlay;
  }

  protected readonly loopTarget = this.RULE('loopTarget', () =>
    this.ACTION(() => this.extendedTarget() ?? this.readName()),
  );

  protected assignmentTarget(): ast.Target {
    return this.extendedTarget() ?? this.standardTarget();
  }

  private extendedTarget(): ast.Target | undefined {
    return this.context.grammar.rules.target?.(this.reader, this.offset());
  }

  protected standardTarget(): ast.Target {
    if (!this.at(t.Name) && !tokenMatcher(this.LA(1), t.Constant)) this.expected('a name to assign to');
    return assignable(this.SUBRULE(this.postfixed), this.context.dialect);
  }

  protected readName(): ast.Name {
    return this.nameFrom(this.CONSUME(t.Name));
  }
}
