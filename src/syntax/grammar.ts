import { Tokenizer } from './lexer.js';
import { STANDARD_RULES } from './operators.js';
import type { InfixRule, Rules } from './rules.js';
import { isStandard } from './tokens.js';

/** Standard EML and the syntax of some extensions, reusable across modules. */
export class Grammar {
  private readonly infixByFirstWord = new Map<string, InfixRule[]>();
  private builtTokenizer: Tokenizer | undefined;

  /** The rules must not clash: `loadExtensions` checks that. */
  constructor(readonly rules: Rules) {
    for (const rule of rules.infix.toSorted((a, b) => b.spelling.length - a.spelling.length)) {
      const [first] = rule.spelling;
      this.infixByFirstWord.set(first, [...(this.infixByFirstWord.get(first) ?? []), rule]);
    }
  }

  /** The longest comes first. */
  infixStartingWith(word: string): readonly InfixRule[] | undefined {
    return this.infixByFirstWord.get(word);
  }

  /** @internal The published types leave this out, since they cannot refer to Chevrotain's. */
  get tokenizer(): Tokenizer {
    return (this.builtTokenizer ??= new Tokenizer(this.addedSpellings(), this.rules.literals));
  }

  private addedSpellings(): string[] {
    const { infix, prefix, statements } = this.rules;
    const all = [...infix.flatMap((rule) => rule.spelling), ...prefix.keys(), ...statements.keys()];
    return all.filter((spelling) => !isStandard(spelling));
  }
}

export const STANDARD_GRAMMAR = new Grammar(STANDARD_RULES);
