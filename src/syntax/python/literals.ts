/** Python's spellings of numbers and strings, which the `literals` option adds. */
import type * as ast from '../ast.js';
import type { DiagnosticCode } from '../diagnostic.js';
import { parseFailure } from '../problem.js';
import type { Span } from '../source.js';
import { openingQuote } from '../strings.js';

const DIGITS = String.raw`\d(?:_?\d)*`;
const FLOAT = String.raw`(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[+-]?${DIGITS})?`;
const NUMBER = new RegExp(String.raw`^(?:0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|${FLOAT})$`, 'i');

/** Takes in any letters that follow, so that `1x` is one bad number and not two tokens. */
export const PYTHON_NUMERAL = /0[xXoObB]\w*|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:[eE][+-]?\d)?\w*/;

export function isPythonNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Sticky. It stops before the quote. */
export const STRING_PREFIX = /(?:rb|br|[rbu])(?=["'])/iy;

const LETTERS = '\n\\\'"abfnrtv';
const MEANINGS = ['', '\\', "'", '"', '\x07', '\b', '\f', '\n', '\r', '\t', '\v'];
const HEX_LENGTHS: Readonly<Partial<Record<string, number>>> = { x: 2, u: 4, U: 8 };
const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{0,2}|u[\da-fA-F]{0,4}|U[\da-fA-F]{0,8}|[^])/g;

/** A whole literal, with any prefix. */
export function pythonString(text: string, span: Span): ast.StringLiteral | ast.BytesLiteral {
  const prefix = text.slice(0, text.search(/["']/)).toLowerCase();
  const { length } = openingQuote(text, prefix.length);
  const content = text.slice(prefix.length + length, -length);
  const origin = span.start + prefix.length + length;
  const isBytes = prefix.includes('b');
  const wide = isBytes ? content.search(/[\x80-\uffff]/) : -1;
  if (wide >= 0) {
    throw badText(origin + wide, 1, 'a bytes literal holds only ASCII characters', 'Write "text".encode().');
  }
  const value = prefix.includes('r') ? content : pythonUnescape(content, origin, isBytes);
  return { kind: isBytes ? 'Bytes' : 'String', span, value };
}

/** `origin` is the content's offset in the source. */
export function pythonUnescape(content: string, origin: number, isBytes = false): string {
  if (!content.includes('\\')) return content;
  let endOfHighSurrogate = -1;
  return content.replace(ESCAPE, (escape, offset: number) => {
    const meaning = meaningOf(escape, origin + offset, isBytes);
    if (offset === endOfHighSurrogate && /^[\udc00-\udfff]$/.test(meaning)) {
      // Python keeps them apart, but in a JavaScript string the two would be one character.
      const hint = 'Write the character itself, or one \\U escape.';
      throw badText(
        origin + offset,
        escape.length,
        'a surrogate pair is not supported',
        hint,
        'E_UNSUPPORTED',
      );
    }
    if (/^[\ud800-\udbff]$/.test(meaning)) endOfHighSurrogate = offset + escape.length;
    return meaning;
  });
}

function meaningOf(escape: string, start: number, isBytes: boolean): string {
  const letter = escape[1];
  if (LETTERS.includes(letter)) return MEANINGS[LETTERS.indexOf(letter)];
  if (/[0-7]/.test(letter))
    return String.fromCharCode(parseInt(escape.slice(1), 8) & (isBytes ? 0xff : 0x1ff));
  if (isBytes && letter !== 'x') return escape;
  if (letter === 'N') {
    const hint = 'Write the character itself, or its code after \\u.';
    throw badText(start, 2, "the escape '\\N' is not supported", hint, 'E_UNSUPPORTED');
  }
  const digits = HEX_LENGTHS[letter];
  if (digits === undefined) return escape;
  if (escape.length < 2 + digits) {
    const message = `'\\${letter}' must be followed by ${digits} hexadecimal digits`;
    throw badText(start, escape.length, message, 'Write \\\\ for a backslash.');
  }
  const code = parseInt(escape.slice(2), 16);
  if (code > 0x10ffff) throw badText(start, escape.length, `'${escape}' is past the last character`);
  return String.fromCodePoint(code);
}

function badText(
  start: number,
  length: number,
  message: string,
  hint?: string,
  code: DiagnosticCode = 'E_LEX',
): Error {
  return parseFailure({ start, end: start + length }, message, hint, code);
}
