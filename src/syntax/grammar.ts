import { Tokenizer } from './lexer.js';
import { STANDARD_RULES } from './operators.js';
import type { InfixRule, Rules } from './rules.js';
import { StatementParser } from './statement-parser.js';
import { BY_SPELLING, Reserved } from './tokens.js';

export interface GrammarOptions {
  /** Has Chevrotain check its own definitions, which is too slow for every start. */
  readonly validate?: boolean;
}

/** Standard EML and the syntax of some extensions, reusable across modules. It builds nothing until it is used. */
export class Grammar {
  private readonly infixByFirstWord = new Map<string, InfixRule[]>();
  private readonly idleParsers: StatementParser[] = [];
  private builtTokenizer: Tokenizer | undefined;

  /** The rules must not clash: `loadExtensions` checks that. */
  constructor(
    readonly rules: Rules = STANDARD_RULES,
    private readonly options: GrammarOptions = {},
  ) {
    for (const rule of rules.infix.toSorted((a, b) => b.spelling.length - a.spelling.length)) {
      const [first] = rule.spelling;
      this.infixByFirstWord.set(first, [...(this.infixByFirstWord.get(first) ?? []), rule]);
    }
  }

  /** The longest comes first. */
  infixStartingWith(word: string): readonly InfixRule[] | undefined {
    return this.infixByFirstWord.get(word);
  }

  get tokenizer(): Tokenizer {
    const { validate = false } = this.options;
    return (this.builtTokenizer ??= new Tokenizer(this.addedSpellings(), this.rules.literals, validate));
  }

  /** Lends a parser. There can be several, as a literal may hold an expression to parse in the middle of a parse. */
  withParser<Result>(use: (parser: StatementParser) => Result): Result {
    const parser = this.idleParsers.pop() ?? new StatementParser(this.options.validate ?? false);
    try {
      return use(parser);
    } finally {
      this.idleParsers.push(parser);
    }
  }

  private addedSpellings(): string[] {
    const { infix, prefix, statements } = this.rules;
    const all = [...infix.flatMap((rule) => rule.spelling), ...prefix.keys(), ...statements.keys()];
    return [...new Set(all)].filter((spelling) => (BY_SPELLING.get(spelling) ?? Reserved) === Reserved);
  }
}

export const STANDARD_GRAMMAR = new Grammar();
