/** The browser's history. Each entry names its project, so Back and a reload return to it. */
import type { Library } from '../model/library.js';
import { carriesProject } from '../model/link.js';
import { originOf, type Original } from '../model/original.js';
import { notify } from './dom.js';

export function recordInHistory(original: Original, how: 'pushState' | 'replaceState'): void {
  const address = originOf(original) === 'shared' ? `#${original.id}` : location.pathname + location.search;
  history[how](original.id, '', address);
}

/** Gives `undefined` if the current entry names no project, or one that cannot be opened. */
export async function projectAtAddress(library: Library): Promise<Original | undefined> {
  const fragment = location.hash.slice(1);
  if (!carriesProject(fragment)) return library.find(history.state);
  try {
    return await library.openLink(fragment);
  } catch (error) {
    notify(`This link cannot be opened: ${(error as Error).message}.`);
    return undefined;
  }
}
