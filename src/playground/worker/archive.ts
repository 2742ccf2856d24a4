/** A project's way out of the page and back in. */
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { filesOf } from '../model/files.js';
import type { Project } from '../model/project.js';
import type { Opened, RequestOf } from '../model/tasks.js';
import { InvalidData, MAX_ITEMS } from '../model/validate.js';
import { isOfInterest, projectFrom } from './folder.js';

const MAX_ZIP_MB = 10;
/** A browser stores little more. */
const MAX_PROJECT_MB = 4;
/** A session has up to three. */
const MAX_FILES = 4 * MAX_ITEMS;
const DAMAGED = 'it is not a zip, or it is damaged';

export function zip(project: Project): Blob {
  const files = Array.from(filesOf(project), ([path, text]) => [path, strToU8(text)] as const);
  return new Blob([zipSync(Object.fromEntries(files))], { type: 'application/zip' });
}

export function openZip({ name, zip }: RequestOf<'openZip'>): Promise<Opened> {
  return opened(name, async () => {
    if (zip.size > MAX_ZIP_MB * 1e6) throw new InvalidData(`it is larger than ${MAX_ZIP_MB} MB`);
    return unpack(new Uint8Array(await zip.arrayBuffer()));
  });
}

export function openFolder({ name, files }: RequestOf<'openFolder'>): Promise<Opened> {
  return opened(name, async () => {
    const admits = admission();
    const reads = files
      .filter(({ path, content }) => admits(path, content.size))
      .map(async ({ path, content }) => [path, new Uint8Array(await content.arrayBuffer())] as const);
    return new Map(await Promise.all(reads));
  });
}

async function opened(name: string, read: () => Promise<Map<string, Uint8Array>>): Promise<Opened> {
  try {
    return projectFrom(name, await read());
  } catch (error) {
    if (error instanceof InvalidData) return { refusal: error.message };
    throw error;
  }
}

/** Makes a test of whether to read a file, which throws before too much has been read. */
function admission(): (path: string, size: number) => boolean {
  let [count, bytes] = [0, 0];
  return (path, size) => {
    if (!isOfInterest(path)) return false;
    if (++count > MAX_FILES) throw new InvalidData(`it has more than ${MAX_FILES} files`);
    bytes += size;
    if (bytes > MAX_PROJECT_MB * 1e6)
      throw new InvalidData(`its files are larger than ${MAX_PROJECT_MB} MB in all`);
    return true;
  };
}

function unpack(archive: Uint8Array): Map<string, Uint8Array> {
  const admits = admission();
  // Some of Windows' tools write a zip's paths with backslashes.
  const pathOf = (name: string): string => name.replaceAll('\\', '/').replace(/^\.\//, '');
  let files: [string, Uint8Array][];
  try {
    files = Object.entries(
      unzipSync(archive, {
        filter: ({ name, size, originalSize }) => admits(pathOf(name), Math.max(size, originalSize)),
      }),
    );
  } catch (error) {
    throw error instanceof InvalidData ? error : new InvalidData(DAMAGED);
  }
  // fflate does not compare a file with its checksum, which must be somewhere in the archive if the file is whole.
  const bytes = strFromU8(archive, true);
  if (files.some(([, content]) => bytes.lastIndexOf(checksumOf(content)) < 0)) throw new InvalidData(DAMAGED);
  return new Map(files.map(([name, content]) => [pathOf(name), content]));
}

/** The bytes of the CRC-32, which gzip writes as zip does. */
function checksumOf(content: Uint8Array): string {
  return strFromU8(gzipSync(content, { level: 0 }).subarray(-8, -4), true);
}
