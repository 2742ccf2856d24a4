import { EOF, type IOrAlt } from 'chevrotain';
import type * as ast from './ast.js';
import type { ParseContext } from './base-parser.js';
import { explain, isMismatch, isStackOverflow } from './explain.js';
import { FailedLine } from './failed-line.js';
import { MAX_SYNTAX_ERRORS } from './limits.js';
import { SyntaxFailure, tooManyErrors, treeTooDeep } from './problem.js';
import { ReadingParser } from './reading-parser.js';
import * as t from './tokens.js';

/**
 * The whole parser. After an error it drops that statement and goes on with the next logical line, which is
 * a surer place to resume than any that Chevrotain's own recovery could find.
 */
export class StatementParser extends ReadingParser {
  private errorCount = 0;

  constructor(validate = false) {
    super(validate);
    this.performSelfAnalysis();
  }

  /** The statements that have no error. The errors go to `context.problems`, but a fatal one is thrown. */
  parseModule(tokens: t.Token[], context: ParseContext): ast.Block {
    return this.run(tokens, context, () => this.statements());
  }

  /** Throws a `SyntaxFailure` unless the tokens are one expression and a `Newline`. */
  parseExpression(tokens: t.Token[], context: ParseContext): ast.Expression {
    return this.run(tokens, context, () => {
      try {
        const expression = this.wholeValue();
        return this.at(t.Newline) ? expression : this.expected('the end of the expression');
      } catch (error) {
        throw this.failureFor(error);
      }
    });
  }

  private run<Result>(tokens: t.Token[], context: ParseContext, read: () => Result): Result {
    this.input = tokens;
    this.context = context;
    this.reader = this.readerFor(context);
    this.setback = undefined;
    this.depth = 0;
    this.errorCount = 0;
    try {
      return this.root(read) as Result;
    } finally {
      this.input = [];
    }
  }

  /** Chevrotain ends the parse when its outermost rule fails, so recovery has to happen inside one. */
  private readonly root = this.RULE('root', (read: () => unknown) => this.ACTION(read));

  private readonly statement = this.RULE('statement', () => this.OR(this.statementKinds));

  private readonly statementKinds = {
    DEF: [
      { ALT: () => this.SUBRULE(this.ifStatement) },
      { ALT: () => this.SUBRULE(this.whileStatement) },
      { ALT: () => this.SUBRULE(this.forStatement) },
      { ALT: () => this.SUBRULE(this.tryStatement) },
      { ALT: () => this.SUBRULE(this.withStatement) },
      { ALT: () => this.SUBRULE(this.classDefinition) },
      { ALT: () => this.SUBRULE(this.functionDefinition) },
      // '@' may be an extension's operator too, but here it always starts a decorator.
      { ALT: () => this.SUBRULE(this.decoratedDefinition), IGNORE_AMBIGUITIES: true },
      { ALT: () => this.SUBRULE(this.simpleStatement) },
    ] as IOrAlt<ast.Statement | ast.Block>[],
    ERR_MSG: 'a statement',
  };

  protected statements(): ast.Block {
    const body: ast.Statement[] = [];
    while (!this.at(t.Dedent) && !this.at(EOF)) {
      const first = this.LA(1);
      this.setback = undefined;
      try {
        const parsed = this.extensionStatement() ?? this.SUBRULE(this.statement);
        if ('kind' in parsed) body.push(parsed);
        else for (const statement of parsed) body.push(statement);
      } catch (error) {
        this.recover(error, first);
        this.checkRemainingClauses();
      }
    }
    return body;
  }

  /**
   * The statement that an extension's keyword starts. A soft keyword is a name where its line does not fit the
   * statement, but alone on a line only if it is known to be one.
   */
  private extensionStatement(): ast.Block | undefined {
    const { grammar, declared } = this.context;
    if (grammar.rules.statements.size === 0) return undefined;
    const keyword = this.spellingAt(1);
    const rule = grammar.rules.statements.get(keyword);
    if (!rule) return undefined;
    const start = this.offset();
    const read = (): ast.Block => {
      this.SKIP_TOKEN();
      const expansion = rule(this.reader, start);
      this.endStatement();
      return expansion;
    };
    const mayBeName = this.at(t.Name) && (!this.at(t.Newline, 2) || declared.has(keyword));
    return mayBeName ? this.attempt(read) : read();
  }

  /** Reports the error and moves past its line, and past the block under it, whose own errors are reported too. */
  private recover(error: unknown, first: t.Token): void {
    const failure = this.failureFor(error);
    if (failure.fatal) throw failure;
    if (++this.errorCount > MAX_SYNTAX_ERRORS) throw tooManyErrors(failure.problem.span);
    this.context.problems.push(failure.problem);
    this.depth = 0;
    const reachedNextLine = this.LA(1) !== first && t.isLayout(this.LA(0));
    if (!reachedNextLine && !this.at(t.Indent)) {
      while (!this.at(t.Newline) && !this.at(EOF)) this.SKIP_TOKEN();
      this.SKIP_TOKEN();
    }
    if (!this.at(t.Indent)) return;
    this.SKIP_TOKEN();
    this.statements();
    this.SKIP_TOKEN();
  }

  /** The clauses of a dropped statement are not errors in themselves, but may hold some. */
  private checkRemainingClauses(): void {
    while (this.at(t.Elif) || this.at(t.Else) || this.at(t.Except) || this.at(t.Finally)) {
      const keyword = this.LA(1);
      try {
        if (keyword.tokenType === t.Except) {
          this.SUBRULE(this.handler);
          continue;
        }
        this.SKIP_TOKEN();
        if (keyword.tokenType === t.Elif) this.SUBRULE(this.branch, { ARGS: [keyword.startOffset] });
        else this.SUBRULE(this.block);
      } catch (error) {
        this.recover(error, keyword);
      }
    }
  }

  protected failureFor(error: unknown): SyntaxFailure {
    const { setback } = this;
    this.setback = undefined;
    if (setback && isMismatch(error) && setback.position >= this.exportLexerState()) {
      this.importLexerState(setback.position);
      return this.failureFor(setback.error);
    }
    if (error instanceof SyntaxFailure) return error;
    // The limits fit the default stack, but a host may call with much of it already used.
    if (isStackOverflow(error)) return treeTooDeep(t.spanOf(this.LA(0)));
    if (isMismatch(error)) return explain(this.failedLine(error.message));
    throw error;
  }

  private failedLine(expected: string): FailedLine {
    let first = 1;
    while (!t.isLayout(this.LA(first - 1))) first--;
    let last = 1;
    while (!t.isLayout(this.LA(last))) last++;
    const tokens = Array.from({ length: last - first + 1 }, (_, index) => this.LA(first + index));
    return new FailedLine(tokens, 1 - first, expected, this.LA(first - 1), this.context.dialect);
  }
}

/** A cache: an idle parser holds nothing from one parse that could reach the next, and serves every grammar. */
const idleParsers: StatementParser[] = [];

/** Lends a parser. There can be several, as a literal may hold an expression to parse in the middle of a parse. */
export function withParser<Result>(use: (parser: StatementParser) => Result): Result {
  const parser = idleParsers.pop() ?? new StatementParser();
  try {
    return use(parser);
  } finally {
    idleParsers.push(parser);
  }
}
