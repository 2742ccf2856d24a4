/** A half-open range of UTF-16 offsets into `Source.text`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. A column counts code points, as an editor does. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A module's text. Dropping the BOM and unifying line ends changes no line or column. */
export class Source {
  readonly text: string;
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    text: string,
  ) {
    this.text = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  }

  lineAt(offset: number): number {
    const starts = this.starts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    const before = this.text.slice(this.starts()[line - 1], offset);
    const astralCount = before.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0;
    return { line, column: before.length - astralCount + 1 };
  }

  /** The text of a line, without its line end. */
  lineText(line: number): string {
    const starts = this.starts();
    return this.text.slice(starts[line - 1], line < starts.length ? starts[line] - 1 : undefined);
  }

  private starts(): number[] {
    if (this.lineStarts) return this.lineStarts;
    const starts = [0];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1);
    return (this.lineStarts = starts);
  }
}
