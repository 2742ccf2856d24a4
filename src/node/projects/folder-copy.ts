/** A session's starting files: a folder, copied into memory and back. */
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { FilesInMemory } from '../../embed/files.js';
import { contentOf, type FileContent } from '../../runtime/files/file-system.js';
import { accessing, InputError, kindOf, readBytes } from './files.js';

const MAX_MB = 10;
const MAX_ENTRIES = 10_000;

export function readStartingFiles(stem: string): { files?: FilesInMemory } {
  return kindOf(`${stem}.files`) ? { files: readFolder(`${stem}.files`) } : {};
}

/** A link is refused, as a copy of its target would bring in what was not granted. */
export function readFolder(folder: string): FilesInMemory {
  if (kindOf(folder) !== 'folder') throw new InputError(`cannot copy ${folder}: it is not a folder`);
  const entries: [string, FileContent][] = [];
  let bytes = 0;
  const visit = (prefix: string): void => {
    const names = accessing('read', join(folder, prefix), () => readdirSync(join(folder, prefix)).sort());
    if (names.length === 0 && prefix !== '') entries.push([prefix, '']);
    for (const name of names) {
      const path = join(folder, prefix, name);
      const status = accessing('read', path, () => lstatSync(path));
      if (status.isDirectory()) visit(`${prefix}${name}/`);
      else if (!status.isFile()) throw new InputError(`cannot copy ${path}: it is a link or a special file`);
      else if ((bytes += status.size) > MAX_MB * 1e6 || entries.length >= MAX_ENTRIES)
        throw new InputError(
          `cannot copy ${folder}: it holds over ${MAX_MB} MB, or over ${MAX_ENTRIES} files`,
        );
      else entries.push([prefix + name, contentOf(readBytes(path))]);
    }
  };
  visit('');
  return Object.fromEntries(entries);
}

function writeFolder(folder: string, files: Readonly<FilesInMemory>): void {
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    const isFolder = path.endsWith('/');
    mkdirSync(join(folder, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, path), content);
  }
}

/** The files are drafted first, and `alongside` is done next, so a failure of either leaves the folder as it was. */
export function replaceFolder<Result>(
  folder: string,
  files: Readonly<FilesInMemory>,
  alongside: () => Result,
): Result {
  const draft = join(dirname(folder), `.eml-ts-${crypto.randomUUID()}`);
  try {
    accessing('write', folder, () => writeFolder(draft, files));
    const result = alongside();
    accessing('write', folder, () => {
      rmSync(folder, { recursive: true, force: true });
      renameSync(draft, folder);
    });
    return result;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Lends a temporary copy of the files. */
export async function inTemporaryFolder<Result>(
  files: Readonly<FilesInMemory>,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = accessing('write', tmpdir(), () => mkdtempSync(join(tmpdir(), 'eml-ts-')));
  try {
    accessing('write', folder, () => writeFolder(folder, files));
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
