/** The host's files, as a worker reaches them. Bytes and an error's `code` cross as plain data. */
import { fileSystemOf, wrapMethods, type FileOptions } from '../../embed/files.js';
import { codeOf, fileError, type FileContent, type FileSystem } from '../../runtime/files/file-system.js';

/** As `FileSystem`, but any method may be async. */
export interface AsyncFileSystem {
  read(path: string): FileContent | undefined | PromiseLike<FileContent | undefined>;
  write?(path: string, content: FileContent): unknown;
  append?(path: string, content: FileContent): unknown;
  kindOf?(path: string): 'file' | 'folder' | undefined | PromiseLike<'file' | 'folder' | undefined>;
}

export type SpawnFiles = FileOptions['files'] | AsyncFileSystem;

interface Parcel {
  readonly value?: unknown;
  readonly base64?: string;
  readonly code?: string;
}

export function pack(value: unknown): Parcel {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : { value };
}

export function unpack(parcel: unknown): FileContent {
  const { value, base64, code } = parcel as Parcel;
  if (code !== undefined) throw fileError(code);
  return base64 === undefined ? (value as string) : new Uint8Array(Buffer.from(base64, 'base64'));
}

/** The host's end. `abandon` takes an error that is the host's own. */
export function lendFiles(files: SpawnFiles, abandon: (error: unknown) => unknown): FileSystem | undefined {
  if (files === undefined) return undefined;
  return wrapMethods(fileSystemOf(files as FileSystem), (method, name) => async (path, content) => {
    try {
      const result = await method(path, unpack(content));
      return pack(name === 'write' || name === 'append' ? undefined : result);
    } catch (error) {
      const code = codeOf(error);
      return code === undefined ? abandon(error) : { code };
    }
  });
}

/** The worker's end. */
export function borrowFiles(lent: FileOptions['files']): FileSystem | undefined {
  if (lent === undefined) return undefined;
  return wrapMethods(lent as FileSystem, (method) => (path, content) => unpack(method(path, pack(content))));
}
