import { isUtf8 } from 'node:buffer';
import { errorOf } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';

const NEWLINE = 0x0a;

/** Reads lines as Python's `input()` does: only `\n` ends one, except on Windows. */
export class LineReader {
  private chunk: Buffer = Buffer.alloc(0);
  private offset = 0;

  /** `readChunk` waits for at least one byte, and gives none at the end. */
  constructor(private readonly readChunk: () => Buffer) {}

  next(): string | undefined {
    const parts: Buffer[] = [];
    let end = this.chunk.indexOf(NEWLINE, this.offset);
    while (end < 0) {
      parts.push(this.chunk.subarray(this.offset));
      this.chunk = this.readChunk();
      this.offset = 0;
      if (this.chunk.length === 0)
        return parts.some(({ length }) => length > 0) ? decode(Buffer.concat(parts)) : undefined;
      end = this.chunk.indexOf(NEWLINE);
    }
    const last = this.chunk.subarray(this.offset, end);
    this.offset = end + 1;
    return decode(parts.length === 0 ? last : Buffer.concat([...parts, last]));
  }
}

function decode(bytes: Buffer): string {
  const line = bytes.toString();
  if (line.includes('\uFFFD') && !isUtf8(bytes)) {
    throw errorOf(exceptionTypes.UnicodeDecodeError, "'utf-8' codec can't decode the line that was typed");
  }
  return process.platform === 'win32' ? line.replace(/\r$/, '') : line;
}
