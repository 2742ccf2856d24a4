import { element } from './dom.js';

/** A row of tabs. It is one stop for the Tab key, and the arrow keys, Home and End move within it. */
export class Tabs<Name extends string> {
  private buttons = new Map<Name, HTMLButtonElement>();

  constructor(
    private readonly list: HTMLElement,
    private readonly onChoose: (name: Name) => void,
  ) {}

  /** Tabs that stay the same are left alone, and keep the focus. */
  fill(names: readonly Name[], labelOf: (name: Name) => string = String): void {
    if (names.join() === [...this.buttons.keys()].join()) return;
    const tabFor = (name: Name, index: number): HTMLButtonElement =>
      element(
        'button',
        {
          role: 'tab',
          onclick: () => this.onChoose(name),
          onkeydown: (event) => this.move(event, names, index),
        },
        labelOf(name),
      );
    this.buttons = new Map(names.map((name, index) => [name, tabFor(name, index)]));
    this.list.replaceChildren(...this.buttons.values());
  }

  select(selected: Name): void {
    for (const [name, button] of this.buttons) {
      button.ariaSelected = String(name === selected);
      button.tabIndex = name === selected ? 0 : -1;
    }
    this.reveal(selected);
  }

  focus(name: Name): void {
    this.buttons.get(name)?.focus();
  }

  /** Gives each tab the class that the style sheet marks it by. */
  mark(classOf: (name: Name) => string): void {
    for (const [name, button] of this.buttons) button.className = classOf(name);
  }

  private move(event: KeyboardEvent, names: readonly Name[], index: number): void {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % names.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const name = target === undefined ? undefined : names.at(target);
    if (name === undefined) return;
    event.preventDefault();
    this.onChoose(name);
    this.focus(name);
  }

  /** `scrollIntoView` would scroll the page too. */
  private reveal(name: Name): void {
    const tab = this.buttons.get(name)?.getBoundingClientRect();
    const row = this.list.getBoundingClientRect();
    if (tab)
      this.list.scrollLeft += Math.min(tab.left - row.left, Math.max(0, Math.ceil(tab.right - row.right)));
  }
}
