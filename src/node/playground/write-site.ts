import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accessing, InputError, kindOf, readBytes } from '../projects/files.js';
import { INDEX, type Site } from './site.js';

/** In the page's `index.html`. */
const SIGNATURE = '<meta name="generator" content="eml-ts playground"';

/** Replaces an earlier playground in the folder, and never a file of the user's. */
export function writeSite(site: Site, folder: string): void {
  const files = Array.from(site, ([name, read]) => ({ path: join(folder, name), content: read() }));
  const taken = files.find(({ path }) => kindOf(path) !== undefined);
  if (taken && !holdsPlayground(folder))
    throw new InputError(`--out would overwrite ${taken.path}, which is not part of a playground`);
  accessing('write', folder, () => mkdirSync(folder, { recursive: true }));
  for (const { path, content } of files) accessing('write', path, () => writeFileSync(path, content));
}

function holdsPlayground(folder: string): boolean {
  const index = join(folder, INDEX);
  return kindOf(index) === 'file' && readBytes(index).includes(SIGNATURE);
}
