import { errorOf } from '../../runtime/errors.js';
import type { StoredFile } from '../../runtime/files/stored-file.js';
import { unsupported } from '../../runtime/halt.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { Value } from '../../runtime/values/value.js';
import { onDisk, osError, unsupportedOperation } from './errors.js';
import type { FileCoding } from './file-coding.js';
import { TextReader, type Newline } from './text-reader.js';
import { TextStream, type Description } from './text-stream.js';

/** CPython decodes this much at a time, which shows in when a bad byte is met, and where a write after a read lands. */
const CHUNK_BYTES = 8192;

/** What `open` gives. */
export class TextFile extends TextStream {
  readonly reader: TextReader | undefined;
  readonly isWritable: boolean;
  private readonly appends: boolean;
  /** Of the next byte to fetch or write. `undefined` is the end, which an appending file need not know. */
  private position: number | undefined;
  /** Fetched and not yet given to the reader: the start of a character, and before it, a "\r". */
  private heldBytes = '';
  private heldText = '';
  private bytesPerCharacter = 1;
  /** Whether the encoding's mark is dropped if it comes next. As in CPython, that is so again after a write. */
  private expectsMark = true;
  private expectedMarkInLastChunk = false;
  private isIterating = false;
  /** CPython notes where unread text came from, but not while it iterates. `tell` and `write` go by that note. */
  private note: 'none' | 'sought' | 'current' | 'stale' = 'none';
  /** Whether a write starts with the encoding's mark. */
  private owesMark: boolean;

  constructor(
    thread: Thread,
    description: Description,
    private readonly file: StoredFile,
    private readonly coding: FileCoding,
    private readonly newline: Newline,
  ) {
    super(thread, description);
    const { mode } = description;
    this.reader = /[r+]/.test(mode)
      ? new TextReader(thread, newline, (wanted) => this.nextText(wanted))
      : undefined;
    this.isWritable = /[wax+]/.test(mode);
    this.appends = mode.includes('a');
    this.position = this.appends ? undefined : 0;
    this.owesMark = coding.mark !== '' && this.offset === 0;
  }

  get end(): number {
    return onDisk(this.thread, () => this.file.size);
  }

  override next(): Value | undefined {
    this.isIterating = true;
    const line = super.next();
    this.isIterating = line !== undefined;
    if (line === undefined) this.note = 'none';
    return line;
  }

  write(text: string): void {
    const { coding, file, newline } = this;
    const mark = this.owesMark ? coding.mark : '';
    const data = mark + coding.encode(newline?.startsWith('\r') ? text.replaceAll('\n', newline) : text);
    this.owesMark = false;
    this.expectsMark = true;
    this.heldBytes = this.heldText = '';
    if (this.note !== 'none') this.dropUnread();
    if (data === '') return;
    const position = this.appends ? undefined : this.position;
    onDisk(this.thread, () => (position === undefined ? file.append(data) : file.write(position, data)));
    this.position = position === undefined ? undefined : position + data.length;
  }

  flush(): void {
    this.isIterating = false;
    onDisk(this.thread, () => this.file.save());
  }

  close(): void {
    this.isClosed = true;
    this.dropUnread();
    this.flush();
  }

  isTerminal(): boolean {
    return false;
  }

  /** Where a count of bytes will not do, CPython gives a number that also holds the state of its decoder. */
  tell(): number {
    if (this.isIterating) throw errorOf(exceptionTypes.OSError, 'telling position disabled by next() call');
    if (this.note === 'none' || this.note === 'sought') return this.offset;
    if (this.note === 'stale')
      throw unsupported("'tell' after 'next' and 'flush', or after a read that failed");
    const unread = (this.reader?.unread ?? '') + this.heldText;
    if (unread !== '' && !this.coding.isReversible) throw unsupported("'tell' in a file with 'errors' set");
    if (this.reader?.isAfterReturn) throw unsupported("'tell' after a carriage return");
    if (this.coding.mark && this.expectedMarkInLastChunk && this.reader?.isAtStart)
      throw unsupported("'tell' in 'utf-8-sig' after a first read that took nothing");
    return this.offset - this.heldBytes.length - this.coding.encode(unread).length;
  }

  /** With no position, it goes to the end. */
  seek(position?: number): number {
    this.isIterating = false;
    this.dropUnread();
    if (position !== undefined) this.note = 'sought';
    this.position = position ?? this.end;
    this.owesMark = this.position === 0;
    this.expectsMark = !position;
    return this.position;
  }

  truncate(size = this.offset): number {
    this.isIterating = false;
    if (!this.isWritable) throw unsupportedOperation('truncate');
    if (size < 0) throw osError(this.thread, 'EINVAL');
    this.position = this.offset;
    this.thread.charge(Math.min(size, this.end));
    onDisk(this.thread, () => this.file.resize(size));
    return size;
  }

  private get offset(): number {
    return this.position ?? this.end;
  }

  private dropUnread(): void {
    this.reader?.reset();
    this.note = 'none';
    this.heldBytes = this.heldText = '';
  }

  private nextText(wanted: number): string {
    for (;;) {
      const fetched = this.fetch(Math.max(CHUNK_BYTES, Math.floor(wanted * this.bytesPerCharacter)));
      const isLast = fetched === '' || wanted === Infinity;
      // It stays so if the decoding fails.
      if (this.note === 'current') this.note = 'stale';
      const text = this.decode(fetched, isLast);
      if (wanted === Infinity) this.note = 'none';
      else if (!this.isIterating) this.note = 'current';
      else if (this.note === 'sought') this.note = 'stale';
      this.bytesPerCharacter = text === '' ? 1 : Math.max(1, fetched.length / text.length);
      if (text !== '' || isLast) return text;
    }
  }

  private fetch(count: number): string {
    const { offset, thread } = this;
    const available = Math.max(0, Math.min(count, this.end - offset));
    // No character takes more than four bytes.
    thread.reserveText(Math.floor(available / 4));
    this.position = offset + available;
    return this.file.read(offset, available);
  }

  private decode(fetched: string, isLast: boolean): string {
    const { coding, newline } = this;
    let data = this.heldBytes + fetched;
    this.expectedMarkInLastChunk = this.expectsMark;
    if (this.expectsMark && data.length < coding.mark.length && coding.mark.startsWith(data)) {
      this.heldBytes = data;
      return '';
    }
    const hasMark = this.expectsMark && data.startsWith(coding.mark);
    this.expectsMark = false;
    if (hasMark) data = data.slice(coding.mark.length);
    const whole = isLast ? data.length : coding.wholeLength(data);
    const text = this.heldText + coding.decode(data.slice(0, whole));
    this.heldBytes = data.slice(whole);
    this.heldText = !isLast && !newline && text.endsWith('\r') ? '\r' : '';
    return text.slice(0, text.length - this.heldText.length);
  }
}
