/** A program's output as a terminal would draw it. xterm does the drawing, and this reads the result as styled text. */
import xterm, { type IBufferCell, type IBufferLine } from '@xterm/headless';

/** How much of a screen is kept. Laying out more would stall the page. */
export const SCROLLBACK = { rows: 2000, characters: 50_000, runs: 4000 };

const SIZE = { cols: 200, rows: 24 };
/** Typed lines and standard error are marked by overline and blink, so they leave the program's colours alone. */
const MARKS = { stdout: ['', ''], typed: ['\x1b[53m', '\x1b[55m'], stderr: ['\x1b[5m', '\x1b[25m'] } as const;

export type Writer = keyof typeof MARKS;

export interface Style {
  /** Classes of the style sheet. */
  readonly className: string;
  readonly color: string;
  readonly backgroundColor: string;
}

export interface Run {
  readonly style: Style;
  text: string;
}

export class ScreenBuffer {
  private readonly terminal = new xterm.Terminal({
    ...SIZE,
    scrollback: SCROLLBACK.rows - SIZE.rows,
    convertEol: true,
    allowProposedApi: true,
    logLevel: 'off',
  });

  /** Calls back once the text, and all before it, can be read. */
  write(writer: Writer, text: string, onDrawn: () => void): void {
    const [on, off] = MARKS[writer];
    // More would scroll out of the buffer at once, and xterm refuses a large backlog.
    this.terminal.write(on + text.slice(-SCROLLBACK.rows * SIZE.cols) + off, onDrawn);
  }

  /** The last rows, each of which starts with its line break if it has one. */
  read(): { rows: Run[][]; isClipped: boolean } {
    const { active } = this.terminal.buffer;
    const rowAt = (index: number): IBufferLine => active.getLine(index) as IBufferLine;
    let index = active.length - 1;
    while (index > active.baseY + active.cursorY && rowAt(index).translateToString(true) === '') index--;
    const rows: Run[][] = [];
    let { characters, runs } = SCROLLBACK;
    for (; index >= 0; index--) {
      const row = runsOf(
        rowAt(index),
        index > 0 && !rowAt(index).isWrapped ? '\n' : '',
        active.getNullCell(),
      );
      characters -= row.reduce((sum, { text }) => sum + text.length, 0);
      runs -= row.length;
      if (characters < 0 || runs < 0) break;
      rows.push(row);
    }
    return { rows: rows.reverse(), isClipped: index >= 0 || active.length === SCROLLBACK.rows };
  }
}

const PLAIN: Style = { className: '', color: '', backgroundColor: '' };

function runsOf(row: IBufferLine, lineBreak: string, cell: IBufferCell): Run[] {
  const runs: Run[] = [{ style: PLAIN, text: lineBreak }];
  let unread = row.translateToString(true).length;
  for (let column = 0; unread > 0 && row.getCell(column, cell); column += cell.getWidth() || 1) {
    const text = cell.getChars() || ' ';
    const style = cell.isAttributeDefault() ? PLAIN : styleOf(cell);
    const last = runs[runs.length - 1];
    if (isSameStyle(last.style, style)) last.text += text;
    else runs.push({ style, text });
    unread -= text.length;
  }
  return runs;
}

function isSameStyle(a: Style, b: Style): boolean {
  return a.className === b.className && a.color === b.color && a.backgroundColor === b.backgroundColor;
}

function styleOf(cell: IBufferCell): Style {
  const traits = {
    typed: cell.isOverline(),
    stderr: cell.isBlink(),
    bold: cell.isBold(),
    dim: cell.isDim(),
    italic: cell.isItalic(),
    underline: cell.isUnderline(),
    struck: cell.isStrikethrough(),
    invisible: cell.isInvisible(),
  };
  const className = Object.entries(traits)
    .flatMap(([name, isSet]) => (isSet ? name : []))
    .join(' ');
  const ink = cell.isFgDefault() ? '' : colourOf(cell.getFgColor(), cell.isFgRGB());
  const paper = cell.isBgDefault() ? '' : colourOf(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse()
    ? { className, color: paper || 'var(--surface)', backgroundColor: ink || 'var(--text)' }
    : { className, color: ink, backgroundColor: paper };
}

/** The palette is 16 colours of the style sheet's, a cube of 6 × 6 × 6, and 24 greys. */
function colourOf(code: number, isRgb: boolean): string {
  if (isRgb) return `#${code.toString(16).padStart(6, '0')}`;
  if (code < 16) return `var(--ansi-${code})`;
  const levels = [36, 6, 1].map((place) => {
    const step = Math.floor((code - 16) / place) % 6;
    return code < 232 ? step && 55 + 40 * step : 8 + 10 * (code - 232);
  });
  return `rgb(${levels.join(' ')})`;
}
