import type { GameState, Screen } from '../model/game.js';
import { SCROLLBACK, startOfKept } from '../model/scrollback.js';
import { element, find } from './dom.js';
import { withLinks, type GoTo } from './places.js';

export interface TerminalActions {
  readonly run: () => void;
  readonly stop: () => void;
  /** Takes a line, or `undefined` for the end of the input. */
  readonly type: (line: string | undefined) => void;
  readonly goTo: GoTo;
}

const STATUS: Readonly<Record<GameState | 'ready', string>> = {
  ready: '',
  running: 'Running',
  waiting: 'Waiting for input',
  finished: 'Finished',
  failed: 'Failed',
  stopped: 'Stopped',
};
/** Output is gathered for at least this long, so that a flood of it costs a few layouts a second. */
const PAINT_DELAY_MS = 60;
/** After a slow layout the terminal rests this many times as long, which leaves the page time to hear Stop. */
const REST_FACTOR = 4;

/** The screen of a game, the line being typed, and the buttons that start and stop it. */
export class Terminal implements Screen {
  private readonly pane = find('section', 'terminal');
  private readonly scroller = find('div', 'terminal-body');
  private readonly screen = find('span', 'screen');
  private readonly failure = find('pre', 'failure');
  private readonly clipped = find('p', 'clipped');
  private readonly line = find('input', 'line');
  private readonly stopButton = find('button', 'stop');
  private readonly endButton = find('button', 'end-input');
  private unpainted: { kind: string; text: string }[] = [];
  private timer: number | undefined;
  private lastPaintMs = 0;

  constructor(private readonly actions: TerminalActions) {
    find('button', 'run').onclick = actions.run;
    this.stopButton.onclick = actions.stop;
    this.endButton.onclick = () => actions.type(undefined);
    this.line.onkeydown = (event) => this.press(event);
    this.line.onpaste = (event) => this.paste(event);
    this.scroller.onclick = () => {
      if (getSelection()?.isCollapsed) this.line.focus({ preventScroll: true });
    };
  }

  clear(): void {
    this.unpainted = [];
    this.screen.replaceChildren();
    this.failure.replaceChildren();
    this.clipped.hidden = true;
    this.line.value = '';
    this.show('ready');
  }

  focus(): void {
    this.line.focus();
  }

  write(kind: string, text: string): void {
    const last = this.unpainted.at(-1);
    if (last?.kind === kind) last.text += text;
    else this.unpainted.push({ kind, text });
    this.timer ??= setTimeout(() => this.paint(), Math.max(PAINT_DELAY_MS, REST_FACTOR * this.lastPaintMs));
  }

  report(text: string): void {
    const start = startOfKept(text);
    this.failure.replaceChildren(start > 0 ? '…' : '', ...withLinks(text.slice(start), this.actions.goTo));
  }

  show(state: GameState | 'ready'): void {
    const isLive = state === 'running' || state === 'waiting';
    const controls: (Element | null)[] = [this.line, this.stopButton, this.endButton];
    if (!isLive && controls.includes(document.activeElement)) this.scroller.focus({ preventScroll: true });
    this.line.hidden = this.stopButton.disabled = this.endButton.disabled = !isLive;
    this.pane.dataset.state = state;
    find('span', 'status').textContent = STATUS[state];
    this.paint();
    this.scrollToEnd();
  }

  private paint(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const start = performance.now();
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const isFollowing = scrollHeight - scrollTop - clientHeight < 40;
    for (const { kind, text } of this.unpainted.splice(0))
      this.screen.append(element('span', { className: kind }, text));
    this.trim();
    if (isFollowing) this.scrollToEnd();
    this.lastPaintMs = performance.now() - start;
  }

  private trim(): void {
    const surplus = [...this.screen.children].slice(0, -SCROLLBACK.spans);
    for (const span of surplus) span.remove();
    let count = startOfKept(this.screen.textContent);
    if (count + surplus.length > 0) this.clipped.hidden = false;
    for (let span; count > 0 && (span = this.screen.firstElementChild);) {
      const text = span.textContent;
      if (text.length <= count) span.remove();
      else span.textContent = text.slice(count);
      count -= text.length;
    }
  }

  private scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, isComposing } = event;
    const { value, selectionStart, selectionEnd } = this.line;
    if (key === 'Enter' && !ctrlKey && !metaKey && !isComposing) this.submit(`${value}\n`);
    else if (key === 'd' && ctrlKey && value === '') this.actions.type(undefined);
    else if (key === 'c' && ctrlKey && selectionStart === selectionEnd) this.actions.stop();
    else return;
    event.preventDefault();
  }

  /** A text field would join the pasted lines. A terminal types them in turn. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.line;
    this.submit(value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0));
  }

  /** Types each whole line, and leaves the rest in the field. */
  private submit(text: string): void {
    const lines = text.split(/\r\n?|\n/);
    this.line.value = lines.pop() ?? '';
    for (const line of lines) this.actions.type(line);
  }
}
