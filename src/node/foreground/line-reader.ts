import { isUtf8 } from 'node:buffer';
import { errorOf } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';

const NEWLINE = 0x0a;

/** Reads lines as Python's `input()` does: only `\n` ends one, except on Windows. */
export class LineReader {
  /** Whether the input ended before the last line did. */
  lastWasCut = false;
  /** The start of a line, from earlier chunks. */
  private parts: Buffer[] = [];
  private chunk: Buffer = Buffer.alloc(0);
  private offset = 0;

  /** `read` waits for at least one byte, and gives none at the end. If it throws, nothing is lost. */
  next(read: () => Buffer): string | undefined {
    let end: number;
    while ((end = this.chunk.indexOf(NEWLINE, this.offset)) < 0) {
      if (this.offset < this.chunk.length) this.parts.push(this.chunk.subarray(this.offset));
      this.offset = this.chunk.length;
      this.chunk = read();
      this.offset = 0;
      if (this.chunk.length === 0) return this.parts.length > 0 ? this.take(0) : undefined;
    }
    return this.take(end);
  }

  /** The lines that have arrived and have not been read. It waits for no more. */
  *ahead(): Generator<string, void> {
    for (let start = this.offset; start < this.chunk.length;) {
      const end = this.chunk.indexOf(NEWLINE, start) + 1 || this.chunk.length;
      yield this.chunk.toString('utf8', start, end);
      start = end;
    }
  }

  /** Drops all that has arrived. */
  discard(): void {
    this.parts = [];
    this.offset = this.chunk.length;
  }

  private take(end: number): string {
    const last = this.chunk.subarray(this.offset, end);
    this.lastWasCut = this.chunk.length === 0;
    this.offset = end + 1;
    return decode(this.parts.length === 0 ? last : Buffer.concat([...this.parts.splice(0), last]));
  }
}

function decode(bytes: Buffer): string {
  const line = bytes.toString();
  if (line.includes('\uFFFD') && !isUtf8(bytes)) {
    throw errorOf(exceptionTypes.UnicodeDecodeError, "'utf-8' codec can't decode the line that was typed");
  }
  return process.platform === 'win32' ? line.replace(/\r$/, '') : line;
}
