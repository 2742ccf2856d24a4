import { fileError, type FileSystem } from './file-system.js';
import { locate } from './paths.js';
import { StoredFile, type Volume } from './stored-file.js';

/** Read, write, append, or create a file that must be new. */
export type Access = 'r' | 'w' | 'a' | 'x';

/** Where room is limited, so is the number of files, as an empty one takes none. */
const MAX_NEW_FILES = 4096;
/** A file that is dropped unclosed stays in memory, until all of them together are this large. */
const MAX_LOADED_BYTES = 2 ** 26;
const MAX_LOADED_FILES = 256;

/** The granted files as one interpreter has them. Its methods throw as those of a `FileSystem` do. */
export class Disk implements Volume {
  readonly unsaved = new Set<StoredFile>();
  readonly loaded = new Set<StoredFile>();
  traffic = 0;
  private readonly files = new Map<string, StoredFile>();
  private newFiles = 0;

  /** `room` is how many bytes a script may add. */
  constructor(
    readonly system: FileSystem,
    private room: number,
  ) {}

  open(given: string, access: Access, writes: boolean): StoredFile {
    const path = locate(this.system, given);
    const namesFolder = given.endsWith('/');
    if (namesFolder && access !== 'r') throw fileError('EISDIR');
    this.trim();
    const file = this.files.get(path) ?? new StoredFile(this, path);
    // The host may have changed it.
    file.unload();
    const kind = this.kindOf(file);
    if (kind !== undefined && access === 'x') throw fileError('EEXIST');
    if (kind === 'folder') throw fileError('EISDIR');
    if (kind === undefined && access === 'r') throw fileError('ENOENT');
    if (namesFolder) throw fileError('ENOTDIR');
    if (writes && !this.system.write) throw fileError('EACCES');
    if (kind === undefined) this.countNewFile();
    if (kind === undefined || access === 'w') file.clear();
    // Whatever the host refuses, it refuses now, as a system does.
    else if (writes) this.system.append?.(path, '');
    else if (!this.loaded.has(file) && !file.fetch()) throw fileError('ENOENT');
    this.files.set(path, file);
    return file;
  }

  claim(bytes: number): void {
    if (bytes > this.room) throw fileError('ENOSPC');
    this.room -= bytes;
  }

  private kindOf(file: StoredFile): 'file' | 'folder' | undefined {
    if (file.path === '') return 'folder';
    if (this.system.kindOf) return this.system.kindOf(file.path);
    return file.fetch() ? 'file' : undefined;
  }

  private countNewFile(): void {
    if (this.room !== Infinity && ++this.newFiles > MAX_NEW_FILES) throw fileError('ENOSPC');
  }

  private trim(): void {
    const loaded = [...this.loaded];
    const bytes = loaded.reduce((sum, file) => sum + file.bytesInMemory, 0);
    if (bytes <= MAX_LOADED_BYTES && loaded.length <= MAX_LOADED_FILES) return;
    // The largest may be one that is being read while others are opened, and costs the most to fetch again.
    loaded.sort((a, b) => b.bytesInMemory - a.bytesInMemory);
    for (const file of loaded.slice(1)) file.unload();
  }
}
