import { isName, Tokenizer } from './lexer.js';
import { STANDARD_RULES } from './operators.js';
import type { InfixRule, Rules } from './rules.js';
import { isStandard } from './tokens.js';

/** Standard EML and the syntax of some extensions, reusable across modules. */
export class Grammar {
  /** The keywords and operators that are words, and can still be names. The lexer takes them for names. */
  readonly softWords: ReadonlySet<string>;
  private readonly infixByFirstWord = new Map<string, InfixRule[]>();
  private readonly added: readonly string[];
  private builtTokenizer: Tokenizer | undefined;

  /** The rules must not clash: `loadExtensions` checks that. */
  constructor(readonly rules: Rules) {
    const { infix, prefix, statements, expressions, symbols } = rules;
    for (const rule of infix.toSorted((a, b) => b.spelling.length - a.spelling.length)) {
      const [first] = rule.spelling;
      this.infixByFirstWord.set(first, [...(this.infixByFirstWord.get(first) ?? []), rule]);
    }
    const leading = [...prefix.keys(), ...statements.keys(), ...expressions.keys()];
    const added = [...infix.flatMap((rule) => rule.spelling), ...leading, ...symbols];
    this.softWords = new Set(added.filter(isName));
    this.added = added.filter((spelling) => !isStandard(spelling) && !isName(spelling));
  }

  /** The longest comes first. */
  infixStartingWith(word: string): readonly InfixRule[] | undefined {
    return this.infixByFirstWord.get(word);
  }

  /** @internal The published types leave this out, since they cannot refer to Chevrotain's. */
  get tokenizer(): Tokenizer {
    return (this.builtTokenizer ??= new Tokenizer(this.added, this.rules));
  }
}

export const STANDARD_GRAMMAR = new Grammar(STANDARD_RULES);
