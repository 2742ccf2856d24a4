import type { Listing } from '../model/library.js';
import type { Origin } from '../model/original.js';
import { element, find } from './dom.js';

const GROUPS: Readonly<Record<Origin, string>> = {
  folder: 'This project',
  own: 'Your projects',
  shared: 'Shared',
  example: 'Examples',
};

export class Picker {
  private readonly select = find('select', 'picker');
  private shown = '';

  constructor(onChosen: (id: string) => void) {
    this.select.onchange = () => onChosen(this.select.value);
  }

  /** Options that stay the same are left alone, as the list may be open. */
  show(listings: readonly Listing[], chosen: string): void {
    const key = JSON.stringify(listings);
    if (key !== this.shown) this.select.replaceChildren(...groupsOf(listings));
    this.shown = key;
    this.select.value = chosen;
  }

  focus(): void {
    this.select.focus();
  }
}

function groupsOf(listings: readonly Listing[]): HTMLElement[] {
  return Object.entries(GROUPS).flatMap(([group, label]) => {
    const options = listings
      .filter(({ origin }) => origin === group)
      .map(({ id, label }) => element('option', { value: id }, label));
    return options.length > 0 ? element('optgroup', { label }, ...options) : [];
  });
}
