/** Text to tokens, with a `Newline` for each line break. layout.ts then finds the lines and blocks. */
import { createToken, Lexer, type ILexingError, type TokenType } from 'chevrotain';
import { plain } from './display-forms.js';
import { badNumber, strayCharacters, unclosedString } from './lexical-problems.js';
import type { Problem } from './problem.js';
import type { LiteralRule } from './rules.js';
import type { Span } from './source.js';
import { endOfString } from './strings.js';
import * as t from './tokens.js';

/** An unclosed string takes the rest of the text. A scan, unlike a regular expression, needs no stack. */
function matchString(text: string, offset: number): [string] | null {
  if (text[offset] !== '"' && text[offset] !== "'") return null;
  return [text.slice(offset, endOfString(text, offset))];
}

const Space = createToken({ name: 'Space', pattern: /[ \t\f]+/, group: Lexer.SKIPPED });
const Comment = createToken({ name: 'Comment', pattern: /#[^\n]*/, group: Lexer.SKIPPED });
const LineBreak = createToken({ name: 'LineBreak', pattern: '\n' });
const Word = createToken({ name: 'Word', pattern: /[A-Za-z_][\w₀-₉]*/ });
/** Takes in any letters that follow, so that `0x1F` is one bad number and not two tokens. */
const Numeral = createToken({ name: 'Numeral', pattern: /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\w*/ });
const Quoted = createToken({
  name: 'Quoted',
  pattern: matchString,
  line_breaks: true,
  start_chars_hint: ['"', "'"],
});
const DisplaySymbol = createToken({ name: 'DisplaySymbol', pattern: /[⇒≥≤≠∈∧∨¬Σ]|[×−]=?|⟨M⟩/ });
const Superscripts = createToken({ name: 'Superscripts', pattern: /[⁰¹²³⁴-⁹⁺⁻ᵀ]+/ });

const WORD = /^[A-Za-z_]\w*$/;

export function isWord(spelling: string): boolean {
  return WORD.test(spelling);
}

function literalMatcher({ pattern }: LiteralRule, index: number): TokenType {
  const exec = (text: string, offset: number): [string] | null => {
    pattern.lastIndex = offset;
    const matched = pattern.exec(text)?.[0];
    return matched ? [matched] : null;
  };
  return createToken({ name: `Literal${index}`, pattern: exec, line_breaks: true });
}

export function invalid(token: t.Token, problem: Problem): t.Token {
  token.payload = problem;
  return t.retag(token, t.Invalid);
}

export class Tokenizer {
  private readonly lexer: Lexer;
  private readonly extensionWords: ReadonlySet<string>;
  private readonly extensionSymbols: ReadonlySet<TokenType>;
  private readonly literals: ReadonlyMap<TokenType, LiteralRule>;

  /** `spellings` are the words and symbols that extensions add. */
  constructor(spellings: readonly string[], literals: readonly LiteralRule[], validate: boolean) {
    const added = spellings.filter((spelling) => !isWord(spelling));
    this.extensionWords = new Set(spellings.filter(isWord));
    this.extensionSymbols = new Set(added.map((pattern) => createToken({ name: pattern, pattern })));
    this.literals = new Map(literals.map((rule, index) => [literalMatcher(rule, index), rule]));
    const longestFirst = [...this.extensionSymbols, ...t.SYMBOLS].sort(
      (a, b) => (b.PATTERN as string).length - (a.PATTERN as string).length,
    );
    const standard = [Space, Comment, LineBreak, Word, Numeral, Quoted, DisplaySymbol, Superscripts];
    this.lexer = new Lexer([...this.literals.keys(), ...standard, ...longestFirst], {
      positionTracking: 'onlyOffset',
      // Nothing tells which characters an extension's literal can start with.
      ensureOptimizations: literals.length === 0,
      skipValidations: !validate,
    });
  }

  /** The tokens of a stretch of the text. Whatever is not a token becomes an `Invalid` one. */
  tokenize(text: string, { start, end }: Span): t.Token[] {
    const stretch = text.slice(start, end);
    const { tokens, errors } = this.lexer.tokenize(stretch);
    const result: t.Token[] = [];
    for (const token of errors.length === 0 ? tokens : withStrays(tokens, errors, stretch)) {
      token.startOffset += start;
      if (token.tokenType === Superscripts) expandSuperscripts(token, result);
      else result.push(this.classify(token, result.at(-1), text));
    }
    return result;
  }

  private classify(token: t.Token, previous: t.Token | undefined, text: string): t.Token {
    const { tokenType, image } = token;
    switch (tokenType) {
      case Word:
      case DisplaySymbol:
        return t.retag(token, this.typeOf(plain(image), previous));
      case LineBreak:
        return t.retag(token, t.Newline);
      case Numeral: {
        const problem = badNumber(token);
        return problem ? invalid(token, problem) : t.retag(token, t.NumberLiteral);
      }
      case Quoted:
        if (endOfString(image, 0) === undefined) return invalid(token, unclosedString(token));
        return t.retag(token, t.StringLiteral);
      case t.Invalid:
        return invalid(token, strayCharacters(token, text));
      default:
        return this.classifyAdded(token);
    }
  }

  private typeOf(spelling: string, previous: t.Token | undefined): TokenType {
    const standard = t.BY_SPELLING.get(spelling);
    // An extension's keyword may still name an attribute.
    if (this.extensionWords.has(spelling) && previous?.tokenType !== t.Dot) return t.ExtensionWord;
    return standard ?? t.Name;
  }

  private classifyAdded(token: t.Token): t.Token {
    if (this.extensionSymbols.has(token.tokenType)) return t.retag(token, t.ExtensionWord);
    const rule = this.literals.get(token.tokenType);
    if (!rule) return token;
    token.payload = rule;
    return t.retag(token, t.ExtensionLiteral);
  }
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
  for (const { 0: part, index } of image.matchAll(/[⁺⁻ᵀ]|[^⁺⁻ᵀ]+/g)) {
    const type = part === 'ᵀ' ? t.Name : (t.BY_SPELLING.get(plain(part)) ?? t.NumberLiteral);
    const token = t.makeToken(type, part, startOffset + index);
    const problem = type === t.NumberLiteral && badNumber(token);
    tokens.push(problem ? invalid(token, problem) : token);
  }
}
