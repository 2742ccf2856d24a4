/**
 * Chevrotain's own lookahead is general LL(k), and computes every decision before the first parse, which takes
 * longer than most programs do. This grammar is LL(1), so a table of first tokens decides, and each table is
 * made when its decision is first met.
 */
import {
  Alternation,
  LLkLookaheadStrategy,
  NonTerminal,
  Option,
  Repetition,
  Terminal,
  type ILookaheadStrategy,
  type IProduction,
  type IToken,
} from 'chevrotain';

interface Sequence {
  readonly definition: readonly IProduction[];
}

interface TokenStream {
  LA(distance: number): IToken;
}

type AlternationOptions = Parameters<ILookaheadStrategy['buildLookaheadForAlternation']>[0];
type OptionalOptions = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];

/** It serves `OPTION`, `MANY`, and an `OR` with no gates. The validations are inherited. */
export class FirstTokenLookahead extends LLkLookaheadStrategy {
  constructor() {
    super({ maxLookahead: 1 });
  }

  override buildLookaheadForAlternation({ rule, prodOccurrence }: AlternationOptions): () => number | undefined {
    let table: number[] | undefined;
    return function (this: TokenStream) {
      table ??= tabulate(find(rule, Alternation, prodOccurrence)?.definition as Sequence[]);
      return table[this.LA(1).tokenTypeIdx];
    };
  }

  override buildLookaheadForOptional({ rule, prodType, prodOccurrence }: OptionalOptions): () => boolean {
    let table: number[] | undefined;
    return function (this: TokenStream) {
      table ??= tabulate([find(rule, prodType === 'Option' ? Option : Repetition, prodOccurrence) as Sequence]);
      return table[this.LA(1).tokenTypeIdx] === 0;
    };
  }
}

type Decision = typeof Alternation | typeof Option | typeof Repetition;

function find({ definition }: Sequence, kind: Decision, occurrence: number): Sequence | undefined {
  for (const production of definition) {
    if (production instanceof Terminal || production instanceof NonTerminal) continue;
    if (production instanceof kind && production.idx === occurrence) return production;
    const inner = find(production as IProduction & Sequence, kind, occurrence);
    if (inner) return inner;
  }
  return undefined;
}

/** From a token type's index to the first alternative that can start with it. */
function tabulate(alternatives: readonly Sequence[]): number[] {
  const table: number[] = [];
  alternatives.forEach((alternative, choice) => {
    forEachFirstToken(alternative, (index) => (table[index] ??= choice));
  });
  return table;
}

/** Returns whether the sequence can be empty. */
function forEachFirstToken({ definition }: Sequence, add: (index: number) => void): boolean {
  return definition.every((production) => {
    if (production instanceof Terminal) {
      const { tokenTypeIdx, categoryMatches = [] } = production.terminalType;
      [tokenTypeIdx as number, ...categoryMatches].forEach(add);
      return false;
    }
    if (production instanceof Alternation) {
      return production.definition.map((each) => forEachFirstToken(each as Sequence, add)).includes(true);
    }
    const canBeEmpty = forEachFirstToken(production as IProduction & Sequence, add);
    return canBeEmpty || production instanceof Option || production instanceof Repetition;
  });
}
