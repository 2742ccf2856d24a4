/** Where spaces go between tokens. It reads tokens and not nodes, so an extension's spelling needs no rule. */
import type * as ast from '../../syntax/ast.js';
import { closes, opens } from '../../syntax/brackets.js';
import { plain } from '../../syntax/display-forms.js';
import type { Grammar } from '../../syntax/grammar.js';
import { isWord } from '../../syntax/lexer.js';
import * as t from '../../syntax/tokens.js';
import { walk } from '../../syntax/walk.js';

/** What a token asks of its neighbours. Two tokens get a space between them unless either refuses it. */
interface Role {
  readonly spaceBefore: boolean;
  readonly spaceAfter: boolean;
  /** Whether an operand may end with it, so that a `(` after it calls and a `-` subtracts. */
  readonly endsOperand: boolean;
}

const OPERAND: Role = { spaceBefore: true, spaceAfter: true, endsOperand: true };
const CLOSER: Role = { spaceBefore: false, spaceAfter: true, endsOperand: true };
const INFIX: Role = { spaceBefore: true, spaceAfter: true, endsOperand: false };
const PREFIX: Role = { spaceBefore: true, spaceAfter: false, endsOperand: false };
const SEPARATOR: Role = { spaceBefore: false, spaceAfter: true, endsOperand: false };
const TIGHT: Role = { spaceBefore: false, spaceAfter: false, endsOperand: false };

const OPERANDS = [t.NumberLiteral, t.StringLiteral, t.ExtensionLiteral, t.Constant, t.Sum, t.Matrix];

/** A bracket, or the statement outside any. */
interface Level {
  readonly opener: string;
  /** The role of the `:` that each `?` and `lambda` is waiting for, innermost last. */
  readonly claims: Role[];
}

/** The tokens of this statement that get a space before them. */
export function spacedTokens(
  tokens: readonly t.Token[],
  comparisons: ReadonlySet<number>,
  grammar: Grammar,
): Set<t.Token> {
  const reader = new RoleReader(tokens, comparisons, grammar);
  const spaced = new Set<t.Token>();
  let previous = TIGHT;
  tokens.forEach((token, index) => {
    const role = reader.roleAt(index, previous.endsOperand);
    if (previous.spaceAfter && role.spaceBefore) spaced.add(token);
    previous = role;
  });
  return spaced;
}

/** The offsets at which a comparison starts. Only the tree knows whether `f(x=1)` holds one. */
export function comparisonStarts(program: ast.Program): Set<number> {
  const starts = new Set<number>();
  walk(program, ({ kind, span }) => {
    if (kind === 'Comparison') starts.add(span.start);
  });
  return starts;
}

class RoleReader {
  private readonly levels: Level[] = [{ opener: '', claims: [] }];

  constructor(
    private readonly tokens: readonly t.Token[],
    private readonly comparisons: ReadonlySet<number>,
    private readonly grammar: Grammar,
  ) {}

  /** Must be asked of each token in turn. */
  roleAt(index: number, followsOperand: boolean): Role {
    const { tokenType, image } = this.tokens[index];
    if (opens(tokenType)) {
      this.levels.push({ opener: image, claims: [] });
      return followsOperand && image !== '{' ? TIGHT : PREFIX;
    }
    if (closes(tokenType)) {
      this.levels.pop();
      return CLOSER;
    }
    if (OPERANDS.includes(tokenType)) return OPERAND;
    if (tokenType === t.Name) return followsOperand || this.isAddedWord(index) ? INFIX : OPERAND;
    return this.roleOfSymbol(index, followsOperand);
  }

  private roleOfSymbol(index: number, followsOperand: boolean): Role {
    const { opener, claims } = this.levels[this.levels.length - 1];
    switch (this.spelling(index)) {
      case ',':
        return SEPARATOR;
      case '.':
        return TIGHT;
      case '^':
        return this.isOutput(index) ? PREFIX : TIGHT;
      case '?':
        claims.push(INFIX);
        return INFIX;
      case 'lambda':
        claims.push(SEPARATOR);
        return INFIX;
      case ':':
        if (claims.length > 0 || opener !== '[') return claims.pop() ?? SEPARATOR;
        return this.spelling(index - 1) === ',' ? PREFIX : TIGHT;
      case '=':
        return this.namesArgument(index - 1) ? TIGHT : INFIX;
      default:
        return followsOperand || isWord(this.tokens[index].image) ? INFIX : PREFIX;
    }
  }

  /** An extension's words are lexed as names. One such as `xor` shows by following an operand, and these do not. */
  private isAddedWord(index: number): boolean {
    const { statements, prefix } = this.grammar.rules;
    const word = this.spelling(index);
    return (index === 0 && statements.has(word)) || (prefix.has(word) && this.spelling(index - 1) !== '.');
  }

  /** A raised `⁰` stays on its operand. */
  private isOutput(caret: number): boolean {
    return this.tokens[caret].image !== '' && this.spelling(caret + 1) === '0';
  }

  /** Whether this is the name of a keyword argument, or of a parameter with a default. */
  private namesArgument(index: number): boolean {
    const { tokenType, startOffset } = this.tokens[index];
    const startsItem = ['(', ',', 'lambda'].includes(this.spelling(index - 1));
    return tokenType === t.Name && startsItem && !this.comparisons.has(startOffset);
  }

  private spelling(index: number): string {
    const token = this.tokens[index] as t.Token | undefined;
    return token?.tokenType === t.Caret ? '^' : plain(token?.image ?? '');
  }
}
