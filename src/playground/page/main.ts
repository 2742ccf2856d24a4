/** Starts the page, and decides which project it opens. */
import type { Catalog } from '../model/catalog.js';
import { carriesProject, decodeLink } from '../model/link.js';
import { Shelf, type Original } from '../model/shelf.js';
import { InvalidData } from '../model/validate.js';
import { dismissNotice, find, notify, notifyOf } from './dom.js';
import { Playground } from './playground.js';

async function start(): Promise<void> {
  const [{ examples, extensions }, own] = await Promise.all([
    fetchJson<Catalog>('examples.json'),
    fetchJson<Original[]>('project.json'),
  ]);
  const shelf = new Shelf(() => localStorage);
  const originals = [...own, ...examples];
  // The same address may serve another folder tomorrow, and should then open that one.
  const page = originals[0].id;
  const first = originals.find(({ id }) => id === shelf.lastChoice(page)) ?? originals[0];
  const playground: Playground = new Playground(first, extensions, shelf, (original) => {
    const isLinked = carriesProject(original.id);
    history.replaceState(null, '', isLinked ? `#${original.id}` : location.pathname + location.search);
    if (!isLinked) shelf.rememberChoice(page, original.id);
    dismissNotice();
    playground.open(original);
  });
  const followLink = async (): Promise<void> => {
    const linked = await linkedProject(extensions);
    if (linked) playground.toolbar.offer('Shared', [linked]);
    playground.open(linked ?? first);
  };
  playground.toolbar.offer('This project', own);
  playground.toolbar.offer('Examples', examples);
  await followLink();
  addEventListener('hashchange', () => void followLink().catch(notifyOf));
  addEventListener('storage', ({ key }) => playground.followStorage(key));
  addEventListener('keydown', (event) => {
    if (!isRunKey(event)) return;
    event.preventDefault();
    playground.run();
  });
}

async function fetchJson<Data>(path: string): Promise<Data> {
  if (location.protocol === 'file:')
    throw new Error('The playground needs a web server. Any static one will do.');
  const response = await fetch(path, { cache: 'no-cache' });
  if (response.ok) return (await response.json()) as Data;
  throw new Error(`Cannot load ${path}: ${(await response.text()).slice(0, 300)}`);
}

/** The fragment is the project's id, so its edits are apart from those of any other link or project. */
async function linkedProject(shipped: readonly string[]): Promise<Original | undefined> {
  const id = location.hash.slice(1);
  if (!carriesProject(id)) return undefined;
  try {
    const project = await decodeLink(id);
    const unknown = project.extensions.find((name) => !shipped.includes(name));
    if (unknown !== undefined)
      throw new InvalidData(`it needs the unknown extension ${JSON.stringify(unknown)}`);
    dismissNotice();
    return { id, project };
  } catch (error) {
    notify(`This link cannot be opened: ${(error as Error).message}.`);
    return undefined;
  }
}

function isRunKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'Enter' && (ctrlKey || metaKey) && !document.querySelector('dialog[open]');
}

find('button', 'dismiss').onclick = dismissNotice;
for (const button of document.querySelectorAll<HTMLElement>('dialog .cancel'))
  button.onclick = () => button.closest('dialog')?.close();
start().catch(notifyOf);
