/** A project as the files that the command reads. */
import type { Session } from '../../index.js';
import { formatConditions } from '../../sessions/conditions.js';
import { goldenFor } from '../../sessions/golden.js';
import { UNFIT_FOR_FILES } from './names.js';
import { CONFIG } from './parts.js';
import { fileOf, type Project } from './project.js';

export const README = 'README.md';

export type SessionSuffix = 'in' | 'out' | 'json';

/** A name from a link may hold anything. What a file's name cannot is written as `%XX`. */
export function fitForFile(name: string): string {
  return (
    name.replace(UNFIT_FOR_FILES, (unfit) => `%${unfit.charCodeAt(0).toString(16).padStart(2, '0')}`) || '_'
  );
}

export function sessionFiles(session: Omit<Session, 'name'>): Map<SessionSuffix, string> {
  const conditions = formatConditions(session);
  // Reading a file drops one BOM, which must not be the text's own.
  const files = new Map<SessionSuffix, string>()
    .set('in', goldenFor(session.input))
    .set('out', goldenFor(session.expected));
  return conditions === undefined ? files : files.set('json', conditions);
}

/** By path. */
export function filesOf({ modules, sessions, extensions, readme }: Project): Map<string, string> {
  const files = new Map(modules.map(({ name, text }) => [fileOf(name), text]));
  if (extensions.length > 0) files.set(CONFIG, `${JSON.stringify({ extensions }, null, 2)}\n`);
  if (readme !== undefined) files.set(README, readme);
  for (const session of sessions) {
    for (const [suffix, text] of sessionFiles(session))
      files.set(`sessions/${fitForFile(session.name)}.${suffix}`, text);
  }
  return files;
}
