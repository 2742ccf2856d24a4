/** Turns the place where the parser got stuck into a message. */
import { EOF, isRecognitionException } from 'chevrotain';
import type * as ast from './ast.js';
import { orTurnOn, type Dialect } from './dialect.js';
import type { FailedLine } from './failed-line.js';
import { ASSIGNMENT_HINT, HABITS } from './habits.js';
import { misspeltKeyword, reservedWord } from './keyword-hints.js';
import { problemOf } from './lexer.js';
import { abridge, lexical } from './lexical-problems.js';
import { parseFailure, SyntaxFailure } from './problem.js';
import type { InfixRule } from './rules.js';
import { openingQuote } from './strings.js';
import * as t from './tokens.js';

/** The next token is not what a rule needs. Its message says what would have been. */
export class Unexpected extends Error {}

/** Whether a rule threw this because the next token did not fit. Its message says what would have. */
export function isMismatch(error: unknown): error is Error {
  return error instanceof Unexpected || (error instanceof Error && isRecognitionException(error));
}

export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** Whether the parser has its own answer to this, so that code between its rules must let it pass. */
export function isParserError(error: unknown): boolean {
  return error instanceof SyntaxFailure || isMismatch(error) || isStackOverflow(error);
}

export function explain(line: FailedLine): SyntaxFailure {
  return (
    indentation(line) ??
    runawayString(line) ??
    invalidText(line) ??
    misspeltKeyword(line) ??
    habit(line) ??
    reservedWord(line) ??
    general(line)
  );
}

function indentation({ found, before, expected }: FailedLine): SyntaxFailure | undefined {
  if (expected === t.Indent.LABEL) {
    const hint = "Indent the lines that belong to it. A block that does nothing holds 'pass'.";
    return parseFailure(
      t.spanOf(t.isLayout(found) ? before : found),
      "expected an indented block after the ':'",
      hint,
    );
  }
  if (found.tokenType !== t.Indent) return undefined;
  return parseFailure(
    t.spanOf(found),
    'this line is indented, but no block starts here',
    'Line it up with the one above.',
  );
}

/**
 * Any string may span lines, so one that lacks its closing quote ends at the next string's opening quote, and
 * the text is inside out from there on. The place to report is where that began, and nothing after it.
 */
function runawayString(line: FailedLine): SyntaxFailure | undefined {
  const [first, second] = line.tokens.filter(spansLines) as (t.Token | undefined)[];
  if (first?.tokenType !== t.StringLiteral) return undefined;
  const next = line.tokens[line.tokens.indexOf(first) + 1];
  const runsIntoText =
    next.startOffset === t.endOf(first) && (next === line.found || next.tokenType === t.Invalid);
  if (!runsIntoText && !second) return undefined;
  const span = { start: first.startOffset, end: first.startOffset + 1 };
  const message = 'this string is not closed on its line, so it takes in the lines after it';
  return new SyntaxFailure(lexical(span, message, `End it with ${first.image[0]}.`), true);
}

function spansLines({ image }: t.Token): boolean {
  return /^["']/.test(image) && openingQuote(image).length === 1 && image.includes('\n');
}

/** A bad character is reported before a bracket, which it may well have left without a partner. */
function invalidText({ tokens }: FailedLine): SyntaxFailure | undefined {
  const invalid = tokens.filter((token) => token.tokenType === t.Invalid);
  const culprit = invalid.find(({ image }) => !'()[]{}'.includes(image)) ?? invalid.at(0);
  return culprit && new SyntaxFailure(problemOf(culprit));
}

function habit(line: FailedLine): SyntaxFailure | undefined {
  const known = HABITS.find(({ when, option }) => !(option && line.dialect.has(option)) && when(line));
  if (!known) return undefined;
  const first = line.token(-(known.back ?? 0)) ?? line.found;
  const hint = known.option ? orTurnOn(known.option, known.hint) : known.hint;
  return parseFailure({ start: first.startOffset, end: t.endOf(line.found) }, known.message, hint);
}

function general(line: FailedLine): SyntaxFailure {
  const { found, before, expected } = line;
  const span = t.spanOf(found.tokenType === EOF ? before : found);
  if (line.position === 0 && line.at('elif', 'except', 'finally') && expected === 'a statement') {
    return parseFailure(span, `this '${found.image}' belongs to no '${line.at('elif') ? 'if' : 'try'}'`);
  }
  const hint = line.spelling(1) === '=' ? ASSIGNMENT_HINT : undefined;
  return parseFailure(span, `expected ${expected}, but found ${describe(found)}`, hint);
}

function describe(token: t.Token): string {
  if (token.tokenType === EOF) return 'the end of the file';
  if (t.isLayout(token) || token.tokenType === t.StringLiteral) return token.tokenType.LABEL ?? '';
  return `'${abridge(token.image || '^')}'`;
}

/** `equalsHint` is for a chain that starts with a lone `=`. */
export function chainedOperators(
  first: InfixRule,
  second: InfixRule,
  place: t.Token,
  equalsHint: string,
): SyntaxFailure {
  const [a, b] = [first.spelling.join(' '), second.spelling.join(' ')];
  const advice = `Write a ${a} b and b ${b} c`;
  const chainHint = first.link && second.link ? orTurnOn('operators', advice) : `${advice}.`;
  const hint = a === '=' ? equalsHint : chainHint;
  return parseFailure(t.spanOf(place), `'${a}' and '${b}' cannot be chained`, hint);
}

/** What a lone `=` was meant as, going by the token before its left side. */
export function loneEqualsHint(before: t.Token, dialect: Dialect): string {
  const startsArgument = before.tokenType === t.LeftParen || before.tokenType === t.Comma;
  if (!startsArgument || dialect.has('keywords')) return ASSIGNMENT_HINT;
  return `'=' compares. ${orTurnOn('keywords', 'Pass the argument by its position')}`;
}

export function bareTuple({ span, items }: ast.TupleDisplay): SyntaxFailure {
  if (items.some((item) => item.kind === 'Comparison' && item.loneEquals)) {
    return parseFailure(
      span,
      "'=' compares, so this statement assigns nothing",
      'To assign, write values => a, b.',
    );
  }
  return parseFailure(span, "a tuple needs parentheses here, as no '=>' follows", 'Write (a, b).');
}

export function misplacedPrefix(operator: t.Token, previous: t.Token, equalsHint: string): SyntaxFailure {
  const message = `'${operator.image}' binds more loosely than the '${previous.image}' before it`;
  const hint =
    previous.image === '='
      ? equalsHint
      : `Put it in parentheses: (${operator.image} x${operator.image === 'lambda' ? ': ...' : ''}).`;
  return parseFailure(t.spanOf(operator), message, hint);
}
