/** Reads the text of a pattern or a replacement. A token is a character, with the backslash before it if it has one. */
import { isIdentifier } from '../../library/text/classes.js';
import { quote } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { countCodePoints, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { patternError } from './error.js';

export const DIGIT = /^\d$/;
export const OCTAL_DIGIT = /^[0-7]$/;
export const LETTER_ESCAPE = /^\\[a-z]$/i;
export const CONTROL_ESCAPES: Readonly<Partial<Record<string, number>>> = {
  '\\a': 7,
  '\\b': 8,
  '\\t': 9,
  '\\n': 10,
  '\\v': 11,
  '\\f': 12,
  '\\r': 13,
  '\\\\': 92,
};

export class Scanner {
  /** The token that comes next, or nothing at the end. */
  next = '';
  /** Where `next` starts, in code points. */
  position = 0;
  private readonly characters: readonly string[];

  constructor(
    readonly thread: Thread,
    private readonly source: Str,
  ) {
    thread.reserve(source.length);
    this.characters = [...textOf(source)];
    this.seek(0);
  }

  seek(position: number): void {
    this.thread.step();
    this.position = position;
    this.next = this.characters[position] ?? '';
    if (this.next !== '\\') return;
    if (position + 1 === this.characters.length) this.fail('bad escape (end of pattern)');
    this.next += this.characters[position + 1];
  }

  /** With `whenMissing`, the end of the text is that error. */
  take(whenMissing?: string): string {
    const token = this.next;
    if (token !== '') this.seek(this.position + countCodePoints(token));
    else if (whenMissing) this.fail(whenMissing);
    return token;
  }

  accept(token: string): boolean {
    return this.next === token && this.take() !== '';
  }

  takeWhile(allowed: RegExp, most = Infinity): string {
    let text = '';
    while (text.length < most && allowed.test(this.next)) text += this.take();
    return text;
  }

  /** Takes the closer too. */
  takeName(closer: string, what = 'group name'): string {
    let name = '';
    while (this.next !== closer && this.next !== '') name += this.take();
    if (name === '') this.fail(`missing ${what}`, this.take());
    if (!this.accept(closer)) this.fail(`missing ${closer}, unterminated name`, name);
    return name;
  }

  /** For a name that `takeName` has just given. */
  failAtName(message: string, name: string): never {
    this.failAt(message, this.position - countCodePoints(name) - 1);
  }

  checkName(name: string): void {
    if (!isIdentifier(name)) this.failAtName(`bad character in group name ${quote(name)}`, name);
  }

  /** Reads on from a backslash and a digit. Three octal digits, or a leading zero, are a character and not a group. */
  takeNumbered(token: string): { point: number } | { digits: string } {
    if (token === '\\0') return { point: this.takeOctal(token) };
    const escape = token + this.takeWhile(DIGIT, 1);
    const isOctal = /^\\[0-7]{3}$/.test(escape + this.next);
    return isOctal ? { point: this.takeOctal(escape) } : { digits: escape.slice(1) };
  }

  takeOctal(start: string): number {
    const escape = start + this.takeWhile(OCTAL_DIGIT, 4 - start.length);
    const point = parseInt(escape.slice(1), 8);
    if (point > 0o377) this.fail(`octal escape value ${escape} outside of range 0-0o377`, escape);
    return point;
  }

  /** The error is placed at the start of `taken`, which is the text just read. */
  fail(message: string, taken = ''): never {
    this.failAt(message, this.position - countCodePoints(taken));
  }

  failAt(message: string, position: number): never {
    throw patternError.call(this.thread, makeStr(message), this.source, position);
  }
}
