/** Turns the syntax of extensions into the parser's rules. */
import { isParserError } from '../syntax/explain.js';
import { STANDARD_RULES } from '../syntax/operators.js';
import { parseFailure, SyntaxFailure } from '../syntax/problem.js';
import { PRECEDENCE } from '../syntax/rules.js';
import type { InfixRule, LiteralRule, PrefixRule, ReadingRule, Rules } from '../syntax/rules.js';
import type { Span } from '../syntax/source.js';
import { unescape } from '../syntax/strings.js';
import { builderAt, type Builder } from './builder.js';
import type * as api from './extension.js';
import { NodeIntake } from './node-intake.js';

export function rulesFor(extensions: readonly api.Extension[]): Rules {
  const infix = [...STANDARD_RULES.infix];
  const prefix = new Map(STANDARD_RULES.prefix);
  const statements = new Map(STANDARD_RULES.statements);
  const literals: LiteralRule[] = [];
  let target: Rules['target'];
  for (const extension of extensions) {
    const adapter = new RuleAdapter(extension.name);
    for (const form of extension.infix ?? []) infix.push(adapter.infix(form));
    for (const form of extension.prefix ?? []) prefix.set(form.operator, adapter.prefix(form));
    for (const form of extension.statements ?? []) statements.set(form.keyword, adapter.statement(form));
    for (const form of extension.literals ?? []) literals.push(adapter.literal(form));
    if (extension.target) target = adapter.target(extension.target);
  }
  return { dialect: new Set(), infix, prefix, statements, literals, target };
}

function levelOf(precedence: api.Precedence): number {
  return typeof precedence === 'number' ? precedence : PRECEDENCE[precedence];
}

class RuleAdapter {
  constructor(private readonly extensionName: string) {}

  infix(form: api.InfixOperator): InfixRule {
    return {
      spelling: form.operator.split(' '),
      precedence: levelOf(form.precedence),
      associativity: form.associativity ?? 'left',
      expand: (left, right, span) => this.expression(span, (build) => form.expand(left, right, build)),
    };
  }

  prefix(form: api.PrefixOperator): PrefixRule {
    return {
      precedence: levelOf(form.precedence),
      expand: (operand, span) => this.expression(span, (build) => form.expand(operand, build)),
    };
  }

  statement(form: api.StatementForm): ReadingRule<api.Block> {
    return (read, place) => this.guarded(place, (build, take) => take.block(form.expand(read, build)));
  }

  target(expand: NonNullable<api.Extension['target']>): ReadingRule<api.Target> {
    return (read, place) => this.guarded(place, (build, take) => take.target(expand(read, build)));
  }

  literal(form: api.LiteralForm): LiteralRule {
    const { source, flags } = form.pattern;
    return {
      pattern: new RegExp(source, `${flags.replace(/[gy]/g, '')}y`),
      expand: (text, span, embedded) =>
        this.expression(span, (build) => form.expand(literalAt(text, span.start, embedded), build)),
    };
  }

  private expression(span: Span, expand: (build: Builder) => api.Expression): api.Expression {
    const place = (): Span => span;
    return this.guarded(place, (build, take) => take.expression(expand(build)));
  }

  /** A fault in an extension becomes a diagnostic at the syntax that it was expanding. */
  private guarded<Result>(place: () => Span, expand: (build: Builder, take: NodeIntake) => Result): Result {
    const take = new NodeIntake();
    try {
      return expand(builderAt(place, take), take);
    } catch (error) {
      if (isParserError(error)) throw error;
      const reason = error instanceof Error ? error.message : String(error);
      const message = `the extension '${this.extensionName}' failed: ${reason}`;
      throw new SyntaxFailure({ span: place(), code: 'E_EXTENSION', message });
    }
  }
}

function literalAt(text: string, origin: number, embedded: (span: Span) => api.Expression): api.Literal {
  const spanOf = (start: number, end: number): Span => {
    if (start >= 0 && start <= end && end <= text.length) return { start: origin + start, end: origin + end };
    throw new TypeError(`${start} to ${end} is not a part of the literal`);
  };
  return {
    text,
    expression: (start, end) => embedded(spanOf(start, end)),
    unescape: (start, end) => unescape(text.slice(start, end)),
    fail: (message, offset) => {
      throw parseFailure(offset === undefined ? spanOf(0, text.length) : spanOf(offset, offset), message);
    },
  };
}
