/** String literals, with their escapes and fields. */
import type { Span } from '../../../syntax/source.js';
import type { Expression, Text, TextPart } from '../tree.js';
import type { Reader } from './reader.js';
import { childOf, invalid, spanOf, type Syntax } from './syntax.js';

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|N\{[^}]*\}|[^{}])/;
const HIGH_SURROGATE = /\\(?:u|U0000)d[89ab]/i;
const LOW_SURROGATES = 0xdc00 >> 10;
const FIELD_MARKS = ['{', '}', 'FormatSelfDoc', 'FormatConversion', 'FormatSpec'];

type ReadItems = (nodes: readonly Syntax[]) => Expression;

/** Adjacent literals on one line become one. Those on later lines are added on, so that the lines stay. */
export function readStrings(reader: Reader, node: Syntax, read: ReadItems, keepsLines = true): Expression {
  const pieces = node.type === 'ContinuedString' ? node.children : [node];
  const lines: Text[] = [];
  for (const piece of pieces) {
    const next = new Literal(reader, piece, read).text();
    const last = lines.at(-1);
    if (last && last.isBytes !== next.isBytes) invalid(piece, 'cannot mix bytes and nonbytes literals');
    if (!last || (keepsLines && reader.source.lineAt(last.span.end) < reader.source.lineAt(next.span.start)))
      lines.push(next);
    else
      lines[lines.length - 1] = {
        ...last,
        span: spanOf([last, next]),
        parts: [...last.parts, ...next.parts],
      };
  }
  const texts: Expression[] = lines;
  return texts.reduce((left, right) => ({
    kind: 'Binary',
    span: spanOf([left, right]),
    operator: '+',
    left,
    right,
  }));
}

class Literal {
  private readonly prefix: string;
  private readonly quote: string;

  constructor(
    private readonly reader: Reader,
    private readonly node: Syntax,
    private readonly read: ReadItems,
  ) {
    const [, prefix, quote] = /^(\w*)("""|'''|"|')/.exec(reader.text(node)) ?? invalid(node);
    this.prefix = prefix.toLowerCase();
    this.quote = quote;
  }

  text(): Text {
    const { node, prefix, quote } = this;
    const start = node.span.start + prefix.length + quote.length;
    const end = node.span.end - quote.length;
    const written = this.reader.source.text.slice(start, node.span.end);
    // Lezer lets the end of a line close a string.
    if (!written.replace(/\\[^]/g, '').endsWith(quote)) invalid(node, 'unterminated string literal');
    const isBytes = prefix.includes('b');
    if (isBytes && /[^\0-\x7f]/.test(written))
      invalid(node, 'bytes can only contain ASCII literal characters');
    return {
      kind: 'Text',
      span: node.span,
      parts: this.parts(node, start, end),
      isBytes,
      isLong: quote.length > 1,
    };
  }

  private parts(parent: Syntax, start: number, end: number): TextPart[] {
    const parts: TextPart[] = [];
    for (const field of parent.children.filter(({ type }) => type === 'FormatReplacement')) {
      parts.push(this.decode({ start, end: field.span.start }), ...this.field(field));
      start = field.span.end;
    }
    return [...parts, this.decode({ start, end })].filter((part) => part !== '');
  }

  /** `{x=}` is its own text and then a field. */
  private field(node: Syntax): TextPart[] {
    const value = this.read(node.children.filter(({ type }) => !FIELD_MARKS.includes(type)));
    const [shown, conversion, spec] = FIELD_MARKS.slice(2).map((type) => childOf(node, type));
    const field: TextPart = {
      kind: 'Field',
      span: node.span,
      value,
      conversion: conversion ? this.reader.text(conversion)[1] : shown && !spec ? 'r' : undefined,
      spec: spec && this.parts(spec, spec.span.start + 1, node.span.end - 1),
    };
    const end = (conversion ?? spec)?.span.start ?? node.span.end - 1;
    return shown ? [this.reader.source.text.slice(node.span.start + 1, end), field] : [field];
  }

  private decode(span: Span): string {
    const marks = [
      !this.prefix.includes('r') && ESCAPE.source,
      this.prefix.includes('f') && '\\{\\{|\\}\\}?',
    ];
    const pattern = marks.filter(Boolean).join('|');
    const text = this.reader.text({ span });
    if (this.quote.length === 1 && text.replace(/\\[^]/g, '').includes('\n'))
      invalid(this.node, 'unterminated string literal');
    if (!pattern) return text;
    return text.replace(new RegExp(pattern, 'g'), (mark, offset: number) => {
      const place = { span: { start: span.start + offset, end: span.start + offset + mark.length } };
      if (mark === '}') invalid(place, "f-string: single '}' is not allowed");
      return mark[0] === '\\' ? this.escape(mark, place) : mark[0];
    });
  }

  private escape(mark: string, place: { span: Span }): string {
    const letter = mark[1];
    const isBytes = this.prefix.includes('b');
    if (/[0-7]/.test(letter))
      return String.fromCharCode(parseInt(mark.slice(1), 8) & (isBytes ? 0xff : 0x1ff));
    if (isBytes && 'uUN'.includes(letter)) return mark;
    if (letter === 'N') this.reader.refuse(place, "EML has no '\\N' escape; write the character itself");
    if (!'xuU'.includes(letter)) return SIMPLE_ESCAPES[letter] ?? mark;
    const code = parseInt(mark.slice(2), 16);
    if (!(code <= 0x10ffff)) invalid(place, `invalid '\\${letter}' escape`);
    // eml-ts would take the two halves of a pair for one character, where Python keeps two.
    if (code >> 10 === LOW_SURROGATES && HIGH_SURROGATE.test(this.reader.source.text))
      this.reader.refuse(place, 'a surrogate pair is not supported; write the character itself');
    return String.fromCodePoint(code);
  }
}
