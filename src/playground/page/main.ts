/** Starts the page, and connects it to the browser's events. */
import type { Catalog } from '../model/catalog.js';
import { Library } from '../model/library.js';
import type { Original } from '../model/original.js';
import { Shelf } from '../model/shelf.js';
import { Store } from '../model/store.js';
import { projectAtAddress } from './address.js';
import { enableCancelButtons } from './dialogs.js';
import { dismissNotice, notifyOf, onPress } from './dom.js';
import { enableGuide } from './guide.js';
import { Playground } from './playground.js';

async function start(): Promise<void> {
  const shelf = new Shelf(new Store(() => localStorage));
  const catalog = await fetchJson<Catalog>('examples.json');
  const library = new Library(catalog, shelf, () => fetchJson<Original[]>('project.json'));
  await library.refresh();
  const first = (await projectAtAddress(library)) ?? library.find(shelf.lastChoice(library.home.id));
  const playground = new Playground(first ?? library.home, library, shelf);
  // The user has asked for nothing, so a server that has stopped is not worth a notice.
  const refresh = (): void => void playground.refresh().catch(() => undefined);
  addEventListener('storage', refresh);
  addEventListener('focus', refresh);
  addEventListener('popstate', () => void playground.followAddress().catch(notifyOf));
  addEventListener('keydown', (event) => {
    if (!isRunKey(event)) return;
    event.preventDefault();
    playground.panes.run();
  });
}

async function fetchJson<Data>(path: string): Promise<Data> {
  if (location.protocol === 'file:')
    throw new Error('The playground needs a web server. Any static one will do.');
  const response = await fetch(path, { cache: 'no-cache' }).catch(() => {
    throw new Error(`Cannot load ${path}. Is the server running?`);
  });
  if (response.ok) return (await response.json()) as Data;
  throw new Error(`Cannot load ${path}: ${(await response.text()).slice(0, 300)}`);
}

function isRunKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'Enter' && (ctrlKey || metaKey) && !document.querySelector('dialog[open]');
}

onPress('dismiss', dismissNotice);
enableCancelButtons();
enableGuide();
start().catch(notifyOf);
