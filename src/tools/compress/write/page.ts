/** The lines of the result, with the source's comments and blank lines in their places. */
import type { Source, Span } from '../../../syntax/source.js';
import { HOT_COMMENT } from '../rewrite/projected.js';

export const INDENT = '    ';
/** A line break in brackets, which gets the margin after it as one in a string must not. Source cannot hold it. */
export const BREAK = '\0';
const MAX_BLANK_LINES = 2;

export interface Written {
  readonly text: string;
  /** For each line of the text, the part of the source that it came from. */
  readonly origins: readonly Span[];
}

export class Page {
  private readonly lines: string[] = [];
  private readonly origins: Span[] = [];
  /** Those not yet written, the first last. */
  private readonly comments: Span[];
  private margin = '';
  private lastLine = 0;

  constructor(
    private readonly source: Source,
    comments: readonly Span[],
  ) {
    const isAboutFile = (span: Span): boolean =>
      source.lineAt(span.start) <= 2 && /^#!|coding[:=]/.test(this.textOf(span));
    this.comments = comments.filter((span) => !isAboutFile(span)).reverse();
  }

  /** A line that stands for `span`. Comments that come before its end and have found no place go above it. */
  line(text: string, span: Span): void {
    this.flush(span.end);
    this.add(text, span);
    const next = this.comments.at(-1);
    if (!next || !/^[ \t;]*$/.test(this.source.text.slice(span.end, next.start))) return;
    this.lines[this.lines.length - 1] += `  ${this.textOf(next)}`;
    this.comments.pop();
  }

  blankLine(span: Span): void {
    this.flush(span.end);
    this.lines.push('');
    this.origins.push(span);
  }

  /** Writes a block, with the comments after it that are indented further than its heading. */
  indented(heading: Span, write: () => void): void {
    const outer = this.margin;
    this.margin += INDENT;
    write();
    this.flushInside(heading);
    this.margin = outer;
  }

  /** What to write between two places in brackets, if the source breaks the line there. */
  gap(from: number, to: number): string | undefined {
    if (!this.breaks(from, to)) return undefined;
    const line = this.source.lineAt(from);
    const comments = this.take(from, to).map(
      (span) => (this.source.lineAt(span.start) === line ? '  ' : BREAK) + this.textOf(span),
    );
    return comments.join('') + BREAK;
  }

  breaks(from: number, to: number): boolean {
    return from < to && this.source.lineAt(from) < this.source.lineAt(to);
  }

  finish(): Written {
    this.flush(Infinity);
    return { text: this.lines.map((line) => `${line}\n`).join(''), origins: this.origins };
  }

  private take(from: number, to: number): Span[] {
    const { comments } = this;
    let end = comments.length;
    while (end > 0 && comments[end - 1].start < from) end--;
    let start = end;
    while (start > 0 && comments[start - 1].start < to) start--;
    return comments.splice(start, end - start).reverse();
  }

  private flush(offset: number): void {
    for (const span of this.take(0, offset)) this.add(this.commentLine(span), span);
  }

  private flushInside(heading: Span): void {
    const { source } = this;
    const { column } = source.positionAt(heading.start);
    for (let next = this.comments.at(-1); next; next = this.comments.at(-1)) {
      const place = source.positionAt(next.start);
      const isNext = place.line - this.blankLinesAbove(place.line) === this.lastLine + 1;
      if (!isNext || place.column <= column || source.lineText(place.line).trimStart()[0] !== '#') return;
      this.flush(next.end);
    }
  }

  /** The projection writes `@hot` as a comment above the function. */
  private commentLine(span: Span): string {
    const text = this.textOf(span);
    if (text !== HOT_COMMENT) return text;
    return /^(?:\n *(?:#|@_eml).*)*\n *(?:async )?def /.test(this.source.text.slice(span.end))
      ? '@hot'
      : text;
  }

  private add(text: string, span: Span): void {
    const line = this.source.lineAt(span.start);
    const blanks = this.lines.length > 0 ? this.blankLinesBefore(line) : 0;
    const lines = ('\n'.repeat(blanks) + this.margin + text.replaceAll(BREAK, `\n${this.margin}`)).split(
      '\n',
    );
    for (const each of lines) {
      this.lines.push(each);
      this.origins.push(span);
    }
    this.lastLine = Math.max(this.lastLine, this.source.lineAt(span.end));
  }

  /** The longest run since the last line that was written, as what stood between may have been dropped. */
  private blankLinesBefore(line: number): number {
    let longest = 0;
    for (let each = line; each > this.lastLine + 1 && longest < MAX_BLANK_LINES; each--)
      longest = Math.max(longest, this.blankLinesAbove(each));
    return Math.min(longest, MAX_BLANK_LINES);
  }

  private blankLinesAbove(line: number): number {
    let count = 0;
    while (line - count > 1 && this.source.lineText(line - count - 1).trim() === '') count++;
    return count;
  }

  private textOf({ start, end }: Span): string {
    return this.source.text.slice(start, end).trimEnd();
  }
}
