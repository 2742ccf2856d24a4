import type { GameState, Screen } from '../model/game.js';
import { SCROLLBACK, type Writer } from '../model/screen-buffer.js';
import { find } from './dom.js';
import { withLinks, type GoTo } from './places.js';
import { ScreenView } from './screen-view.js';

export interface TerminalActions {
  readonly run: () => void;
  readonly stop: () => void;
  /** Takes a line, or `null` for the end of the input. */
  readonly type: (line: string | null) => void;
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

/** The screen of a game, the line being typed, and the buttons that start and stop it. */
export class Terminal implements Screen {
  private readonly pane = find('section', 'terminal');
  private readonly scroller = find('div', 'terminal-body');
  private readonly screen = new ScreenView(this.scroller);
  private readonly failure = find('pre', 'failure');
  private readonly line = find('input', 'line');
  private readonly stopButton = find('button', 'stop');
  private readonly endButton = find('button', 'end-input');
  private state: keyof typeof STATUS = 'ready';

  constructor(private readonly actions: TerminalActions) {
    find('button', 'run').onclick = actions.run;
    this.stopButton.onclick = actions.stop;
    this.endButton.onclick = () => actions.type(null);
    this.line.onkeydown = (event) => this.press(event);
    this.line.onpaste = (event) => this.paste(event);
    this.scroller.onclick = () => {
      if (getSelection()?.isCollapsed) this.line.focus({ preventScroll: true });
    };
  }

  clear(): void {
    this.screen.clear();
    this.failure.replaceChildren();
    this.line.value = '';
    this.show('ready');
  }

  focus(): void {
    this.line.focus();
  }

  write(writer: Writer, text: string): void {
    this.screen.write(writer, text);
  }

  report(text: string): void {
    const kept = text.slice(-SCROLLBACK.characters);
    this.failure.replaceChildren(kept === text ? '' : '…', ...withLinks(kept, this.actions.goTo));
  }

  /** A state that follows output is announced only once that output is on the screen. */
  show(state: keyof typeof STATUS): void {
    const isLive = state === 'running' || state === 'waiting';
    const controls: (Element | null)[] = [this.line, this.stopButton, this.endButton];
    if (!isLive && controls.includes(document.activeElement)) this.scroller.focus({ preventScroll: true });
    this.line.hidden = this.stopButton.disabled = this.endButton.disabled = !isLive;
    this.state = state;
    if (state === 'running' || state === 'ready') this.announce();
    else this.screen.flush(() => this.state === state && this.announce());
  }

  markOutdated(isOutdated: boolean): void {
    find('p', 'outdated').hidden = !isOutdated;
  }

  private announce(): void {
    this.pane.dataset.state = this.state;
    find('span', 'status').textContent = STATUS[this.state];
    this.screen.scrollToEnd();
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, isComposing } = event;
    const { value, selectionStart, selectionEnd } = this.line;
    if (key === 'Enter' && !ctrlKey && !metaKey && !isComposing) this.submit(`${value}\n`);
    else if (key === 'd' && ctrlKey && value === '') this.actions.type(null);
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
