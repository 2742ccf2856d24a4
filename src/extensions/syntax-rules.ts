/** Turns the syntax of an extension into the parser's rules. */
import { isParserError } from '../syntax/explain.js';
import { parseFailure } from '../syntax/problem.js';
import { pythonUnescape } from '../syntax/python/literals.js';
import { readTarget } from '../syntax/python/targets.js';
import type * as rules from '../syntax/rules.js';
import type { Span } from '../syntax/source.js';
import { unescape } from '../syntax/strings.js';
import type { TokenReader } from '../syntax/token-reader.js';
import type { Builder } from './builder.js';
import { expressionBuilder } from './expression-builder.js';
import type * as api from './extension.js';
import { NodeIntake, spanOf } from './node-intake.js';
import { PartBuilder, type SpanMaker } from './part-builder.js';
import { FormReading, levelOf } from './reader.js';
import { statementBuilder } from './statement-builder.js';

export function rulesOf(extension: api.Extension): Partial<rules.Rules> {
  const {
    infix = [],
    prefix = [],
    statements = [],
    expressions = [],
    decorators = [],
    literals = [],
  } = extension;
  const adapter = new RuleAdapter(extension.name);
  return {
    infix: infix.map((form) => adapter.infix(form)),
    prefix: new Map(prefix.map((form) => [form.operator, adapter.prefix(form)])),
    statements: new Map(statements.map((form) => [form.keyword, adapter.statement(form)])),
    expressions: new Map(expressions.map((form) => [form.keyword, adapter.keywordExpression(form)])),
    decorators: new Map(decorators.map((form) => [form.name, adapter.decorator(form)])),
    literals: literals.map((form) => adapter.literal(form)),
    symbols: extension.symbols,
    target: extension.target && adapter.target(extension.target),
  };
}

type Expand<Result> = (build: Builder, take: NodeIntake) => Result;

class RuleAdapter {
  constructor(private readonly extensionName: string) {}

  infix(form: api.InfixOperator): rules.InfixRule {
    return {
      spelling: form.operator.split(' '),
      precedence: levelOf(form.precedence),
      associativity: form.associativity ?? 'left',
      expand: (left, right, span, context) =>
        this.expression(span, context, (build) => form.expand(left, right, build)),
    };
  }

  prefix(form: api.PrefixOperator): rules.PrefixRule {
    return {
      precedence: levelOf(form.precedence),
      expand: (operand, span, context) =>
        this.expression(span, context, (build) => form.expand(operand, build)),
    };
  }

  /**
   * In `swap a, b` the comma is the statement's, and in `each k, v in items` the target's. So single targets are
   * tried first, and several only if the line does not fit then.
   */
  statement(form: api.StatementForm): rules.ReadingRule<api.Block> {
    return (tokens, start) => {
      const readWith = (target: () => api.Target): api.Block => {
        const reading = new FormReading(tokens, start);
        const read = reading.reader(target);
        const block = this.guarded(reading.place, tokens.context, (build, take) =>
          take.block(form.expand(read, build)),
        );
        tokens.endStatement();
        return block;
      };
      const hasTargetRule = tokens.context.grammar.rules.target !== undefined;
      const narrow = hasTargetRule
        ? tokens.attempt(() => readWith(() => readTarget(tokens)), true)
        : undefined;
      return narrow ?? readWith(() => tokens.target());
    };
  }

  keywordExpression(form: api.ExpressionForm): rules.KeywordRule {
    return {
      read: (tokens, start) =>
        this.withinLine(
          tokens,
          start,
          () => tokens.target(),
          (read, build, take) => take.expression(form.expand(read, build)),
        ),
    };
  }

  target(expand: NonNullable<api.Extension['target']>): rules.ReadingRule<api.Target> {
    return (tokens, start) => {
      const standard = tokens.at('for', 0) ? () => tokens.name() : () => tokens.standardTarget();
      return this.withinLine(tokens, start, standard, (read, build, take) =>
        take.target(expand(read, build)),
      );
    };
  }

  decorator(form: api.DecoratorForm): rules.DecoratorRule {
    return (definition, decorator, context) =>
      this.guarded(
        () => decorator.span,
        context,
        (build, take) => {
          take.copyPartsOf(definition);
          return take.block(form.expand(definition, decorator.args ?? [], build));
        },
      );
  }

  literal(form: api.LiteralForm): rules.LiteralRule {
    const { source, flags } = form.pattern;
    const pattern = new RegExp(source, `${flags.replace(/[gy]/g, '')}y`);
    return {
      match: (text, offset) => {
        pattern.lastIndex = offset;
        return pattern.exec(text)?.[0];
      },
      expand: (text, span, context) =>
        this.expression(span, context, (build) => form.expand(literalAt(text, span.start, context), build)),
    };
  }

  /** For a form that is part of a statement, whose end of line is that statement's to take. */
  private withinLine<Result>(
    tokens: TokenReader,
    start: number,
    target: () => api.Target,
    expand: (read: api.Reader, build: Builder, take: NodeIntake) => Result,
  ): Result {
    const reading = new FormReading(tokens, start);
    const read = reading.reader(target);
    const result = this.guarded(reading.place, tokens.context, (build, take) => expand(read, build, take));
    tokens.unreadLineEnd();
    return result;
  }

  private expression(
    span: Span,
    context: rules.RuleContext,
    expand: (build: Builder) => api.Expression,
  ): api.Expression {
    return this.guarded(
      () => span,
      context,
      (build, take) => take.expression(expand(build)),
    );
  }

  /** A fault in an extension becomes a diagnostic at the syntax that it was expanding. */
  private guarded<Result>(place: SpanMaker, context: rules.RuleContext, expand: Expand<Result>): Result {
    const take = new NodeIntake();
    try {
      return expand(builderAt(place, take, context), take);
    } catch (error) {
      if (isParserError(error)) throw error;
      const reason = error instanceof Error ? error.message : String(error);
      throw parseFailure(
        place(),
        `the extension '${this.extensionName}' failed: ${reason}`,
        undefined,
        'E_EXTENSION',
      );
    }
  }
}

function builderAt(place: SpanMaker, take: NodeIntake, context: rules.RuleContext): Builder {
  const parts = new PartBuilder(place, take);
  return {
    ...expressionBuilder(parts, context.freshName),
    ...statementBuilder(parts),
    at: (node) => builderAt(() => spanOf(node), take, context),
    fail: (node, message, hint) => {
      throw parseFailure(spanOf(node), message, hint);
    },
  };
}

function literalAt(text: string, origin: number, { parseEmbedded, dialect }: rules.RuleContext): api.Literal {
  const partAt = (start: number, end: number): Span => {
    if (start >= 0 && start <= end && end <= text.length) return { start: origin + start, end: origin + end };
    throw new TypeError(`${start} to ${end} is not a part of the literal`);
  };
  return {
    text,
    expression: (start, end) => parseEmbedded(partAt(start, end)),
    unescape: (start, end) =>
      dialect.has('literals')
        ? pythonUnescape(text.slice(start, end), origin + start)
        : unescape(text.slice(start, end)),
    fail: (message, offset) => {
      throw parseFailure(offset === undefined ? partAt(0, text.length) : partAt(offset, offset), message);
    },
  };
}
