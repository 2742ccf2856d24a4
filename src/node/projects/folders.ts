/** Where a project's parts lie. */
import { basename, dirname, join, resolve } from 'node:path';
import { entryIn, kindOf } from './files.js';

export const SESSIONS_FOLDER = 'sessions';

/** The project of which this is the root, the `eml` folder or the `sessions` folder. */
export function projectAt(folder: string): string | undefined {
  const parent = join(folder, '..');
  const isPart = ['eml', SESSIONS_FOLDER].includes(basename(resolve(folder)));
  if (isPart && kindOf(join(folder, SESSIONS_FOLDER)) !== 'folder' && entryIn(parent)) return parent;
  return entryIn(folder) && folder;
}

/** The nearest project that holds this folder. */
export function projectAround(folder: string): string | undefined {
  const isRoot = dirname(resolve(folder)) === resolve(folder);
  return projectAt(folder) ?? (isRoot ? undefined : projectAround(join(folder, '..')));
}
