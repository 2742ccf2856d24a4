/** The parser's vocabulary. A label is how a message speaks of the token. */
import { createToken, EOF, type IToken, type TokenType } from 'chevrotain';
import type { Span } from './source.js';

export type Token = IToken;

const vocabulary: TokenType[] = [];
const bySpelling = new Map<string, TokenType>();

/**
 * Tokens that the grammar treats alike share a type, which keeps the parser quick to build. Their text tells
 * them apart.
 */
function define(
  name: string,
  label: string,
  spellings: string[] = [],
  ...categories: TokenType[]
): TokenType {
  const type = createToken({ name, label, categories });
  vocabulary.push(type);
  for (const spelling of spellings) bySpelling.set(spelling, type);
  return type;
}

function spelled(name: string, spelling: string, ...categories: TokenType[]): TokenType {
  return define(name, `'${spelling}'`, [spelling], ...categories);
}

/** Whatever may follow an operand as an operator, which a name does if an extension says so. */
export const Infix = define('Infix', 'an operator');
export const Name = define('Name', 'a name', [], Infix);
export const NumberLiteral = define('NumberLiteral', 'a number');
export const StringLiteral = define('StringLiteral', 'a string');
export const Constant = define('Constant', 'a constant', ['True', 'False', 'None']);
export const Newline = define('Newline', 'the end of the line');
export const Indent = define('Indent', 'an indented block');
export const Dedent = define('Dedent', 'the end of the block');
/** Text that is wrong in itself. No rule accepts it, and `problemOf` says what is wrong. */
export const Invalid = define('Invalid', 'invalid text');
/** A keyword of Python that EML lacks. No standard rule accepts it. */
export const Reserved = define(
  'Reserved',
  'a reserved word',
  'assert del from global is lambda nonlocal yield'.split(' '),
);

/** Whatever may be a prefix or infix operator. The grammar's tables say which it is. */
export const Operator = define('Operator', 'an operator', 'and or not < > <= >= == != ='.split(' '), Infix);
export const OverlayOperator = define('OverlayOperator', 'an operator', ['+', '-', '*', '/', '%'], Operator);
export const AugmentOperator = define('AugmentOperator', 'an operator', ['+=', '-=', '*=', '/=', '%=']);
/** A symbol or a reserved word that an extension uses. Its other words are names. */
export const ExtensionWord = define('ExtensionWord', 'an operator', [], Operator);
/** Its payload is the `LiteralRule` that matched. */
export const ExtensionLiteral = define('ExtensionLiteral', 'a literal');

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
export const Pass = spelled('Pass', 'pass');
export const Raise = spelled('Raise', 'raise');
export const Return = spelled('Return', 'return');
export const Sum = spelled('Sum', 'SUM');
export const Try = spelled('Try', 'try');
export const While = spelled('While', 'while');
export const With = spelled('With', 'with');

export const Arrow = spelled('Arrow', '=>');
export const At = spelled('At', '@', Operator);
export const Caret = spelled('Caret', '^');
export const Colon = spelled('Colon', ':');
export const Comma = spelled('Comma', ',');
export const Dot = spelled('Dot', '.');
export const Matrix = spelled('Matrix', '<M>');
export const Question = spelled('Question', '?');
export const LeftParen = spelled('LeftParen', '(');
export const RightParen = spelled('RightParen', ')');
export const LeftBracket = spelled('LeftBracket', '[');
export const RightBracket = spelled('RightBracket', ']');
export const LeftBrace = spelled('LeftBrace', '{');
export const RightBrace = spelled('RightBrace', '}');

export const VOCABULARY: readonly TokenType[] = vocabulary;

/** Every keyword and symbol, by its ASCII spelling. */
export const BY_SPELLING: ReadonlyMap<string, TokenType> = bySpelling;

/** Whether standard EML gives this word or symbol a meaning. */
export function isStandard(spelling: string): boolean {
  return (BY_SPELLING.get(spelling) ?? Reserved) !== Reserved;
}

export function mayBeOperator(spelling: string): boolean {
  const type = BY_SPELLING.get(spelling);
  return type === Operator || (type?.CATEGORIES?.includes(Operator) ?? false);
}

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
