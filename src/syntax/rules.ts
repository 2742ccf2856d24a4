/** The rules by which a grammar grows. Each one expands its syntax into ordinary nodes as it is parsed. */
import type * as ast from './ast.js';
import type { Dialect } from './dialect.js';
import type { Span } from './source.js';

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

export interface InfixRule {
  /** Its words or symbols, such as `['not', 'in']`. */
  readonly spelling: readonly string[];
  readonly precedence: number;
  readonly associativity: Associativity;
  expand(left: ast.Expression, right: ast.Expression, span: Span): ast.Expression;
}

export interface PrefixRule {
  readonly precedence: number;
  expand(operand: ast.Expression, span: Span): ast.Expression;
}

/** Reads the parts of a statement from left to right. A part that isn't there is a syntax error at its place. */
export interface Reader {
  expression(): ast.Expression;
  name(): ast.Name;
  /** What standard EML can bind here: a name, and outside a `for` also an index or an attribute. */
  target(): ast.Target;
  /** A colon and the indented statements under it. */
  block(): ast.Block;
  /** Whether this word or symbol comes next. `'\n'` is the end of the line. */
  at(text: string): boolean;
  /** Takes this word or symbol if it comes next, and says whether it did. */
  accept(text: string): boolean;
  expect(text: string): void;
  /** Reports a syntax error at the next token. */
  fail(message: string, hint?: string): never;
}

/** `spanSoFar` runs from the start of the form to the last token read. */
export type ReadingRule<Result> = (reader: Reader, spanSoFar: () => Span) => Result;

export interface LiteralRule {
  /** Sticky. It is tried before any standard token. */
  readonly pattern: RegExp;
  /** `embedded` parses a stretch of the source as an expression. */
  expand(text: string, span: Span, embedded: (span: Span) => ast.Expression): ast.Expression;
}

export interface Rules {
  readonly dialect: Dialect;
  readonly infix: readonly InfixRule[];
  readonly prefix: ReadonlyMap<string, PrefixRule>;
  /** By the keyword that starts the statement. */
  readonly statements: ReadonlyMap<string, ReadingRule<ast.Block>>;
  readonly literals: readonly LiteralRule[];
  /** Takes over the reading of what follows `=>` or `for`. */
  readonly target?: ReadingRule<ast.Target>;
}
