/** Fills lines with chunks. Widths are in code points. */
import { typeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import { sliceStr } from '../../runtime/values/str.js';
import { countCodePoints, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { endOfRun, startOfRun } from '../../library/text/split.js';

export interface Layout {
  readonly width: number;
  /** A float serves as a width until a word has to be cut at it. */
  readonly isWidthFloat: boolean;
  readonly indents: readonly [first: string, later: string];
  readonly breaksLongWords: boolean;
  readonly breaksOnHyphens: boolean;
  readonly dropsSpace: boolean;
  readonly maxLines: number;
  readonly placeholder: string;
}

export function isBlank(text: string): boolean {
  return endOfRun(text, 0, true) === text.length;
}

export function withoutLeadingSpace(text: string): string {
  return text.slice(endOfRun(text, 0, true));
}

export class LineFiller {
  private readonly lines: string[] = [];
  /** The last is the next. */
  private readonly waiting: Str[];
  /** How much of the next chunk is on earlier lines. */
  private cut = 0;
  private line: Str[] = [];
  private length = 0;

  constructor(
    private readonly thread: Thread,
    private readonly layout: Layout,
    chunks: readonly string[],
  ) {
    this.waiting = chunks.map(makeStr).reverse();
  }

  fill(): string[] {
    const { lines, waiting, layout } = this;
    while (waiting.length > 0) {
      const indent = layout.indents[Math.min(lines.length, 1)];
      const room = layout.width - countCodePoints(indent);
      this.thread.step();
      this.fillLine(room);
      if (this.line.length === 0) continue;
      const isLast = waiting.length === 0 || (waiting.length === 1 && this.isSpaceNext());
      if (lines.length + 1 >= layout.maxLines && !(isLast && this.length <= room))
        return this.truncate(indent, room);
      this.addLine(indent, '');
    }
    return lines;
  }

  private get next(): Str {
    return this.waiting[this.waiting.length - 1];
  }

  private get nextLength(): number {
    return this.next.length - this.cut;
  }

  private peek(length: number): Str {
    return sliceStr(this.thread, this.next, this.cut, this.cut + Math.min(length, this.nextLength));
  }

  private isSpaceNext(): boolean {
    return this.layout.dropsSpace && isBlank(textOf(this.peek(1))) && isBlank(textOf(this.peek(Infinity)));
  }

  private advance(): Str {
    const chunk = this.peek(Infinity);
    this.thread.step();
    this.waiting.pop();
    this.cut = 0;
    return chunk;
  }

  private add(chunk: Str): void {
    this.line.push(chunk);
    this.length += chunk.length;
  }

  private endsInSpace(): boolean {
    return this.line.length > 0 && isBlank(textOf(this.line[this.line.length - 1]));
  }

  private dropLast(): void {
    this.length -= (this.line.pop() as Str).length;
  }

  private fillLine(room: number): void {
    const { waiting, layout } = this;
    this.line = [];
    this.length = 0;
    if (this.lines.length > 0 && this.isSpaceNext()) this.advance();
    while (waiting.length > 0 && this.length + this.nextLength <= room) this.add(this.advance());
    if (waiting.length > 0 && this.nextLength > room) {
      if (layout.breaksLongWords) this.cutWord(room);
      else if (this.line.length === 0) this.add(this.advance());
    }
    if (layout.dropsSpace && this.endsInSpace()) this.dropLast();
  }

  /** Takes what fits of a word that is longer than a line, and at least one character for an empty line. */
  private cutWord(room: number): void {
    const space = room < 1 ? 1 : room - this.length;
    if (space <= 0) return;
    if (this.layout.isWidthFloat && room >= 1)
      throw typeError('slice indices must be integers or None or have an __index__ method');
    let piece = this.peek(space);
    const toHyphen = textOf(piece).slice(0, textOf(piece).lastIndexOf('-') + 1);
    if (this.layout.breaksOnHyphens && /[^-]/.test(toHyphen)) piece = makeStr(toHyphen);
    this.add(piece);
    this.cut += piece.length;
  }

  private addLine(indent: string, ending: string): string[] {
    this.thread.reserveText(indent.length + this.length);
    this.thread.growTo(this.lines.push(indent + this.line.map(textOf).join('') + ending));
    return this.lines;
  }

  /** Puts the placeholder after the last word that leaves room for it. */
  private truncate(indent: string, room: number): string[] {
    const { lines } = this;
    const { placeholder, width } = this.layout;
    const needed = countCodePoints(placeholder);
    while (this.line.length > 0 && (this.endsInSpace() || this.length + needed > room)) this.dropLast();
    if (this.line.length > 0) return this.addLine(indent, placeholder);
    const previous = lines.at(-1) ?? '';
    const extended = previous.slice(0, startOfRun(previous, previous.length, true)) + placeholder;
    if (lines.length > 0 && countCodePoints(extended) <= width) return lines.with(-1, extended);
    return this.addLine(indent, withoutLeadingSpace(placeholder));
  }
}
