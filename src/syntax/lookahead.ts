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

  override buildLookaheadForAlternation({
    rule,
    prodOccurrence,
  }: AlternationOptions): () => number | undefined {
    let table: number[] | undefined;
    return function (this: TokenStream) {
      table ??= tabulate(partsOf(find(rule, Alternation, prodOccurrence) as IProduction));
      return table[this.LA(1).tokenTypeIdx];
    };
  }

  override buildLookaheadForOptional({ rule, prodType, prodOccurrence }: OptionalOptions): () => boolean {
    let table: number[] | undefined;
    return function (this: TokenStream) {
      table ??= tabulate([
        find(rule, prodType === 'Option' ? Option : Repetition, prodOccurrence) as IProduction,
      ]);
      return table[this.LA(1).tokenTypeIdx] === 0;
    };
  }
}

/** Every production but a `Terminal` has a definition. That of a `NonTerminal` is its rule's. */
function partsOf(production: IProduction): readonly IProduction[] {
  return 'definition' in production ? (production.definition as IProduction[]) : [];
}

type Decision = typeof Alternation | typeof Option | typeof Repetition;

function find(within: IProduction, kind: Decision, occurrence: number): IProduction | undefined {
  for (const part of partsOf(within)) {
    if (part instanceof kind && part.idx === occurrence) return part;
    const inner = part instanceof NonTerminal ? undefined : find(part, kind, occurrence);
    if (inner) return inner;
  }
  return undefined;
}

/** From a token type's index to the first alternative that can start with it. */
function tabulate(alternatives: readonly IProduction[]): number[] {
  const table: number[] = [];
  alternatives.forEach((alternative, choice) => {
    forEachFirstToken(alternative, (index) => (table[index] ??= choice));
  });
  return table;
}

/** Returns whether the production can be empty. */
function forEachFirstToken(production: IProduction, add: (index: number) => void): boolean {
  if (production instanceof Terminal) {
    const { tokenTypeIdx, categoryMatches = [] } = production.terminalType;
    [tokenTypeIdx as number, ...categoryMatches].forEach(add);
    return false;
  }
  const visit = (part: IProduction): boolean => forEachFirstToken(part, add);
  if (production instanceof Alternation) return partsOf(production).map(visit).includes(true);
  const canBeEmpty = partsOf(production).every(visit);
  return canBeEmpty || production instanceof Option || production instanceof Repetition;
}
