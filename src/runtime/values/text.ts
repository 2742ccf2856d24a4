/**
 * The two representations of str. A short string with no surrogates is a JS string, whose length and indexes
 * are then Python's. Any other is a `Text`. Every JS string that becomes a value must pass through `makeStr`,
 * unless it is known to be short and free of surrogates.
 */
import type { Thread } from '../thread.js';
import { strType, type Type } from './type.js';
import { EmlObject, type Value } from './value.js';

export type Str = string | Text;

/** The longest str that is a JS string. Work on one of these takes bounded time, and so counts no steps. */
export const SHORT_LENGTH = 256;

/** As many codes as a call takes arguments with ease. */
export const CODES_PER_CALL = 4096;

const FEW_PIECES = 4;
const MIN_JOINS_TO_COMPACT = 4096;
const CHARACTERS_PER_JOIN = 32;

/** Up to this length, a loop is done before a pattern has started. */
const SCANNED_LENGTH = 12;
const SURROGATE = /[\uD800-\uDFFF]/;

/** Code points that a str shares with the strs made by appending to it. Each sees its own prefix. */
class CodePoints {
  items: Int32Array;
  count = 0;

  constructor(text: string) {
    this.items = new Int32Array(text.length);
    this.append(text);
  }

  append(text: string): void {
    if (this.count + text.length > this.items.length) {
      const grown = new Int32Array(Math.ceil((this.count + text.length) * 1.5));
      grown.set(this.items);
      this.items = grown;
    }
    for (let offset = 0; offset < text.length;) {
      const point = text.codePointAt(offset) as number;
      this.items[this.count++] = point;
      offset += point > 0xffff ? 2 : 1;
    }
  }

  textOf(start: number, stop: number): string {
    let text = '';
    for (let from = start; from < stop; from += CODES_PER_CALL) {
      text += String.fromCodePoint(...this.items.subarray(from, Math.min(stop, from + CODES_PER_CALL)));
    }
    return text;
  }
}

/**
 * A long str, or one with surrogates. `len` and indexing never scan it, even between appends: V8 would copy
 * a concatenated string on the first index into it, which makes "append, then look" quadratic.
 */
export class Text extends EmlObject {
  /** Kept by hash.ts. A `Text` belongs to one run, and so to one hash seed. */
  cachedHash: number | undefined = undefined;
  /** From then on it has its points, or else it is paid for and each unit is a character. */
  private wasIndexed = false;
  private points: CodePoints | undefined = undefined;
  /** V8 joins strings without copying, and copies on the first read. Until then, this is who will pay. */
  private debtor: Thread | undefined = undefined;
  /** At least as many as the joins that V8 has yet to copy. */
  private joins = 0;

  /** `length` counts code points. */
  constructor(
    private readonly units: string,
    readonly length: number,
  ) {
    super();
  }

  static join(thread: Thread, left: Str, right: Str): Text {
    const joined = new Text(Text.unitsOf(left) + Text.unitsOf(right), left.length + right.length);
    joined.debtor = thread;
    joined.joins = typeof right === 'string' ? 1 : 1 + right.compact();
    if (typeof left !== 'string') {
      joined.joins += left.compact();
      joined.points = left.extendPoints(thread, right);
    }
    return joined;
  }

  private static unitsOf(str: Str): string {
    return typeof str === 'string' ? str : str.units;
  }

  get text(): string {
    if (this.debtor !== undefined) {
      this.debtor.reserveText(this.length);
      this.debtor = undefined;
    }
    return this.units;
  }

  get type(): Type {
    return strType;
  }

  override size(): number {
    return this.length;
  }

  /** Whether offsets into `text` differ from Python's indexes. */
  get hasAstral(): boolean {
    return this.units.length !== this.length;
  }

  /** The index must be in range. */
  at(index: number): Str {
    return fromCodePoint(this.codeAt(index));
  }

  codeAt(index: number): number {
    const points = this.pointsForIndexing();
    return points === undefined ? this.units.charCodeAt(index) : points.items[index];
  }

  /** The bounds must be in range and in order. */
  slice(start: number, stop: number): Str {
    if (stop === start + 1) return this.at(start);
    const points = this.pointsForIndexing();
    const usePoints = points && (this.hasAstral || stop - start <= SHORT_LENGTH);
    return makeStr(usePoints ? points.textOf(start, stop) : this.text.slice(start, stop));
  }

  /** Each join takes an object, so a str built a character at a time is copied now and then. Gives the joins left. */
  private compact(): number {
    if (this.joins > MIN_JOINS_TO_COMPACT && this.joins * CHARACTERS_PER_JOIN > this.length) {
      // Running a pattern over a joined string is what makes V8 copy it.
      /^/.test(this.text);
      this.joins = 0;
    }
    return this.joins;
  }

  /** The code points of `this + suffix`, if this str is being indexed and nothing else has been appended to it. */
  private extendPoints(thread: Thread, suffix: Str): CodePoints | undefined {
    if (this.wasIndexed) this.points ??= new CodePoints(this.text);
    if (this.points === undefined || this.points.count !== this.length) return undefined;
    thread.reserve(suffix.length, Int32Array.BYTES_PER_ELEMENT);
    this.points.append(textOf(suffix));
    return this.points;
  }

  private pointsForIndexing(): CodePoints | undefined {
    if (!this.wasIndexed) this.prepareForIndexing();
    return this.points;
  }

  private prepareForIndexing(): void {
    if (this.points === undefined) {
      const { text } = this;
      if (this.hasAstral) this.points = new CodePoints(text);
    }
    this.wasIndexed = true;
  }
}

export function makeStr(text: string): Str {
  return hasSurrogate(text) ? new Text(text, countCodePoints(text)) : plainStr(text);
}

/** As `makeStr`, for text that is known to have no surrogate. It does not read it, which V8 would copy it for. */
export function plainStr(text: string): Str {
  return text.length > SHORT_LENGTH ? new Text(text, text.length) : text;
}

function hasSurrogate(text: string): boolean {
  if (text.length > SCANNED_LENGTH) return SURROGATE.test(text);
  for (let offset = 0; offset < text.length; offset++) {
    if ((text.charCodeAt(offset) & 0xf800) === 0xd800) return true;
  }
  return false;
}

export function fromCodePoint(point: number): Str {
  return point < 0xd800 ? String.fromCharCode(point) : makeStr(String.fromCodePoint(point));
}

/** The text of `count` code points. */
export function fromCodes(count: number, codeAt: (index: number) => number): string {
  let text = '';
  for (let from = 0; from < count; from += CODES_PER_CALL) {
    const codes = new Array<number>(Math.min(CODES_PER_CALL, count - from));
    let bits = 0;
    for (let index = 0; index < codes.length; index++) bits |= codes[index] = codeAt(from + index);
    // V8's `fromCodePoint` takes several times as long.
    text += bits > 0xffff ? String.fromCodePoint(...codes) : String.fromCharCode(...codes);
  }
  return text;
}

/** `pieces.join(separator)`. The engine's own takes long to start. */
export function joinTexts(pieces: readonly string[], separator: string): string {
  if (pieces.length === 0 || pieces.length > FEW_PIECES) return pieces.join(separator);
  let text = pieces[0];
  for (let index = 1; index < pieces.length; index++) text += separator + pieces[index];
  return text;
}

export function isStr(value: Value | undefined): value is Str {
  return typeof value === 'string' || value instanceof Text;
}

/** The JS string. Its offsets are UTF-16 units, while `str.length` counts code points in either form. */
export function textOf(str: Str): string {
  return typeof str === 'string' ? str : str.text;
}

export function countCodePoints(text: string): number {
  let count = 0;
  for (let offset = 0; offset < text.length; count++) {
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  }
  return count;
}

/** Orders by code point. JS orders by UTF-16 unit, which puts astral characters before U+E000. */
export function compareStrs(left: Str, right: Str): number {
  const [a, b] = [textOf(left), textOf(right)];
  if (a.length === left.length && b.length === right.length) return a < b ? -1 : a === b ? 0 : 1;
  let offset = 0;
  while (offset < a.length && a.codePointAt(offset) === b.codePointAt(offset)) offset++;
  return (a.codePointAt(offset) ?? -1) - (b.codePointAt(offset) ?? -1);
}
