import { call } from '../../runtime/calls/call.js';
import { Dict } from '../../runtime/values/dict.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { Float } from '../../runtime/numbers/float.js';
import { List } from '../../runtime/values/list.js';
import { countCodePoints, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { noValues } from '../../runtime/values/value-arrays.js';
import type { Value } from '../../runtime/values/value.js';
import { parseInteger } from '../../library/numbers/int-text.js';
import { firstCharacters } from '../../library/text/code-points.js';
import { decodeError } from './decode-error.js';

const WORDS: readonly (readonly [string, Value])[] = [
  ['null', null],
  ['true', true],
  ['false', false],
  ['NaN', new Float(NaN)],
  ['Infinity', new Float(Infinity)],
  ['-Infinity', new Float(-Infinity)],
];

const ESCAPES: Readonly<Record<string, string | undefined>> = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
};

/** The program's functions that make each kind of value, or `None`. */
export interface JsonHooks extends Readonly<
  Record<'object' | 'pairs' | 'float' | 'int' | 'constant', Value>
> {
  /** Whether a string may not hold a control character. */
  readonly isStrict: boolean;
}

/** Reads one document as `json.loads` does, with its messages and positions. */
export class JsonReader {
  private readonly text: string;
  private offset = 0;

  constructor(
    private readonly thread: Thread,
    private readonly document: Str,
    private readonly hooks: JsonHooks,
  ) {
    this.text = textOf(document);
  }

  read(): Value {
    this.thread.charge(this.text.length);
    const value = this.value();
    if (this.peek() !== undefined) throw this.error('Extra data');
    return value;
  }

  /** Reads the value that starts just here, and gives it with the position after it. */
  readFrom(position: number): [Value, number] {
    this.thread.charge(this.text.length);
    const start = (this.offset = firstCharacters(this.text, position).length);
    if (this.peek() === undefined || this.offset > start)
      throw decodeError.call(this.thread, 'Expecting value', this.document, position);
    return [this.value(), countCodePoints(this.text.slice(0, this.offset))];
  }

  private value(): Value {
    this.thread.step();
    const first = this.peek();
    if (first === '"') return this.string();
    if (first === '[') return this.array();
    if (first === '{') return this.object();
    const start = this.offset;
    const isFloat = this.skipNumeral();
    if (this.offset === start) return this.word();
    const numeral = this.text.slice(start, this.offset);
    const hook = isFloat ? this.hooks.float : this.hooks.int;
    if (hook !== null) return call(this.thread, hook, [makeStr(numeral)]);
    return isFloat ? new Float(Number(numeral)) : (parseInteger(this.thread, numeral, 10) as Value);
  }

  private word(): Value {
    const entry = WORDS.find(([word]) => this.text.startsWith(word, this.offset));
    if (!entry) throw this.error('Expecting value');
    const [word, value] = entry;
    const { constant } = this.hooks;
    this.offset += word.length;
    return value instanceof Float && constant !== null ? call(this.thread, constant, [word]) : value;
  }

  private array(): List {
    const list = new List(noValues());
    this.members(']', 'array', () => list.append(this.thread, this.value()));
    return list;
  }

  private object(): Value {
    const { thread, hooks } = this;
    const result = hooks.pairs === null ? new Dict() : new List([]);
    this.members('}', 'object', () => {
      if (this.peek() !== '"') throw this.error('Expecting property name enclosed in double quotes');
      const key = this.string();
      if (!this.skip(':')) throw this.error("Expecting ':' delimiter");
      if (result instanceof Dict) result.set(thread, key, this.value());
      else result.append(thread, Tuple.pair(key, this.value()));
    });
    const hook = hooks.pairs ?? hooks.object;
    return hook === null ? result : call(thread, hook, [result]);
  }

  /** From the opening bracket to just past the closing one. */
  private members(closer: string, noun: string, readMember: () => void): void {
    this.offset++;
    if (this.skip(closer)) return;
    this.thread.descend();
    for (readMember(); !this.skip(closer); readMember()) {
      const comma = this.offset;
      if (!this.skip(',')) throw this.error("Expecting ',' delimiter");
      if (this.peek() === closer) throw this.error(`Illegal trailing comma before end of ${noun}`, comma);
    }
    this.thread.ascend();
  }

  private string(): Str {
    const opening = this.offset++;
    let content = this.plainText();
    while (this.text[this.offset] !== '"') {
      this.thread.step();
      const isEscape = this.text[this.offset] === '\\';
      if (this.offset + Number(isEscape) >= this.text.length)
        throw this.error('Unterminated string starting at', opening);
      if (!isEscape && this.hooks.isStrict) throw this.error('Invalid control character at');
      content += (isEscape ? this.escape() : this.text[this.offset++]) + this.plainText();
    }
    this.offset++;
    return makeStr(content);
  }

  private escape(): string {
    const start = this.offset;
    if (this.text[start + 1] !== 'u') {
      const character = ESCAPES[this.text[start + 1]];
      if (character === undefined) throw this.error('Invalid \\escape');
      this.offset += 2;
      return character;
    }
    const digits = this.text.slice(start + 2, (this.offset += 6));
    if (!/^[\da-f]{4}$/i.test(digits)) throw this.error('Invalid \\uXXXX escape', start + 1);
    return String.fromCharCode(parseInt(digits, 16));
  }

  /** The next character that is not white space. */
  private peek(): string | undefined {
    const { text } = this;
    while (this.offset < text.length && isSpace(text.charCodeAt(this.offset))) this.offset++;
    return this.at(this.offset);
  }

  private skip(character: string): boolean {
    if (this.peek() !== character) return false;
    this.offset++;
    return true;
  }

  /** Takes all up to a quote, a backslash or a control character. */
  private plainText(): string {
    const { text, offset: start } = this;
    let end = start;
    while (end < text.length && isPlain(text.charCodeAt(end))) end++;
    return text.slice(start, (this.offset = end));
  }

  /** Goes past the longest numeral that starts here, if one does. Gives whether it has a fraction or an exponent. */
  private skipNumeral(): boolean {
    const first = this.at(this.offset) === '-' ? this.offset + 1 : this.offset;
    if (this.at(first) === '0') this.offset = first + 1;
    else if (!this.skipDigits(first)) return false;
    const hasFraction = this.at(this.offset) === '.' && this.skipDigits(this.offset + 1);
    const { offset } = this;
    if (this.at(offset) !== 'e' && this.at(offset) !== 'E') return hasFraction;
    const isSigned = this.at(offset + 1) === '+' || this.at(offset + 1) === '-';
    return this.skipDigits(offset + (isSigned ? 2 : 1)) || hasFraction;
  }

  /** Goes past the digits at `start`, or stays where it is and gives false. */
  private skipDigits(start: number): boolean {
    const { text } = this;
    let end = start;
    while (end < text.length && isDigit(text.charCodeAt(end))) end++;
    if (end > start) this.offset = end;
    return end > start;
  }

  private at(offset: number): string | undefined {
    return offset < this.text.length ? this.text[offset] : undefined;
  }

  private error(message: string, offset = this.offset): EmlException {
    return decodeError.call(this.thread, message, this.document, countCodePoints(this.text.slice(0, offset)));
  }
}

function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

function isPlain(code: number): boolean {
  return code >= 0x20 && code !== 0x22 && code !== 0x5c;
}
