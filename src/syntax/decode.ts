/** The bytes of a file as text, in the encodings that editors save. */
import { diagnostic, type Diagnostic } from './diagnostic.js';
import { MAX_SOURCE_LENGTH } from './limits.js';
import { sourceTooLarge } from './problem.js';
import { Source, type Position } from './source.js';

export interface DecodeFailure extends Position {
  readonly message: string;
}

export interface DecodedText {
  /** Without a BOM, and with its line ends as they were. Bytes that are not text become U+FFFD. */
  readonly text: string;
  /** The first such place. */
  readonly failure?: DecodeFailure;
}

export type DecodedSource =
  | { readonly source: Source; readonly diagnostic?: undefined }
  | { readonly source?: undefined; readonly diagnostic: Diagnostic };

const REPLACEMENT = '\uFFFD';

/** UTF-16 if a BOM says so, and otherwise UTF-8. */
export function decodeText(bytes: Uint8Array): DecodedText {
  if (hasAt(bytes, 0, 0xff, 0xfe, 0, 0) || hasAt(bytes, 0, 0, 0, 0xfe, 0xff)) {
    return failed('', 0, 'the file is UTF-32, which is not supported');
  }
  if (hasAt(bytes, 0, 0xff, 0xfe)) return decodeUtf16(bytes);
  if (hasAt(bytes, 0, 0xfe, 0xff)) return decodeUtf16(bytes.map((_, at) => bytes[at ^ 1]));
  return decodeUtf8(bytes);
}

export function decodeSource(path: string, bytes: Uint8Array): DecodedSource {
  if (bytes.length > MAX_SOURCE_LENGTH) {
    const { span, code, message } = sourceTooLarge().problem;
    return { diagnostic: diagnostic(new Source(path, ''), span, code, message) };
  }
  const { text, failure } = decodeText(bytes);
  const source = new Source(path, text);
  if (!failure) return { source };
  const start = source.offsetAt(failure);
  const span = { start, end: Math.min(start + 1, source.text.length) };
  return { diagnostic: diagnostic(source, span, 'E_LEX', failure.message, 'Save the file as UTF-8.') };
}

/** The file may hold U+FFFD itself, so each one is checked against the bytes that it came from. */
function decodeUtf8(bytes: Uint8Array): DecodedText {
  const text = new TextDecoder().decode(bytes);
  let offset = hasAt(bytes, 0, 0xef, 0xbb, 0xbf) ? 3 : 0;
  let counted = 0;
  for (let at = text.indexOf(REPLACEMENT); at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) {
    offset += new TextEncoder().encode(text.slice(counted, at)).length;
    counted = at;
    if (hasAt(bytes, offset, 0xef, 0xbf, 0xbd)) continue;
    return failed(text, at, `the byte 0x${bytes[offset].toString(16).toUpperCase()} is not valid UTF-8 here`);
  }
  return { text };
}

function decodeUtf16(littleEndian: Uint8Array): DecodedText {
  const text = new TextDecoder('utf-16le').decode(littleEndian);
  for (let at = text.indexOf(REPLACEMENT); at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) {
    if (!hasAt(littleEndian, 2 + 2 * at, 0xfd, 0xff))
      return failed(text, at, 'the file is not valid UTF-16 here');
  }
  return { text };
}

function hasAt(bytes: Uint8Array, offset: number, ...expected: number[]): boolean {
  return expected.every((byte, index) => bytes[offset + index] === byte);
}

function failed(text: string, offset: number, message: string): DecodedText {
  const before = new Source('', text.slice(0, offset));
  return { text, failure: { message, ...before.positionAt(before.text.length) } };
}
