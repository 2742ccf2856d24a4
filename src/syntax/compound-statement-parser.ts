import type * as ast from './ast.js';
import { parseFailure } from './problem.js';
import { readCaught, readElse, readManagers } from './python/statements.js';
import { SimpleStatementParser } from './simple-statement-parser.js';
import * as t from './tokens.js';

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
    const test = this.named();
    const body = this.SUBRULE(this.block);
    return { kind: 'Branch', span: this.spanFrom(start), test, body };
  });

  protected readonly whileStatement = this.RULE('whileStatement', (): ast.While => {
    const start = this.CONSUME(t.While).startOffset;
    const test = this.named();
    const body = this.SUBRULE(this.block);
    const otherwise = this.ifOn('control', readElse);
    return { kind: 'While', span: this.spanFrom(start), test, body, ...otherwise };
  });

  protected readonly forStatement = this.RULE('forStatement', (): ast.For => {
    const start = this.CONSUME(t.For).startOffset;
    const target = this.SUBRULE(this.loopTarget);
    this.CONSUME(t.In);
    const iterable = this.values();
    const body = this.SUBRULE(this.block);
    const otherwise = this.ifOn('control', readElse);
    return { kind: 'For', span: this.spanFrom(start), target, iterable, body, ...otherwise };
  });

  protected readonly tryStatement = this.RULE('tryStatement', (): ast.Try => {
    const keyword = this.CONSUME(t.Try);
    const body = this.SUBRULE(this.block);
    const handlers: ast.Handler[] = [];
    this.MANY(() => handlers.push(this.SUBRULE(this.handler)));
    const otherwise = handlers.length > 0 && this.ifOn('control', readElse);
    const finalizer = this.OPTION(() => {
      this.CONSUME(t.Finally);
      return this.SUBRULE1(this.block);
    });
    if (handlers.length === 0 && !finalizer) {
      throw parseFailure(t.spanOf(keyword), "this 'try' has no 'except' or 'finally'");
    }
    return { kind: 'Try', span: this.spanFrom(keyword.startOffset), body, handlers, ...otherwise, finalizer };
  });

  protected readonly handler = this.RULE('handler', (): ast.Handler => {
    const start = this.CONSUME(t.Except).startOffset;
    const caught =
      this.ifOn('control', readCaught) ??
      this.OPTION(() => ({ type: this.nameFrom(this.CONSUME(t.Name)), alias: this.alias() }));
    const body = this.SUBRULE(this.block);
    return { kind: 'Handler', span: this.spanFrom(start), type: caught?.type, alias: caught?.alias, body };
  });

  protected readonly withStatement = this.RULE('withStatement', (): ast.With => {
    const start = this.CONSUME(t.With).startOffset;
    const managers = this.ifOn('control', readManagers) ??
      this.ifOn('unpacking', readManagers) ?? { manager: this.SUBRULE(this.expression), alias: this.alias() };
    const body = this.SUBRULE(this.block);
    return { kind: 'With', span: this.spanFrom(start), ...managers, body };
  });

  private alias(): ast.Name | undefined {
    return this.OPTION1(() => {
      this.CONSUME(t.As);
      return this.nameFrom(this.CONSUME1(t.Name));
    });
  }
}
