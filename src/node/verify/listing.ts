import { readdirSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { accessing, kindOf } from '../projects/files.js';

/** The names in a folder: sorted, and without what is hidden. */
export interface Listing {
  readonly files: ReadonlySet<string>;
  readonly folders: readonly string[];
}

export function listingOf(folder: string): Listing {
  const files: string[] = [];
  const folders: string[] = [];
  for (const entry of accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }))) {
    if (entry.name.startsWith('.')) continue;
    const isFolder = entry.isSymbolicLink()
      ? kindOf(join(folder, entry.name)) === 'folder'
      : entry.isDirectory();
    if (!isFolder) files.push(entry.name);
    else if (entry.name !== 'node_modules') folders.push(entry.name);
  }
  return { files: new Set(files.sort()), folders: folders.sort() };
}

export function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** A name is the same on every system. */
export function nameOf(path: string): string {
  return path.replaceAll(sep, '/');
}
