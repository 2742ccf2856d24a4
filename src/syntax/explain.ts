/** Turns the place where the parser got stuck into a message. */
import { EOF } from 'chevrotain';
import { plain } from './display-forms.js';
import { abridge } from './lexical-problems.js';
import { parseFailure, SyntaxFailure, type Problem } from './problem.js';
import type { InfixRule } from './rules.js';
import type { Source } from './source.js';
import * as t from './tokens.js';

/** The next token is not what a rule needs. Its message says what would have been. */
export class Unexpected extends Error {}

/** The logical line on which the parser got stuck. */
export interface FailedLine {
  /** The last is the layout token that ends the line. */
  readonly tokens: readonly t.Token[];
  /** The index of the token that no rule accepts. */
  readonly at: number;
  readonly expected: string;
  /** The layout token before the line. */
  readonly before: t.Token;
}

export function explain({ tokens, at, expected, before }: FailedLine, _source: Source): SyntaxFailure {
  const invalid = tokens.find((token) => token.tokenType === t.Invalid);
  if (invalid) return new SyntaxFailure(invalid.payload as Problem);
  const found = tokens[at];
  const span = t.spanOf(found.tokenType === EOF ? before : found);
  return parseFailure(span, `expected ${expected}, but found ${describe(found)}`);
}

function describe(token: t.Token): string {
  if (token.tokenType === EOF) return 'the end of the file';
  if (t.isLayout(token) || token.tokenType === t.StringLiteral) return token.tokenType.LABEL ?? '';
  return `'${abridge(token.image || '^')}'`;
}

export function chainedOperators(second: t.Token, first: InfixRule): SyntaxFailure {
  const [a, b] = [first.spelling.join(' '), plain(second.image)];
  const message = `'${a}' and '${b}' cannot be chained`;
  return parseFailure(t.spanOf(second), message, `Write a ${a} b and b ${b} c, or add parentheses.`);
}

export function misplacedPrefix(operator: t.Token): SyntaxFailure {
  const message = `'${operator.image}' binds more loosely than the operator before it`;
  return parseFailure(t.spanOf(operator), message, `Write (${operator.image} x) in parentheses.`);
}
