/** The parser's vocabulary. A label is how a message speaks of the token. */
import { createToken, EOF, type IToken, type TokenType } from 'chevrotain';
import type { Span } from './source.js';

export type Token = IToken;

function described(name: string, label: string, categories: TokenType[] = []): TokenType {
  return createToken({ name, label, categories });
}

function spelled(name: string, spelling: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, pattern: spelling, label: `'${spelling}'`, categories });
}

/** Whatever may be a prefix or infix operator. The grammar's tables say which it is. */
export const Operator = described('Operator', 'an operator');
export const OverlayOperator = described('OverlayOperator', 'an operator');
export const AugmentOperator = described('AugmentOperator', 'an operator');
export const Constant = described('Constant', 'a constant');

export const Name = described('Name', 'a name');
export const NumberLiteral = described('NumberLiteral', 'a number');
export const StringLiteral = described('StringLiteral', 'a string');
export const Newline = described('Newline', 'the end of the line');
export const Indent = described('Indent', 'an indented block');
export const Dedent = described('Dedent', 'the end of the block');
/** A keyword of Python that EML lacks. No rule accepts it. */
export const Reserved = described('Reserved', 'a reserved word');
/** Text that is wrong in itself. No rule accepts it, and its payload is the `Problem`. */
export const Invalid = described('Invalid', 'invalid text');
export const ExtensionWord = described('ExtensionWord', 'an operator', [Operator]);
/** Its payload is the `LiteralRule` that matched. */
export const ExtensionLiteral = described('ExtensionLiteral', 'a literal');

export const As = spelled('As', 'as');
export const Async = spelled('Async', 'async');
export const Await = spelled('Await', 'await');
export const Break = spelled('Break', 'break');
export const Class = spelled('Class', 'class');
export const Continue = spelled('Continue', 'continue');
export const Def = spelled('Def', 'def');
export const Elif = spelled('Elif', 'elif');
export const Else = spelled('Else', 'else');
export const Except = spelled('Except', 'except');
export const Finally = spelled('Finally', 'finally');
export const For = spelled('For', 'for');
export const If = spelled('If', 'if');
export const Import = spelled('Import', 'import');
export const In = spelled('In', 'in', Operator);
export const Not = spelled('Not', 'not', Operator);
export const Pass = spelled('Pass', 'pass');
export const Raise = spelled('Raise', 'raise');
export const Return = spelled('Return', 'return');
export const Sum = spelled('Sum', 'SUM');
export const Try = spelled('Try', 'try');
export const While = spelled('While', 'while');
export const With = spelled('With', 'with');

// prettier-ignore
const KEYWORDS = [
  As, Async, Await, Break, Class, Continue, Def, Elif, Else, Except, Finally, For, If, Import, In, Not, Pass,
  Raise, Return, Sum, Try, While, With,
  spelled('And', 'and', Operator),
  spelled('Or', 'or', Operator),
  spelled('True', 'True', Constant),
  spelled('False', 'False', Constant),
  spelled('None', 'None', Constant),
];

export const Arrow = spelled('Arrow', '=>');
export const At = spelled('At', '@', Operator);
export const Caret = spelled('Caret', '^');
export const Colon = spelled('Colon', ':');
export const Comma = spelled('Comma', ',');
export const Dot = spelled('Dot', '.');
export const Equals = spelled('Equals', '=', Operator);
export const Matrix = spelled('Matrix', '<M>');
export const Minus = spelled('Minus', '-', Operator, OverlayOperator);
export const Plus = spelled('Plus', '+', Operator, OverlayOperator);
export const Question = spelled('Question', '?');
export const LeftParen = spelled('LeftParen', '(');
export const RightParen = spelled('RightParen', ')');
export const LeftBracket = spelled('LeftBracket', '[');
export const RightBracket = spelled('RightBracket', ']');
export const LeftBrace = spelled('LeftBrace', '{');
export const RightBrace = spelled('RightBrace', '}');

// prettier-ignore
export const SYMBOLS: readonly TokenType[] = [
  Arrow, At, Caret, Colon, Comma, Dot, Equals, Matrix, Minus, Plus, Question,
  LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace,
  ...['*', '/', '%'].map((symbol) => spelled(symbol, symbol, Operator, OverlayOperator)),
  ...['<', '>', '<=', '>=', '==', '!='].map((symbol) => spelled(symbol, symbol, Operator)),
  ...['+=', '-=', '*=', '/=', '%='].map((symbol) => spelled(symbol, symbol, AugmentOperator)),
];

// prettier-ignore
export const VOCABULARY: readonly TokenType[] = [
  Operator, OverlayOperator, AugmentOperator, Constant, Name, NumberLiteral, StringLiteral, Newline, Indent,
  Dedent, Reserved, Invalid, ExtensionWord, ExtensionLiteral, ...KEYWORDS, ...SYMBOLS,
];

const PYTHON_ONLY_KEYWORDS = ['assert', 'del', 'from', 'global', 'is', 'lambda', 'nonlocal', 'yield'];

/** Every keyword and symbol, by its ASCII spelling. */
export const BY_SPELLING: ReadonlyMap<string, TokenType> = new Map([
  ...[...KEYWORDS, ...SYMBOLS].map((type) => [type.PATTERN as string, type] as const),
  ...PYTHON_ONLY_KEYWORDS.map((word) => [word, Reserved] as const),
]);

/** Has the shape of the lexer's own tokens, so that the parser sees only one. */
export function makeToken(tokenType: TokenType, image: string, startOffset: number): Token {
  return { image, startOffset, tokenTypeIdx: tokenType.tokenTypeIdx as number, tokenType };
}

export function retag(token: Token, type: TokenType): Token {
  token.tokenType = type;
  token.tokenTypeIdx = type.tokenTypeIdx as number;
  return token;
}

export function endOf(token: Token): number {
  return token.startOffset + token.image.length;
}

export function spanOf(token: Token): Span {
  return { start: token.startOffset, end: endOf(token) };
}

/** Whether the token stands between logical lines. */
export function isLayout({ tokenType }: Token): boolean {
  return tokenType === Newline || tokenType === Indent || tokenType === Dedent || tokenType === EOF;
}
