import type { Thread } from '../../runtime/thread.js';
import { makeStr, textOf } from '../../runtime/values/text.js';
import { Bytes } from '../text/bytes/bytes.js';
import { codecNamed, type Codec } from '../text/bytes/codecs.js';
import { decodeBytes, encodeStr, type Coding } from '../text/bytes/transcode.js';

const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const LONGEST_CHARACTER = 4;

/** The encoding of a file. Bytes are held as in `Bytes`. */
export class FileCoding {
  /** What the file starts with, and is no part of its text. */
  readonly mark: string;
  private readonly codec: Codec;
  private readonly coding: Coding;

  constructor(
    private readonly thread: Thread,
    encoding: string,
    errors: string,
  ) {
    this.mark = /^utf[-_ ]8[-_ ]sig$/i.test(encoding) ? BYTE_ORDER_MARK : '';
    this.codec = codecNamed(this.mark ? 'utf-8' : encoding);
    this.coding = { encoding: this.codec.name, errors };
  }

  encode(text: string): string {
    this.thread.charge(text.length);
    return /[\u0080-\uffff]/.test(text) ? encodeStr(this.thread, makeStr(text), this.coding).data : text;
  }

  decode(data: string): string {
    return textOf(decodeBytes(this.thread, new Bytes(data), this.coding));
  }

  /** Whether the bytes that were decoded can be told from their text. */
  get isReversible(): boolean {
    return this.coding.errors === 'strict';
  }

  /** How much of the data is left when a character that it cuts short is taken off. */
  wholeLength(data: string): number {
    const length = this.startOfCutCharacter(data);
    // One that is cut short by the next is invalid, and the error has to see what follows it.
    const followsInvalid = this.startOfCutCharacter(data.slice(0, length)) < length;
    return followsInvalid && this.isReversible ? data.length : length;
  }

  private startOfCutCharacter(data: string): number {
    for (let start = Math.max(0, data.length - LONGEST_CHARACTER + 1); start < data.length; start++) {
      const decoded = this.codec.decode(data, start);
      if ('reason' in decoded && decoded.reason === 'unexpected end of data') return start;
    }
    return data.length;
  }
}
