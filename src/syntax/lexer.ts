/** Text to tokens, with a `Newline` for each line break. layout.ts then finds the lines and blocks. */
import { createToken, Lexer, type ILexingError, type TokenType } from 'chevrotain';
import { plain } from './display-forms.js';
import { badNumber, strayCharacters, unclosedString } from './lexical-problems.js';
import type { Finding } from './problem.js';
import { PYTHON_NUMERAL, STRING_PREFIX } from './python/literals.js';
import type { LiteralRule, Rules } from './rules.js';
import type { Span } from './source.js';
import { endOfString } from './strings.js';
import * as t from './tokens.js';

const DIGITS = '0123456789';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀ';

/** Naming the first characters spares Chevrotain parsing each pattern to find them, at every start. */
function lexeme(name: string, pattern: RegExp, firstCharacters: string, group?: string): TokenType {
  return createToken({ name, pattern, start_chars_hint: [...firstCharacters], ...(group && { group }) });
}

const Space = lexeme('Space', /[ \t\f]+/, ' \t\f', Lexer.SKIPPED);
const Comment = lexeme('Comment', /#[^\n]*/, '#', Lexer.SKIPPED);
const LineBreak = lexeme('LineBreak', /\n+/, '\n');
// A bundler escapes strings but not patterns, so subscripts and superscripts are escaped here, to keep a bundle ASCII.
const Word = lexeme('Word', /[A-Za-z_][\w\u2080-\u2089]*/, LETTERS);
/** Takes in any letters that follow, so that `0x1F` is one bad number and not two tokens. */
const Numeral = lexeme('Numeral', /(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][+-]?\d+)?\w*/, `${DIGITS}.`);
const Superscripts = lexeme(
  'Superscripts',
  /[\u2070\u00b9\u00b2\u00b3\u2074-\u2079\u207a\u207b\u1d40]+/,
  SUPERSCRIPTS,
);
const Quoted = createToken({
  name: 'Quoted',
  pattern: matchString,
  line_breaks: true,
  start_chars_hint: ['"', "'"],
});
/** Patterns for these two are made for each grammar. */
const Punctuation = createToken({ name: 'Punctuation' });
const AddedLiteral = createToken({ name: 'AddedLiteral', line_breaks: true });

const NO_MESSAGES = {
  buildUnexpectedCharactersMessage: () => '',
  buildUnableToPopLexerModeMessage: () => '',
};

const DISPLAY_SYMBOLS = '⇒ ≥ ≤ ≠ × ×= − −= ∈ ∧ ∨ ¬ Σ ⟨M⟩'.split(' ');

/** An unclosed string takes the rest of the text. A scan, unlike a regular expression, needs no stack. */
function matchString(text: string, offset: number): [string] | null {
  if (text[offset] !== '"' && text[offset] !== "'") return null;
  return [text.slice(offset, endOfString(text, offset))];
}

function matchPrefixedString(text: string, offset: number): [string] | null {
  STRING_PREFIX.lastIndex = offset;
  return STRING_PREFIX.test(text) ? [text.slice(offset, endOfString(text, STRING_PREFIX.lastIndex))] : null;
}

export function isWord(spelling: string): boolean {
  return /^[A-Za-z_]\w*$/.test(spelling);
}

export function isName(spelling: string): boolean {
  return isWord(spelling) && !t.BY_SPELLING.has(spelling);
}

/** A copy, as Chevrotain keeps every type that `createToken` makes for as long as the process lives. */
function punctuationFor(added: readonly string[]): TokenType {
  const symbols = [...t.BY_SPELLING.keys(), ...DISPLAY_SYMBOLS, ...added].filter((each) => !isWord(each));
  const choices = symbols
    .sort((a, b) => b.length - a.length)
    .map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const firstCharacters = new Set(symbols.map((symbol) => symbol[0]));
  return { ...Punctuation, PATTERN: new RegExp(choices.join('|')), START_CHARS_HINT: [...firstCharacters] };
}

function literalsFor(rules: readonly LiteralRule[]): TokenType {
  const match = (text: string, offset: number) => {
    for (const rule of rules) {
      const image = rule.match(text, offset);
      if (image) return Object.assign([image] as [string], { payload: rule });
    }
    return null;
  };
  const starts =
    rules.every((rule) => rule.firstCharacters) && rules.map((rule) => rule.firstCharacters).join('');
  return { ...AddedLiteral, PATTERN: match, ...(starts && { START_CHARS_HINT: [...new Set(starts)] }) };
}

type Describe = (token: t.Token) => Finding;

/** A file that is not text has millions of these and only a few are reported, so `describe` is called late. */
export function invalid(token: t.Token, describe: Describe): t.Token {
  token.payload = describe;
  return t.retag(token, t.Invalid);
}

export function problemOf(invalidToken: t.Token): Finding {
  return (invalidToken.payload as Describe)(invalidToken);
}

export class Tokenizer {
  private readonly lexer: Lexer;
  private readonly added: ReadonlyMap<string, TokenType>;
  private readonly hasPythonLiterals: boolean;

  /** `spellings` are the words and symbols that extensions add. Validating is too slow for every start. */
  constructor(spellings: readonly string[], { dialect, literals, augmentations }: Rules, validate = false) {
    this.added = new Map([
      ...augmentations.map((symbol) => [symbol, t.AugmentOperator] as const),
      ...spellings.map((spelling) => [spelling, t.ExtensionWord] as const),
    ]);
    this.hasPythonLiterals = dialect.has('literals');
    const numeral = this.hasPythonLiterals ? { ...Numeral, PATTERN: PYTHON_NUMERAL } : Numeral;
    const types = [Word, numeral, punctuationFor([...this.added.keys()]), Quoted, Superscripts];
    if (this.hasPythonLiterals) {
      types.unshift({
        ...Quoted,
        name: 'Prefixed',
        PATTERN: matchPrefixedString,
        START_CHARS_HINT: [...'rRbBuU'],
      });
    }
    if (literals.length > 0) types.unshift(literalsFor(literals));
    this.lexer = new Lexer([Space, LineBreak, Comment, ...types], {
      positionTracking: 'onlyOffset',
      ensureOptimizations: literals.every((rule) => rule.firstCharacters),
      skipValidations: !validate,
      errorMessageProvider: NO_MESSAGES,
    });
  }

  /** The tokens of a stretch of the text. Whatever is not a token becomes an `Invalid` one. */
  tokenize(text: string, { start, end }: Span): t.Token[] {
    const stretch = text.slice(start, end);
    const { tokens, errors } = this.lexer.tokenize(stretch);
    const describeStray = (token: t.Token): Finding => strayCharacters(token, text);
    const result: t.Token[] = [];
    for (const token of errors.length === 0 ? tokens : withStrays(tokens, errors, stretch)) {
      token.startOffset += start;
      if (token.tokenType === Superscripts) expandSuperscripts(token, result);
      else result.push(this.classify(token, describeStray));
    }
    return result;
  }

  private classify(token: t.Token, describeStray: Describe): t.Token {
    switch (token.tokenTypeIdx) {
      case Word.tokenTypeIdx:
      case Punctuation.tokenTypeIdx:
        return t.retag(token, this.typeOf(plain(token.image)));
      case LineBreak.tokenTypeIdx:
        return t.retag(token, t.Newline);
      case Numeral.tokenTypeIdx:
        return number(token, this.hasPythonLiterals);
      case Quoted.tokenTypeIdx:
        if (endOfString(token.image, token.image.search(/["']/)) === undefined)
          return invalid(token, unclosedString);
        return t.retag(token, t.StringLiteral);
      case AddedLiteral.tokenTypeIdx:
        return t.retag(token, t.ExtensionLiteral);
      default:
        return invalid(token, describeStray);
    }
  }

  private typeOf(spelling: string): TokenType {
    return this.added.get(spelling) ?? t.BY_SPELLING.get(spelling) ?? t.Name;
  }
}

function number(token: t.Token, asInPython = false): t.Token {
  const problem = badNumber(token, asInPython);
  return problem ? invalid(token, () => problem) : t.retag(token, t.NumberLiteral);
}

/** Puts what the lexer skipped back among the tokens. */
function withStrays(tokens: t.Token[], errors: ILexingError[], text: string): t.Token[] {
  const strays = errors.map(({ offset, length }) =>
    t.makeToken(t.Invalid, text.slice(offset, offset + length), offset),
  );
  return tokens.concat(strays).sort((a, b) => a.startOffset - b.startOffset);
}

/** `⁺¹⁰` becomes `^`, `+` and `10`. The caret is not in the text, so it has no width. */
function expandSuperscripts({ image, startOffset }: t.Token, tokens: t.Token[]): void {
  tokens.push(t.makeToken(t.Caret, '', startOffset));
  for (const { 0: part, index } of image.matchAll(/[\u207a\u207b\u1d40]|[^\u207a\u207b\u1d40]+/g)) {
    const token = t.makeToken(part === 'ᵀ' ? t.Name : t.OverlayOperator, part, startOffset + index);
    tokens.push('⁺⁻ᵀ'.includes(part) ? token : number(token));
  }
}
