import { ScreenBuffer, type Run, type Writer } from '../model/screen-buffer.js';
import { element, find } from './dom.js';

/** Output is gathered for at least this long, so that a flood of it costs a few layouts a second. */
const PAINT_DELAY_MS = 30;
/** After a slow layout the screen rests this many times as long, which leaves the page time to hear Stop. */
const REST_FACTOR = 4;

/** Shows a program's output as ordinary text, which wraps to the pane and can be selected and read aloud. */
export class ScreenView {
  private readonly screen = find('span', 'screen');
  private readonly clipped = find('p', 'clipped');
  private buffer = new ScreenBuffer();
  /** What each child of the screen shows. */
  private painted: string[] = [];
  private timer: number | undefined;
  private lastPaintMs = 0;

  constructor(private readonly scroller: HTMLElement) {}

  clear(): void {
    this.buffer = new ScreenBuffer();
    this.paint();
  }

  write(writer: Writer, text: string): void {
    this.buffer.write(writer, text, () => {
      this.timer ??= setTimeout(() => this.paint(), Math.max(PAINT_DELAY_MS, REST_FACTOR * this.lastPaintMs));
    });
  }

  /** Paints all that has been written, and calls back, unless the screen is cleared first. */
  flush(onPainted: () => void): void {
    const { buffer } = this;
    buffer.write('stdout', '', () => {
      if (buffer !== this.buffer) return;
      this.paint();
      onPainted();
    });
  }

  scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private paint(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const start = performance.now();
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const isFollowing = scrollHeight - scrollTop - clientHeight < 40;
    const { rows, isClipped } = this.buffer.read();
    this.clipped.hidden = !isClipped;
    this.replaceChanged(rows);
    if (isFollowing) this.scrollToEnd();
    this.lastPaintMs = performance.now() - start;
  }

  /** The rows before the first difference stay, so that a screen reader does not repeat them. */
  private replaceChanged(rows: readonly Run[][]): void {
    const keys = rows.map((row) => JSON.stringify(row));
    let same = 0;
    while (same < keys.length && keys[same] === this.painted[same]) same++;
    for (const outdated of [...this.screen.children].slice(same)) outdated.remove();
    this.screen.append(...rows.slice(same).map((row) => element('span', {}, ...row.map(nodeFor))));
    this.painted = keys;
  }
}

function nodeFor({ style: { className, ...colours }, text }: Run): Node | string {
  if (className + colours.color + colours.backgroundColor === '') return text;
  const span = element('span', { className }, text);
  Object.assign(span.style, colours);
  return span;
}
