import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { parseFailure } from './problem.js';
import { SimpleStatementParser } from './simple-statement-parser.js';
import * as t from './tokens.js';

type DecoratorArgument = NonNullable<ast.Decorator['args']>[number];

/** The statements that hold blocks. */
export abstract class CompoundStatementParser extends SimpleStatementParser {
  /** Reads statements up to the end of the block, recovering from their errors. */
  protected abstract statements(): ast.Block;

  protected readonly block = this.RULE('block', (): ast.Block => {
    this.CONSUME(t.Colon);
    this.CONSUME(t.Newline);
    this.CONSUME(t.Indent);
    const body = this.ACTION(() => this.statements());
    this.CONSUME(t.Dedent);
    return body;
  });

  protected readBlock(): ast.Block {
    return this.SUBRULE(this.block);
  }

  protected readonly ifStatement = this.RULE('ifStatement', (): ast.If => {
    const start = this.CONSUME(t.If).startOffset;
    const branches = [this.SUBRULE(this.branch, { ARGS: [start] })];
    this.MANY(() => branches.push(this.SUBRULE1(this.branch, { ARGS: [this.CONSUME(t.Elif).startOffset] })));
    const otherwise = this.OPTION(() => {
      this.CONSUME(t.Else);
      return this.SUBRULE(this.block);
    });
    return { kind: 'If', span: this.spanFrom(start), branches, otherwise };
  });

  protected readonly branch = this.RULE('branch', (start: number): ast.Branch => {
    const test = this.SUBRULE(this.expression);
    const body = this.SUBRULE(this.block);
    return { kind: 'Branch', span: this.spanFrom(start), test, body };
  });

  protected readonly whileStatement = this.RULE('whileStatement', (): ast.While => {
    const start = this.CONSUME(t.While).startOffset;
    const test = this.SUBRULE(this.expression);
    const body = this.SUBRULE(this.block);
    return { kind: 'While', span: this.spanFrom(start), test, body };
  });

  protected readonly forStatement = this.RULE('forStatement', (): ast.For => {
    const start = this.CONSUME(t.For).startOffset;
    const target = this.SUBRULE(this.loopTarget);
    this.CONSUME(t.In);
    const iterable = this.SUBRULE(this.expression);
    const body = this.SUBRULE(this.block);
    return { kind: 'For', span: this.spanFrom(start), target, iterable, body };
  });

  protected readonly tryStatement = this.RULE('tryStatement', (): ast.Try => {
    const keyword = this.CONSUME(t.Try);
    const body = this.SUBRULE(this.block);
    const handlers: ast.Handler[] = [];
    this.MANY(() => handlers.push(this.SUBRULE(this.handler)));
    const finalizer = this.OPTION(() => {
      this.CONSUME(t.Finally);
      return this.SUBRULE1(this.block);
    });
    if (handlers.length === 0 && !finalizer) {
      throw parseFailure(t.spanOf(keyword), "this 'try' has no 'except' or 'finally'");
    }
    return { kind: 'Try', span: this.spanFrom(keyword.startOffset), body, handlers, finalizer };
  });

  protected readonly handler = this.RULE('handler', (): ast.Handler => {
    const start = this.CONSUME(t.Except).startOffset;
    let alias: ast.Name | undefined;
    const type = this.OPTION(() => {
      const name = this.nameFrom(this.CONSUME(t.Name));
      alias = this.alias();
      return name;
    });
    const body = this.SUBRULE(this.block);
    return { kind: 'Handler', span: this.spanFrom(start), type, alias, body };
  });

  protected readonly withStatement = this.RULE('withStatement', (): ast.With => {
    const start = this.CONSUME(t.With).startOffset;
    const manager = this.SUBRULE(this.expression);
    const alias = this.alias();
    const body = this.SUBRULE(this.block);
    return { kind: 'With', span: this.spanFrom(start), manager, alias, body };
  });

  private alias(): ast.Name | undefined {
    return this.OPTION1(() => {
      this.CONSUME(t.As);
      return this.nameFrom(this.CONSUME1(t.Name));
    });
  }

  protected readonly classDefinition = this.RULE('classDefinition', (): ast.ClassDefinition => {
    const start = this.CONSUME(t.Class).startOffset;
    const name = this.nameFrom(this.CONSUME(t.Name));
    const body = this.SUBRULE(this.block);
    return { kind: 'Class', span: this.spanFrom(start), name, body };
  });

  /** Its span starts at `def` or `async`, after any decorators. */
  protected readonly functionDefinition = this.RULE('functionDefinition', (): ast.FunctionDefinition => {
    const decorators: ast.Decorator[] = [];
    this.MANY(() => decorators.push(this.SUBRULE(this.decorator)));
    const start = this.offset();
    const isAsync = this.OPTION(() => this.CONSUME(t.Async)) !== undefined;
    this.CONSUME(t.Def);
    const name = this.nameFrom(this.CONSUME(t.Name));
    this.CONSUME(t.LeftParen);
    const parameters = this.items(() => this.nameFrom(this.CONSUME1(t.Name)));
    this.closeItems(t.RightParen);
    const body = this.SUBRULE(this.block);
    return { kind: 'Function', span: this.spanFrom(start), name, parameters, body, isAsync, decorators };
  });

  private readonly decorator = this.RULE('decorator', (): ast.Decorator => {
    const start = this.CONSUME(t.At).startOffset;
    const name = plain(this.CONSUME(t.Name).image);
    const args = this.OPTION(() => {
      this.CONSUME(t.LeftParen);
      const given = this.items(() => this.SUBRULE(this.decoratorArgument));
      this.closeItems(t.RightParen);
      return given;
    });
    const span = this.spanFrom(start);
    this.CONSUME(t.Newline);
    return { kind: 'Decorator', span, name, args };
  });

  private readonly decoratorArgument = this.RULE('decoratorArgument', (): DecoratorArgument => {
    const name = this.OPTION({
      GATE: () => this.spellingAt(2) === '=',
      DEF: () => {
        const keyword = plain(this.CONSUME(t.Name).image);
        this.CONSUME(t.Operator);
        return keyword;
      },
    });
    return { name, value: this.SUBRULE(this.expression) };
  });
}
