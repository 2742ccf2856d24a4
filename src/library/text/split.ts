/** The methods of str that cut it into pieces. */
import { isTruthy, toSize } from '../../runtime/operations/convert.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { List } from '../../runtime/values/list.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { isPythonSpace } from '../numbers/unicode-digits.js';
import { firstOccurrence, lastOccurrence } from '../../runtime/values/occurrences.js';

/** A negative limit is none. */
export function limitOf(thread: Thread, limit: Value): number {
  const count = toSize(thread, limit);
  return count < 0 ? Infinity : count;
}

function separatorOf(separator: Value, allowed: string): string {
  if (!isStr(separator)) throw typeError(`must be ${allowed}, not ${typeName(separator)}`);
  if (separator === '') throw valueError('empty separator');
  return textOf(separator);
}

/** The offsets are UTF-16 units. */
function pieceOf(self: Str, start: number, end: number): Str {
  return typeof self === 'string' ? self.slice(start, end) : makeStr(self.text.slice(start, end));
}

export function split(this: Thread, self: Str, separator: Value = null, maxSplits: Value = -1): List {
  const limit = limitOf(this, maxSplits);
  this.charge(self.length);
  if (separator === null) return new List(wordsFromStart(this, self, limit));
  return new List(piecesFromStart(this, self, separatorOf(separator, 'str or None'), limit));
}

export function rsplit(this: Thread, self: Str, separator: Value = null, maxSplits: Value = -1): List {
  const limit = limitOf(this, maxSplits);
  this.charge(self.length);
  if (separator === null) return new List(wordsFromEnd(this, self, limit).reverse());
  return new List(piecesFromEnd(this, self, separatorOf(separator, 'str or None'), limit).reverse());
}

function piecesFromStart(thread: Thread, self: Str, separator: string, limit: number): Str[] {
  const text = textOf(self);
  const pieces: Str[] = [];
  let start = 0;
  while (pieces.length < limit) {
    const found = firstOccurrence(thread, text, separator, start);
    if (found < 0) break;
    pieces.push(pieceOf(self, start, found));
    start = found + separator.length;
  }
  pieces.push(pieceOf(self, start, text.length));
  return pieces;
}

function piecesFromEnd(thread: Thread, self: Str, separator: string, limit: number): Str[] {
  const text = textOf(self);
  const pieces: Str[] = [];
  let end = text.length;
  while (pieces.length < limit) {
    const found = lastOccurrence(thread, text, separator, end);
    if (found < 0) break;
    pieces.push(pieceOf(self, found + separator.length, end));
    end = found;
  }
  pieces.push(pieceOf(self, 0, end));
  return pieces;
}

/** Where the run of white space, or of anything else, that starts at an offset ends. */
export function endOfRun(text: string, start: number, isSpace: boolean): number {
  let end = start;
  while (end < text.length && isPythonSpace(text.charCodeAt(end)) === isSpace) end++;
  return end;
}

/** Where the run of white space, or of anything else, that ends at an offset starts. */
export function startOfRun(text: string, end: number, isSpace: boolean): number {
  let start = end;
  while (start > 0 && isPythonSpace(text.charCodeAt(start - 1)) === isSpace) start--;
  return start;
}

function wordsFromStart(thread: Thread, self: Str, limit: number): Str[] {
  const text = textOf(self);
  const words: Str[] = [];
  for (let start = endOfRun(text, 0, true); start < text.length;) {
    thread.step();
    const end = words.length < limit ? endOfRun(text, start, false) : text.length;
    words.push(pieceOf(self, start, end));
    start = endOfRun(text, end, true);
  }
  return words;
}

function wordsFromEnd(thread: Thread, self: Str, limit: number): Str[] {
  const text = textOf(self);
  const words: Str[] = [];
  for (let end = startOfRun(text, text.length, true); end > 0;) {
    thread.step();
    const start = words.length < limit ? startOfRun(text, end, false) : 0;
    words.push(pieceOf(self, start, end));
    end = startOfRun(text, start, true);
  }
  return words;
}

export function partition(this: Thread, self: Str, separator: Value): Tuple {
  this.charge(self.length);
  const pieces = piecesFromStart(this, self, separatorOf(separator, 'str'), 1);
  return new Tuple(pieces.length === 1 ? [self, '', ''] : [pieces[0], separator, pieces[1]]);
}

export function rpartition(this: Thread, self: Str, separator: Value): Tuple {
  this.charge(self.length);
  const pieces = piecesFromEnd(this, self, separatorOf(separator, 'str'), 1);
  return new Tuple(pieces.length === 1 ? ['', '', self] : [pieces[1], separator, pieces[0]]);
}

function isLineBreak(code: number): boolean {
  if (code <= 0x1e) return code >= 0x1c || (code >= 0x0a && code <= 0x0d);
  return code === 0x85 || code === 0x2028 || code === 0x2029;
}

export function splitlines(this: Thread, self: Str, keepEnds: Value = false): List {
  const keeps = isTruthy(this, keepEnds);
  const text = textOf(self);
  this.charge(text.length);
  const lines: Str[] = [];
  for (let start = 0; start < text.length;) {
    this.step();
    let end = start;
    while (end < text.length && !isLineBreak(text.charCodeAt(end))) end++;
    const next = end + (text.startsWith('\r\n', end) ? 2 : 1);
    lines.push(pieceOf(self, start, keeps ? next : end));
    start = next;
  }
  return new List(lines);
}
