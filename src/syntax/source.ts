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

const SURROGATE_PAIR = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;

/** A module's text. Dropping the BOM and unifying line ends changes no line or column. */
export class Source {
  readonly text: string;
  private lineStarts: number[] | undefined;
  private astralOffsets: number[] | undefined;

  constructor(
    readonly path: string,
    text: string,
  ) {
    this.text = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  }

  lineAt(offset: number): number {
    return countBelow(this.starts(), offset + 1);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    const lineStart = this.starts()[line - 1];
    this.astralOffsets ??= Array.from(this.text.matchAll(SURROGATE_PAIR), (match) => match.index);
    const astralCount = countBelow(this.astralOffsets, offset) - countBelow(this.astralOffsets, lineStart);
    return { line, column: offset - lineStart - astralCount + 1 };
  }

  offsetAt({ line, column }: Position): number {
    return this.starts()[line - 1] + offsetOfColumn(this.lineText(line), column);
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

export function offsetOfColumn(line: string, column: number): number {
  let offset = 0;
  for (let count = 1; count < column; count++) offset += (line.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

/** How many of the sorted numbers are less than `limit`. */
function countBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
