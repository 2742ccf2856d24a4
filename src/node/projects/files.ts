/** Programs and their input, as they lie on disk. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { compileError } from '../../embed/error.js';
import type { SourceLoader } from '../../resolve/executable.js';
import { fileOfModule } from '../../resolve/file-names.js';
import { decodeSource, decodeText } from '../../syntax/decode.js';
import type { Source } from '../../syntax/source.js';
import { errorCode } from '../streams/descriptors.js';

/** The work cannot start because of a file or an argument. The message names it and says why. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
};

/** Does something to a file, and words a failure for the user. */
export function accessing<Result>(verb: 'read' | 'write', path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new InputError(`cannot ${verb} ${path}: ${REASONS[code] ?? code}`, { cause: error });
  }
}

export function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? 'folder' : 'file');
  } catch {
    return undefined;
  }
}

export function readBytes(path: string): Buffer {
  return accessing('read', path, () => readFileSync(path));
}

/** In any encoding that source may have. Line ends are left as they are. */
export function readText(path: string): string {
  const { text, failure } = decodeText(readBytes(path));
  if (failure) throw new InputError(`${path}:${failure.line}:${failure.column}: ${failure.message}`);
  return text;
}

/** Bytes that are not text are a compile error. */
export function sourceFrom(path: string, bytes: Uint8Array): Source {
  const { source, diagnostic } = decodeSource(path, bytes);
  if (diagnostic) throw compileError([diagnostic]);
  return source;
}

export function readSource(path: string): Source {
  return sourceFrom(path, readBytes(path));
}

/** The entry file of a project, if the folder is one. */
export function entryIn(folder: string): string | undefined {
  return [join(folder, 'main.eml'), join(folder, 'eml', 'main.eml')].find((path) => kindOf(path) === 'file');
}

/** The file that a path stands for: itself, or a project's entry. */
export function entryOf(path: string): string {
  const entry = kindOf(path) === 'folder' ? entryIn(path) : path;
  if (entry === undefined)
    throw new InputError(`${path} is not a project: it has no main.eml or eml/main.eml`);
  return entry;
}

/** Finds modules beside the entry file, and `folder.m` in a subfolder. */
export function modulesBeside(
  entryPath: string,
  read: (path: string) => Source | undefined = readSource,
): SourceLoader {
  return (name) => {
    const path = join(dirname(entryPath), fileOfModule(name));
    return kindOf(path) === 'file' && isSpeltAs(dirname(entryPath), path) ? read(path) : undefined;
  };
}

/** Whether the path below the folder has the case of the names on disk, which some disks ignore and Python does not. */
function isSpeltAs(folder: string, path: string): boolean {
  const names = relative(folder, path).split(sep);
  return names.every((name, index) => {
    try {
      return readdirSync(join(folder, ...names.slice(0, index))).some(
        (each) => each.normalize() === name.normalize(),
      );
    } catch {
      // A folder that cannot be listed may still be entered.
      return true;
    }
  });
}
