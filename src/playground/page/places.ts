/** Links from the places that a report names to the editor. */
import type { Place } from '../../index.js';
import { element } from './dom.js';

export type GoTo = (place: Place) => void;

/** A traceback's `File "main.eml", line 3`, or a diagnostic's `main.eml:3:7`. */
const PLACE = /File "([\w/]+\.eml)", line (\d+)|(?<![\w/])([\w/]+\.eml):(\d+)(?::(\d+))?/g;

export function placeLink(label: string, place: Place, goTo: GoTo): HTMLElement {
  return element('button', { type: 'button', className: 'place', onclick: () => goTo(place) }, label);
}

/** The same text, with each place in it as a link. */
export function withLinks(text: string, goTo: GoTo): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  for (const match of text.matchAll(PLACE)) {
    const [label, framePath, frameLine, path = framePath, line = frameLine, column = '1'] = match;
    const place = { path, line: Number(line), column: Number(column) };
    parts.push(text.slice(end, match.index), placeLink(label, place, goTo));
    end = match.index + label.length;
  }
  return [...parts, text.slice(end)];
}
