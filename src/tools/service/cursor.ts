/** What has been typed before a place. It reads tokens, as the statement there may not parse yet. */
import type * as ast from '../../syntax/ast.js';
import { closes, opens } from '../../syntax/brackets.js';
import { plain } from '../../syntax/display-forms.js';
import { blocksOf } from '../../syntax/forms.js';
import * as t from '../../syntax/tokens.js';
import type { Meaning } from '../analysis/meaning.js';
import { sampleOf } from '../analysis/natives.js';
import type { Document } from './document.js';
import { variablesAt } from './scopes.js';
import type { View } from './view.js';

/** A longer chain of attributes and calls is not followed. */
const MAX_CHAIN = 50;

export class Cursor {
  /** Those of the statement, up to the place. */
  readonly tokens: readonly t.Token[];
  /** Whether the place is in a comment, or in the text of a string. */
  readonly isInText: boolean;
  private visible: Map<string, ast.Name> | undefined;

  constructor(
    readonly view: View,
    readonly document: Document,
    readonly offset: number,
  ) {
    const start = document.standInAt(offset)?.start ?? statementStart(document, offset);
    const tokens = this.tokenize(start);
    const field = this.openField(tokens);
    this.tokens = field === undefined ? tokens : this.tokenize(field);
    const last = this.tokens.at(-1);
    const rest = document.textOf({ start: last ? t.endOf(last) : start, end: offset });
    this.isInText = /#[^\n]*$/.test(rest) || (last !== undefined && isOpenString(last));
  }

  get variables(): ReadonlyMap<string, ast.Name> {
    const { document, offset } = this;
    const last = this.tokens.at(-1);
    const place = document.standInAt(offset)?.start ?? (last ? t.endOf(last) : offset);
    return (this.visible ??= variablesAt(document.module, place));
  }

  /** `''` outside the tokens. */
  spelling(index: number): string {
    return plain(this.tokens[index]?.image ?? '');
  }

  /** The meaning of the operand whose last token has this index. */
  meaningEndingAt(index: number, chainLeft = MAX_CHAIN): Meaning | undefined {
    if (index < 0 || chainLeft === 0) return undefined;
    const { likely } = this.view;
    const { tokenType, image } = this.tokens[index];
    if (tokenType === t.StringLiteral || /^\w*["']/.test(image))
      return sampleOf(/^r?b/i.test(image) ? 'bytes' : 'str');
    if (tokenType === t.Name) {
      if (this.spelling(index - 1) !== '.') return this.meaningOfName(plain(image));
      return likely.members.of(this.meaningEndingAt(index - 2, chainLeft - 1), plain(image));
    }
    if (!closes(tokenType)) return undefined;
    const opener = this.openerBefore(index);
    if (!this.endsOperand(opener - 1)) return image === ']' ? sampleOf('list') : undefined;
    if (image !== ')') return undefined;
    if (this.spelling(opener - 1) === 'super')
      return likely.superAt(this.document.module, this.tokens[0].startOffset);
    return likely.resultOf(this.meaningEndingAt(opener - 1, chainLeft - 1));
  }

  meaningOfName(name: string): Meaning | undefined {
    const { module } = this.document;
    const variable = this.variables.get(name);
    return variable
      ? this.view.likely.ofVariable(module, variable)
      : this.view.likely.ofBuiltin(module, name);
  }

  /** The index of the innermost bracket that is open before this token, or -1. */
  openerBefore(index: number): number {
    let depth = 0;
    return this.tokens.slice(0, index).findLastIndex(({ tokenType }) => {
      if (closes(tokenType)) depth++;
      return opens(tokenType) && depth-- === 0;
    });
  }

  endsOperand(index: number): boolean {
    const type = this.tokens[index]?.tokenType;
    return type === t.Name || type === t.StringLiteral || closes(type);
  }

  private tokenize(start: number): t.Token[] {
    const { grammar, source } = this.document;
    const tokens = grammar.tokenizer.tokenize(source.text, { start, end: this.offset });
    return tokens.filter(({ tokenType }) => tokenType !== t.Newline);
  }

  /** Where the expression starts, if the place is in a field of an f-string. */
  private openField(tokens: readonly t.Token[]): number | undefined {
    const last = tokens.at(-1);
    if (!last || !isOpenString(last)) return undefined;
    const before = this.document.textOf({ start: Math.max(0, last.startOffset - 2), end: last.startOffset });
    const isFormatted = /^r?fr?["']/i.test(last.image) || /(?:^|\W|r)fr?$/i.test(before);
    const field = /\{[^{}]*$/.exec(last.image.replaceAll('{{', '  '));
    return isFormatted && field ? last.startOffset + field.index + 1 : undefined;
  }
}

function isOpenString({ tokenType, image }: t.Token): boolean {
  return tokenType === t.Invalid && /^\w*["']/.test(image);
}

/** The innermost statement that starts before the place and reaches its line. */
export function statementAt(document: Document, offset: number): ast.Statement | undefined {
  const lineStart = document.lineAround(offset).start;
  const find = (block: ast.Block): ast.Statement | undefined => {
    const found = block.findLast(({ span }) => span.start <= offset && span.end >= lineStart);
    return found && (find(blocksOf(found).flat()) ?? found);
  };
  return find(document.module.resolved.program.body);
}

/** Of a statement with blocks, only the line matters, unless its header runs over several. */
function statementStart(document: Document, offset: number): number {
  const statement = statementAt(document, offset);
  const firstInside = statement && blocksOf(statement).flat().at(0);
  const isInHeader = statement && (!firstInside || offset < firstInside.span.start);
  return isInHeader ? statement.span.start : document.lineAround(offset).start;
}
