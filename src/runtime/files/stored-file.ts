import { ByteBuffer } from './byte-buffer.js';
import { bytesOf, contentOf, fileError, type FileSystem } from './file-system.js';

/** A file is held whole while it is read. */
export const MAX_FILE_BYTES = 2 ** 30;
/** A host that can append is handed what has been added once it is this much. */
const BATCH_BYTES = 65_536;

/** What a file needs of the disk that it is on. */
export interface Volume {
  readonly system: FileSystem;
  /** The files that have changes which the host has not been given. */
  readonly unsaved: Set<StoredFile>;
  /** The files whose bytes are in memory. */
  readonly loaded: Set<StoredFile>;
  /** How many bytes have passed to and from the host. */
  traffic: number;
  /** Takes room, or gives it back. */
  claim(bytes: number): void;
}

/** One file, shared by all that have it open, so each sees at once what another writes. The host sees it on `save`. */
export class StoredFile {
  private content: ByteBuffer | undefined;
  /** What has been added to the end of the host's copy. Adding needs no `content`. */
  private added = new ByteBuffer();
  /** Whether the host's copy is out of date in any other way. */
  private isRewritten = false;
  private claimed = 0;

  constructor(
    private readonly volume: Volume,
    readonly path: string,
  ) {}

  get size(): number {
    return this.load().length;
  }

  get bytesInMemory(): number {
    return this.content?.length ?? 0;
  }

  read(offset: number, count: number): string {
    return this.load().read(offset, count);
  }

  write(offset: number, data: string): void {
    const content = this.load();
    if (offset === content.length) return this.append(data);
    this.grow(Math.max(0, offset + data.length - content.length));
    content.write(offset, data);
    this.markRewritten();
  }

  append(data: string): void {
    this.grow(data.length);
    this.content?.write(this.content.length, data);
    this.volume.unsaved.add(this);
    if (this.isRewritten) return;
    this.added.write(this.added.length, data);
    if (this.added.length >= BATCH_BYTES && this.volume.system.append) this.save();
  }

  resize(size: number): void {
    const content = this.load();
    this.grow(size - content.length);
    content.resize(size);
    this.markRewritten();
  }

  /** Creates the file, or empties it. */
  clear(): void {
    this.volume.system.write?.(this.path, '');
    this.grow(-this.claimed);
    this.markSaved();
    this.hold(new ByteBuffer());
  }

  /** What the host refuses is dropped, so that it is reported once. */
  save(): void {
    if (!this.volume.unsaved.has(this)) return;
    const { system } = this.volume;
    const appends = !this.isRewritten && system.append !== undefined;
    const { bytes } = appends ? this.added : this.load();
    this.markSaved();
    this.volume.traffic += bytes.length;
    system[appends ? 'append' : 'write']?.(this.path, contentOf(bytes));
  }

  /** The next read asks the host again. */
  unload(): void {
    this.save();
    this.content = undefined;
    this.volume.loaded.delete(this);
  }

  /** Gives false if the host has no such file. */
  fetch(): boolean {
    const given = this.volume.system.read(this.path);
    if (given === undefined) return false;
    const content = new ByteBuffer(typeof given === 'string' ? bytesOf(given) : new Uint8Array(given));
    content.write(content.length, this.added.read(0, Infinity));
    this.volume.traffic += content.length;
    this.hold(content);
    return true;
  }

  private load(): ByteBuffer {
    if (!this.content && !this.fetch()) throw fileError('ENOENT');
    return this.content as ByteBuffer;
  }

  private hold(content: ByteBuffer): void {
    this.content = content;
    this.volume.loaded.add(this);
  }

  /** Only the room that the script has taken is given back. */
  private grow(bytes: number): void {
    const change = Math.max(bytes, -this.claimed);
    if (this.bytesInMemory + bytes > MAX_FILE_BYTES) throw fileError('EFBIG');
    this.volume.claim(change);
    this.claimed += change;
  }

  private markRewritten(): void {
    this.isRewritten = true;
    this.volume.unsaved.add(this);
  }

  private markSaved(): void {
    this.added = new ByteBuffer();
    this.isRewritten = false;
    this.volume.unsaved.delete(this);
  }
}
