/** Files that look like part of a session, and that no session uses. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Skipped } from '../../sessions/result.js';
import { SESSIONS_FOLDER } from '../projects/folders.js';
import { nameOf, stemOf, type Listing } from './listing.js';

/** As people may misname them, too. */
const SESSION_FILE = /\.(in|out)(\.txt)?$/i;
const WELL_NAMED = /\.(in|out)$/;
const MISNAMED = 'its name must end in .in or .out, in lower case';

/** In a project's `sessions` folder, whose sessions have these names. */
export function straysAmongSessions(
  folder: string,
  { files }: Listing,
  names: ReadonlySet<string>,
): Skipped[] {
  return straysOf(folder, files, (file) => {
    if (SESSION_FILE.test(file)) return WELL_NAMED.test(file) ? undefined : MISNAMED;
    if (!/\.json$/i.test(file) || file === 'eml.json') return undefined;
    if (!names.has(stemOf(file))) return `there is no session ${stemOf(file)} for these conditions`;
    return file.endsWith('.json') ? undefined : 'its name must end in .json, in lower case';
  });
}

/** In a subfolder of a project's `sessions`. */
export function straysBelowSessions(folder: string, { files }: Listing): Skipped[] {
  const reason = `a session must lie directly in ${SESSIONS_FOLDER}/`;
  return straysOf(folder, files, (file) => (SESSION_FILE.test(file) ? reason : undefined));
}

/** In any other folder. There, a `.in` alone is more likely something else, such as `Makefile.in`. */
export function straysElsewhere(folder: string, { files }: Listing): Skipped[] {
  const isOrphaned = basename(resolve(folder)) === SESSIONS_FOLDER;
  return straysOf(folder, files, (file) => {
    if (!SESSION_FILE.test(file)) return undefined;
    const program = file.replace(SESSION_FILE, '.eml');
    if (files.has(program)) return WELL_NAMED.test(file) ? undefined : MISNAMED;
    if (isOrphaned) return `there is no ${nameOf(join(dirname(folder), 'main.eml'))} to run it`;
    return /\.out$/i.test(file) ? `there is no program ${program} beside it` : undefined;
  });
}

/** In the root of a project that is verified alone. */
export function straysBesideProject(folder: string, listing: Listing): Skipped[] {
  const { files } = listing;
  const reason = 'with no path, only the project is verified; name the folder to take in single programs';
  const isGolden = (file: string): boolean => file.endsWith('.out') && files.has(`${stemOf(file)}.eml`);
  return [
    ...straysElsewhere(folder, listing),
    ...straysOf(folder, files, (file) => (isGolden(file) ? reason : undefined)),
  ];
}

function straysOf(
  folder: string,
  files: Iterable<string>,
  reasonOf: (file: string) => string | undefined,
): Skipped[] {
  return [...files].flatMap((file) => {
    const reason = reasonOf(file);
    return reason === undefined ? [] : { path: nameOf(join(folder, file)), reason };
  });
}
