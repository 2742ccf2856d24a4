import { typeError } from '../../runtime/errors.js';
import { toSize } from '../../runtime/operations/convert.js';
import type { Thread } from '../../runtime/thread.js';
import { ByteString } from '../../runtime/values/byte-string.js';
import { sliceStr } from '../../runtime/values/str.js';
import { isStr, textOf, type Str, type Text } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { NEWLINE, type CharacterSet } from './character-set.js';
import type { Anchor } from './tree.js';

/** Kept, as a tokenizer matches at one place after another of the same text. */
const decoded = new WeakMap<Text, Int32Array>();

function pointsOf(thread: Thread, str: Text): Int32Array {
  let points = decoded.get(str);
  if (!points) {
    thread.reserve(str.length, Int32Array.BYTES_PER_ELEMENT);
    decoded.set(str, (points = new Int32Array(str.length)));
    let index = 0;
    for (const character of str.text) points[index++] = character.codePointAt(0) as number;
  }
  return points;
}

/** The str that is searched, from `start` to `end`. All places are in code points. */
export class Subject {
  readonly str: Str;
  readonly start: number;
  readonly end: number;
  private readonly text: string;
  /** Only if some character takes two units of `text`. */
  private readonly points: Int32Array | undefined;

  constructor(
    readonly thread: Thread,
    value: Value,
    pos?: Value,
    endpos?: Value,
  ) {
    const start = pos === undefined ? 0 : toSize(thread, pos);
    const end = endpos === undefined ? undefined : toSize(thread, endpos);
    if (value instanceof ByteString) throw typeError('cannot use a string pattern on a bytes-like object');
    if (!isStr(value)) throw typeError(`expected string or bytes-like object, got '${typeName(value)}'`);
    this.str = value;
    this.start = Math.max(0, Math.min(start, value.length)) | 0;
    this.end = Math.max(0, Math.min(end ?? value.length, value.length)) | 0;
    this.text = textOf(value);
    this.points = typeof value !== 'string' && value.hasAstral ? pointsOf(thread, value) : undefined;
  }

  at(place: number): number {
    return this.points === undefined ? this.text.charCodeAt(place) : this.points[place];
  }

  slice(start: number, stop: number): Str {
    return start < stop ? sliceStr(this.thread, this.str, start, stop) : '';
  }

  hasAt(place: number, set: CharacterSet): boolean {
    return place < this.end && set.has(this.at(place));
  }

  /** The first place before `limit` whose membership of the set is not `isMember`, or else `limit`. */
  skip(place: number, limit: number, set: CharacterSet, isMember: boolean): number {
    while (place < limit && set.has(this.at(place)) === isMember) place++;
    return place;
  }

  isAtBoundary(place: number, words: CharacterSet): boolean {
    return (place > 0 && words.has(this.at(place - 1))) !== this.hasAt(place, words);
  }

  /** The start is that of the whole str, while the end is `end`. */
  isAt(place: number, anchor: Exclude<Anchor, 'boundary' | 'notBoundary'>): boolean {
    switch (anchor) {
      case 'start':
        return place === 0;
      case 'lineStart':
        return place === 0 || this.at(place - 1) === NEWLINE;
      case 'end':
        return place === this.end;
      case 'lastLineEnd':
        return place === this.end || (place === this.end - 1 && this.at(place) === NEWLINE);
      case 'lineEnd':
        return place === this.end || this.at(place) === NEWLINE;
    }
  }
}
