import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError, kindOf } from '../projects/files.js';
import { SESSIONS_FOLDER } from '../projects/folders.js';
import { Discovery, type Target } from './discover.js';

/** An editor's save is several events, and so is a checkout. */
const SETTLING_MS = 100;
/** Reports and editors' scratch files are not among these, so writing them starts no run. */
const RELEVANT = /^eml\.json$|^[^.].*\.(eml|in|out)$/i;

/** Acts now, and again after each change to what the target holds or to one of `files`, until the action throws. */
export async function onEachChange(
  target: Target,
  files: readonly string[],
  action: (isFirst: boolean) => Promise<void>,
): Promise<never> {
  for (let isFirst = true; ; isFirst = false) {
    let watchers: FSWatcher[] = [];
    // The watch starts first, so that a change during the action is not missed.
    const changed = new Promise<void>((resolve) => (watchers = watchAll(target, files, resolve)));
    try {
      await Promise.all([changed, action(isFirst)]);
    } finally {
      for (const watcher of watchers) watcher.close();
    }
    await delay(SETTLING_MS);
  }
}

/** Each folder is watched by itself, as a recursive watch would enter `node_modules`. */
function watchAll(target: Target, files: readonly string[], onChange: () => void): FSWatcher[] {
  const named = [...files, ...('project' in target ? [] : target)];
  const names = new Set(named.map((path) => basename(path)));
  const folders = new Set([...foldersOf(target), ...named.map((path) => dirname(path))]);
  const matters = (folder: string, name: string): boolean => {
    const path = join(folder, name);
    if (basename(folder) === SESSIONS_FOLDER && name.endsWith('.json')) return true;
    if (/\.files([/\\]|$)/.test(folder)) return true;
    if (RELEVANT.test(name) || names.has(name) || folders.has(path)) return true;
    return !name.startsWith('.') && name !== 'node_modules' && kindOf(path) === 'folder';
  };
  return [...folders]
    .filter((folder) => kindOf(folder) === 'folder')
    .map((folder) =>
      watch(folder, (_event, name) => {
        if (name === null || matters(folder, name)) onChange();
      }).on('error', onChange),
    );
}

function foldersOf(target: Target): Set<string> {
  const discovery = new Discovery();
  try {
    discovery.search(target);
  } catch (error) {
    // The action reports it, and the change that mends it is the one to wait for.
    if (!(error instanceof InputError)) throw error;
  }
  return discovery.folders;
}
