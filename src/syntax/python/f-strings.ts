/** An f-string expands into calls of `str.format`. */
import type * as ast from '../ast.js';
import { parseFailure } from '../problem.js';
import type { LiteralRule, RuleContext } from '../rules.js';
import type { Span } from '../source.js';
import { endOfString, unescape } from '../strings.js';
import { F_PREFIX, FStringScanner, MalformedFString, type Field, type Part } from './f-string-scanner.js';
import { pythonUnescape } from './literals.js';

/** A template for `str.format`, with its arguments. */
interface Piece {
  readonly template: string;
  readonly args: readonly ast.Expression[];
}

export const F_STRING: LiteralRule = { firstCharacters: 'fFrR', match, expand };

/** A malformed one is taken as far as a plain string would go, so that `expand` can say what is wrong. */
function match(text: string, offset: number): string | undefined {
  F_PREFIX.lastIndex = offset;
  if (!F_PREFIX.test(text)) return undefined;
  const quote = F_PREFIX.lastIndex;
  try {
    const scanner = new FStringScanner(text, quote);
    scanner.scan();
    return text.slice(offset, scanner.at);
  } catch (error) {
    if (!(error instanceof MalformedFString)) throw error;
    const end = endOfString(text, quote);
    return end === undefined ? undefined : text.slice(offset, end);
  }
}

function expand(text: string, span: Span, context: RuleContext): ast.Expression {
  try {
    return new Expansion(text, span, context).whole(new FStringScanner(text, text.search(/["']/)).scan());
  } catch (error) {
    if (!(error instanceof MalformedFString)) throw error;
    const start = span.start + error.offset;
    throw parseFailure({ start, end: start }, error.message);
  }
}

class Expansion {
  private readonly isRaw: boolean;

  constructor(
    private readonly text: string,
    private readonly span: Span,
    private readonly context: RuleContext,
  ) {
    this.isRaw = /^f?r/i.test(text);
  }

  /** Each field gets a call of its own, so that it is formatted before the next one is evaluated. */
  whole(parts: readonly Part[]): ast.Expression {
    const pieces = parts.map((part) => ('expression' in part ? this.field(part) : this.outerText(part)));
    const calls = [this.format(joined(pieces.slice(0, 3)))];
    for (let at = 3; at < pieces.length; at += 2) calls.push(this.format(joined(pieces.slice(at, at + 2))));
    return calls.length === 1
      ? calls[0]
      : this.call('', 'join', [{ kind: 'List', span: this.span, items: calls }]);
  }

  private outerText(part: Span): Piece {
    return { template: doubled(this.literal(part)), args: [] };
  }

  /** A doubled brace is one brace, but two that escapes spell are two. */
  private literal({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\{\{|\}\}|[^{}]+/g, (written, offset: number) => {
      if (written === '{{' || written === '}}') return written[0];
      if (this.isRaw) return written;
      const origin = this.span.start + start + offset;
      return this.context.dialect.has('literals') ? pythonUnescape(written, origin) : unescape(written);
    });
  }

  private field({ expression, label = '', conversion, spec }: Field): Piece {
    const origin = this.span.start;
    const value = this.context.parseEmbedded({
      start: origin + expression.start,
      end: origin + expression.end,
    });
    const shownAs = conversion ?? (label && !spec ? 'r' : '');
    const { template, args } = joined((spec ?? []).map((part) => this.specPart(part)));
    return {
      template: `${doubled(label)}{${shownAs && `!${shownAs}`}${spec ? ':' : ''}${template}}`,
      args: [value, ...args],
    };
  }

  /** A template's spec can hold neither a brace nor a field that has fields, so those become arguments. */
  private specPart(part: Part): Piece {
    if ('expression' in part) {
      const piece = this.field(part);
      return piece.args.length === 1 && !part.label ? piece : { template: '{}', args: [this.format(piece)] };
    }
    const template = this.literal(part);
    return /[{}]/.test(template) ? { template: '{}', args: [this.string(template)] } : { template, args: [] };
  }

  private format({ template, args }: Piece): ast.Call {
    return this.call(template, 'format', args);
  }

  private call(text: string, name: string, args: readonly ast.Expression[]): ast.Call {
    const { span } = this;
    return { kind: 'Call', span, callee: { kind: 'Attribute', span, object: this.string(text), name }, args };
  }

  private string(value: string): ast.StringLiteral {
    return { kind: 'String', span: this.span, value };
  }
}

function joined(pieces: readonly Piece[]): Piece {
  return {
    template: pieces.map(({ template }) => template).join(''),
    args: pieces.flatMap(({ args }) => args),
  };
}

function doubled(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}
