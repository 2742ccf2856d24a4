import type { Thread } from '../../runtime/thread.js';

/** As `open` takes it. With `null` and '' any line end ends a line, and `null` also reads each as "\n". */
export type Newline = null | '' | '\n' | '\r' | '\r\n';

/**
 * Gives more text, or '' at the end. `wanted` is how many characters are asked for, and 0 for a line. Where "\r\n"
 * is a line end, it never comes in two parts.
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
    return this.gather(limit, false);
  }

  readLine(limit: number): string {
    // CPython looks for text even when it is asked for none.
    if (!this.hasUnread && limit === 0) this.reset(this.source(0));
    return this.gather(limit, true);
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
    }
    return this.newline === null && result.includes('\r') ? result.replace(/\r\n?/g, '\n') : result;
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
