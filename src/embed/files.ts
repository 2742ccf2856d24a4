/** The option `files`. */
import { Disk } from '../runtime/files/disk.js';
import { bytesOf, fileError, type FileContent, type FileSystem } from '../runtime/files/file-system.js';
import { disown, isPromise } from './promises.js';

const DEFAULT_FILE_BYTES = 10_000_000;

/** Each file by its path, such as `data/scores.txt`. A path that ends in `/` stands for an empty folder. */
export type FilesInMemory = Record<string, FileContent>;

export interface FileOptions {
  /** What `open` can reach. Files in memory are changed in place, so the host reads back there what was written. */
  readonly files?: FilesInMemory | Map<string, FileContent> | FileSystem;
  /** How many bytes the script may add to them, in all its runs; 10,000,000 by default. */
  readonly maxFileBytes?: number;
}

export function diskFor({ files, maxFileBytes = DEFAULT_FILE_BYTES }: FileOptions): Disk | undefined {
  if (typeof maxFileBytes !== 'number' || !(maxFileBytes >= 0))
    throw new RangeError('maxFileBytes must be a number, 0 or more');
  return files === undefined ? undefined : new Disk(checked(fileSystemOf(files)), maxFileBytes);
}

export function fileSystemOf(files: NonNullable<FileOptions['files']>): FileSystem {
  if (typeof files !== 'object' || files === null || Array.isArray(files))
    throw new TypeError('files must be an object of contents by path, or have a method read');
  if (files instanceof Map) return new MemoryFiles(files);
  if (typeof files.read === 'function') return files as FileSystem;
  return new MemoryFiles(asEntries(files as FilesInMemory));
}

interface Entries {
  get(path: string): FileContent | undefined;
  set(path: string, content: FileContent): unknown;
  keys(): Iterable<string>;
}

/** A file may be called `__proto__` or `constructor`. A frozen object can only be read. */
function asEntries(files: FilesInMemory): Entries {
  return {
    get: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
    set(path, value) {
      const property = { value, enumerable: true, writable: true, configurable: true };
      if (!Reflect.defineProperty(files, path, property)) throw fileError('EACCES');
    },
    keys: () => Object.keys(files),
  };
}

/** What is wrong with these files in memory, if anything. */
export function flawIn(files: readonly (readonly [path: string, content: unknown])[]): string | undefined {
  for (const [path, content] of files) {
    const parts = path.replace(/\/$/, '').split('/');
    if (parts.some((part) => ['', '.', '..'].includes(part)))
      return `the file '${path}' needs a plain relative path, such as 'data/scores.txt'`;
    if (!isContent(content)) return `the file '${path}' must be a string or a Uint8Array`;
  }
  return undefined;
}

class MemoryFiles implements FileSystem {
  constructor(private readonly entries: Entries) {
    const flaw = flawIn([...entries.keys()].map((path) => [path, entries.get(path)]));
    if (flaw !== undefined) throw new TypeError(flaw);
  }

  read(path: string): FileContent | undefined {
    return this.entries.get(path);
  }

  write(path: string, content: FileContent): void {
    this.entries.set(path, content);
  }

  append(path: string, content: FileContent): void {
    this.write(path, content === '' ? (this.read(path) ?? '') : joined(this.read(path) ?? '', content));
  }

  kindOf(path: string): 'file' | 'folder' | undefined {
    if (this.read(path) !== undefined) return 'file';
    return [...this.entries.keys()].some((other) => other.startsWith(`${path}/`)) ? 'folder' : undefined;
  }
}

function joined(first: FileContent, second: FileContent): FileContent {
  if (typeof first === 'string' && typeof second === 'string') return first + second;
  const [head, tail] = [bytesOf(first), bytesOf(second)];
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes;
}

function isContent(value: unknown): value is FileContent {
  return typeof value === 'string' || value instanceof Uint8Array;
}

const FILE_METHODS = ['read', 'write', 'append', 'kindOf', 'linkTarget'] as const;

type FileMethod = (path: string, content?: unknown) => unknown;

/** The same files, with each of their methods wrapped. */
export function wrapMethods(
  system: FileSystem,
  wrap: (method: FileMethod, name: string) => FileMethod,
): FileSystem {
  const methods = system as Partial<Record<(typeof FILE_METHODS)[number], FileMethod>>;
  const wrapped = FILE_METHODS.flatMap((name) => {
    const method = methods[name]?.bind(system);
    return method ? [[name, wrap(method, name)]] : [];
  });
  return Object.fromEntries(wrapped) as FileSystem;
}

/** A host's slip is its own error, and never a file that seems empty or saved. */
function checked(system: FileSystem): FileSystem {
  return wrapMethods(system, (method, name) => (...args) => {
    const result = method(...args) ?? undefined;
    if (isPromise(result)) {
      disown(result);
      throw new TypeError(`files.${name} gave a promise; use spawn for files that are async`);
    }
    if (name === 'read' && result !== undefined && !isContent(result))
      throw new TypeError('files.read must give a string, a Uint8Array or undefined');
    return result;
  });
}
