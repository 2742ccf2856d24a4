/** Which `.eml` files some paths stand for, and the folder from which each of them imports. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { configuredExtensions } from './extensions.js';
import { accessing, InputError, kindOf } from './files.js';
import { isSpecialFile, refuseSpecialFile } from './special-files.js';

/** The extensions under which a module may lie in a subfolder. */
const WITH_SUBFOLDERS = ['imports', 'python'];

/** A file, `-`, or every `.eml` file under a folder. */
export function filesOf(path: string): string[] {
  if (kindOf(path) !== 'folder') {
    if (path.endsWith('.eml')) refuseSpecialFile(path);
    return [path];
  }
  const files = modulesUnder(path);
  if (files.length === 0) throw new InputError(`there is no .eml file in ${path}`);
  return files;
}

/** A folder's own files come before those of its subfolders. Links to folders, which can form a cycle, are not followed. */
export function modulesUnder(folder: string): string[] {
  const entries = accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const files = entries
    .map(({ name }) => join(folder, name))
    .filter((path) => path.endsWith('.eml') && (kindOf(path) === 'file' || isSpecialFile(path)));
  const subfolders = entries.filter((entry) => entry.isDirectory());
  return [...files, ...subfolders.flatMap(({ name }) => modulesUnder(join(folder, name)))];
}

/** The project's files, relative to the entry's folder and written with `/`. */
export function filesAround(entry: string): string[] {
  const root = dirname(entry);
  try {
    const files = allowsSubfolders(entry)
      ? modulesUnder(root).map((path) => relative(root, path))
      : readdirSync(root);
    return files.filter((path) => /^[^.].*\.eml$/.test(path)).map((path) => path.replaceAll(sep, '/'));
  } catch {
    // A folder that cannot be listed may still hold files that can be read by name.
    return [];
  }
}

/** The entry file of the module's project, which need not exist. Its folder is where imports start. */
export function entryAround(modulePath: string): string {
  const beside = join(dirname(modulePath), 'main.eml');
  for (
    let folder = dirname(modulePath);
    dirname(resolve(folder)) !== resolve(folder);
    folder = join(folder, '..')
  ) {
    if (!isImportRoot(folder)) continue;
    const entry = join(folder, 'main.eml');
    return allowsSubfolders(entry) ? entry : beside;
  }
  return beside;
}

function allowsSubfolders(entry: string): boolean {
  return configuredExtensions(entry).some((name) => WITH_SUBFOLDERS.includes(name));
}

function isImportRoot(folder: string): boolean {
  const marks = ['main.eml', 'eml.json', ...(basename(resolve(folder)) === 'eml' ? ['../eml.json'] : [])];
  return marks.some((name) => kindOf(join(folder, name)) === 'file');
}
