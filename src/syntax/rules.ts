/** The rules by which a grammar grows. Each one expands its syntax into ordinary nodes as it is parsed. */
import type * as ast from './ast.js';
import type { Dialect } from './dialect.js';
import type { Grammar } from './grammar.js';
import type { Span } from './source.js';
import type { TokenReader } from './token-reader.js';

/** A higher number binds tighter. */
export const PRECEDENCE = {
  conditional: 10,
  or: 20,
  and: 30,
  not: 40,
  comparison: 50,
  membership: 60,
  sum: 70,
  product: 80,
  sign: 90,
} as const;

export type Associativity = 'left' | 'right' | 'none';

/** What a rule can ask of the parse that it is part of. */
export interface RuleContext {
  readonly grammar: Grammar;
  readonly dialect: Dialect;
  /** Parses a stretch of the source as an expression. */
  readonly parseEmbedded: (span: Span) => ast.Expression;
  /** A name that nothing else in the module has. */
  readonly freshName: () => string;
}

export interface InfixRule {
  /** Its words or symbols, such as `['not', 'in']`. */
  readonly spelling: readonly string[];
  readonly precedence: number;
  readonly associativity: Associativity;
  /** Present if `operators` lets it chain with its like. */
  readonly link?: Omit<ast.ComparisonChain['rest'][number], 'operand'>;
  expand(left: ast.Expression, right: ast.Expression, span: Span, context: RuleContext): ast.Expression;
}

export interface PrefixRule {
  readonly precedence: number;
  expand(operand: ast.Expression, span: Span, context: RuleContext): ast.Expression;
}

/** Reads the form that begins at `start`. Its keyword, if it has one, has been taken. */
export type ReadingRule<Result> = (read: TokenReader, start: number) => Result;

export interface KeywordRule {
  /** If given, the form needs parentheses after an operator that binds tighter. */
  readonly precedence?: number;
  readonly read: ReadingRule<ast.Expression>;
}

export interface LiteralRule {
  /** Those that it can start with, if they are known. */
  readonly firstCharacters?: string;
  /** The literal that starts at this offset. It is tried before any standard token. */
  match(text: string, offset: number): string | undefined;
  expand(text: string, span: Span, context: RuleContext): ast.Expression;
}

export type Decoratable = ast.FunctionDefinition | ast.ClassDefinition;

/** Gives the statements that take the place of a definition with this decorator. */
export type DecoratorRule = (
  definition: Decoratable,
  decorator: ast.Decorator,
  context: RuleContext,
) => ast.Block;

export interface Rules {
  readonly dialect: Dialect;
  readonly infix: readonly InfixRule[];
  readonly prefix: ReadonlyMap<string, PrefixRule>;
  /** By the keyword that starts the statement. */
  readonly statements: ReadonlyMap<string, ReadingRule<ast.Block>>;
  /** By the keyword that starts the expression. */
  readonly expressions: ReadonlyMap<string, KeywordRule>;
  readonly decorators: ReadonlyMap<string, DecoratorRule>;
  readonly literals: readonly LiteralRule[];
  /** Tokens that only a reading rule looks for. */
  readonly symbols: readonly string[];
  /** Such as `//=`. */
  readonly augmentations: readonly string[];
  /** Takes over the reading of what follows `=>` or `for`. */
  readonly target?: ReadingRule<ast.Target>;
}

/** The parts must not clash. */
export function mergeRules(dialect: Dialect, parts: readonly Partial<Rules>[]): Rules {
  return {
    dialect,
    infix: parts.flatMap((part) => part.infix ?? []),
    prefix: new Map(parts.flatMap((part) => [...(part.prefix ?? [])])),
    statements: new Map(parts.flatMap((part) => [...(part.statements ?? [])])),
    expressions: new Map(parts.flatMap((part) => [...(part.expressions ?? [])])),
    decorators: new Map(parts.flatMap((part) => [...(part.decorators ?? [])])),
    literals: parts.flatMap((part) => part.literals ?? []),
    symbols: parts.flatMap((part) => part.symbols ?? []),
    augmentations: parts.flatMap((part) => part.augmentations ?? []),
    target: parts.findLast((part) => part.target)?.target,
  };
}
