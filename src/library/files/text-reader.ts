import type { Thread } from '../../runtime/thread.js';

/** As `open` takes it. With `null` and '' any line end ends a line, and `null` also reads each as "\n". */
export type Newline = null | '' | '\n' | '\r' | '\r\n';

/**
 * Gives more text, or '' at the end. `wanted` is how many characters are asked for, and 0 for a line. Where any
 * line end ends a line, "\r\n" never comes in two parts.
 */
export type TextSource = (wanted: number) => string;

/** Cuts the text of a source into what `read` and `readline` give. */
export class TextReader {
  private text = '';
  private offset = 0;
  private readonly lineEnd: RegExp;

  constructor(
    private readonly thread: Thread,
    private readonly newline: Newline,
    private readonly source: TextSource,
  ) {
    this.lineEnd = new RegExp(newline || '\r\n?|\n', 'g');
  }

  /** What the source has given and has not been read. */
  get unread(): string {
    return this.text.slice(this.offset);
  }

  get hasUnread(): boolean {
    return this.offset < this.text.length;
  }

  /** Whether none of what the source last gave has been read. */
  get isAtStart(): boolean {
    return this.offset === 0;
  }

  /** Whether the last that was read is a "\r" that could have been the start of a line end. */
  get isAfterReturn(): boolean {
    return !this.newline && this.text[this.offset - 1] === '\r';
  }

  /** Puts this text in the place of what is unread. */
  reset(text = ''): void {
    this.text = text;
    this.offset = 0;
  }

  read(limit: number): string {
    return limit === Infinity ? this.readAll() : this.gather(limit, false);
  }

  readLine(limit: number): string {
    // CPython looks for text even when it is asked for none, unless it still has some that is used up.
    if (this.text === '' && limit === 0) this.reset(this.source(0));
    return this.gather(limit, true);
  }

  /** If the source fails, what was unread stays so. */
  private readAll(): string {
    let result = this.unread;
    this.thread.charge(result.length);
    for (let piece; (piece = this.source(Infinity)) !== ''; result += piece) {
      this.thread.step();
      this.thread.charge(piece.length);
      this.thread.checkSize(result.length + piece.length);
    }
    this.reset();
    return this.translated(result);
  }

  private gather(limit: number, stopsAtLineEnd: boolean): string {
    let result = '';
    for (let left = limit; left > 0;) {
      if (!this.hasUnread) this.reset(this.source(stopsAtLineEnd ? 0 : left));
      if (!this.hasUnread) break;
      const start = this.offset;
      const lineEnd = stopsAtLineEnd ? this.findLineEnd() : undefined;
      const end = lineEnd ?? this.text.length;
      if (left === Infinity) this.offset = end;
      for (; this.offset < end && left > 0; left--) this.offset += this.widthAt(this.offset);
      this.thread.step();
      this.thread.charge((stopsAtLineEnd ? end : this.offset) - start);
      result += this.text.slice(start, this.offset);
      this.thread.checkSize(result.length);
      if (this.offset === lineEnd) break;
      if (stopsAtLineEnd && this.fetchesRestOfLineEnd() && left > 0) return result + this.read(1);
    }
    return this.translated(result);
  }

  private translated(text: string): string {
    return this.newline === null && text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }

  /** If the text has run out in what may be the middle of "\r\n", gets more, and says whether it was. */
  private fetchesRestOfLineEnd(): boolean {
    if (this.newline !== '\r\n' || this.hasUnread || !this.text.endsWith('\r')) return false;
    this.reset(this.source(0));
    return this.text.startsWith('\n');
  }

  private findLineEnd(): number | undefined {
    this.lineEnd.lastIndex = this.offset;
    return this.lineEnd.test(this.text) ? this.lineEnd.lastIndex : undefined;
  }

  private widthAt(offset: number): number {
    if (this.newline === null && this.text.startsWith('\r\n', offset)) return 2;
    return (this.text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  }
}
