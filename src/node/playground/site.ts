/** The files that make up the playground, whether they are served or written. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { accessing, readBytes, readText } from '../projects/files.js';
import type { Snapshot } from './snapshot.js';

/** By file name. Each is read when it is asked for, so a reload shows the project as it is on disk now. */
export type Site = ReadonlyMap<string, () => Buffer | string>;

export const INDEX = 'index.html';

/** `project` gives the user's own project, if there is one. */
export function playgroundSite(project: () => Snapshot | undefined): Site {
  const dist = fileURLToPath(new URL('.', import.meta.url));
  const built = join(dist, 'playground');
  const site = new Map<string, () => Buffer | string>();
  for (const name of accessing('read', built, () => readdirSync(built)))
    site.set(name, () => readBytes(join(built, name)));
  site.set('project.json', () => JSON.stringify([project()].filter(Boolean)));
  site.set('licenses.txt', () =>
    ['../NOTICE', '../LICENSE', 'THIRD-PARTY-LICENSES.txt']
      .map((path) => readText(join(dist, path)))
      .join('\n'),
  );
  return site;
}
