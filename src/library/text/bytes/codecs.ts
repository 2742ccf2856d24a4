/** UTF-8, ASCII and Latin-1, a character at a time. Bytes are held as in `Bytes`. */
import { errorOf } from '../../../runtime/errors.js';
import { exceptionTypes } from '../../../runtime/values/exception-types.js';
import { unsupported } from '../../../runtime/halt.js';
import { quote } from '../../../runtime/operations/repr.js';

/** The next `size` bytes are a character, or else are no character for a reason. */
export type Decoded = { size: number; point: number } | { size: number; reason: string };

export interface Codec {
  readonly name: string;
  /** Why a character that `encode` declines has no bytes. */
  readonly refusal: string;
  encode(point: number): string | undefined;
  decode(data: string, offset: number): Decoded;
}

function singleByte(name: string, limit: number): Codec {
  const refusal = `ordinal not in range(${limit})`;
  return {
    name,
    refusal,
    encode: (point) => (point < limit ? String.fromCharCode(point) : undefined),
    decode(data, offset) {
      const point = data.charCodeAt(offset);
      return point < limit ? { size: 1, point } : { size: 1, reason: refusal };
    },
  };
}

function encodeUtf8(point: number): string | undefined {
  if (point < 0x80) return String.fromCharCode(point);
  if (point >= 0xd800 && point <= 0xdfff) return undefined;
  const tailSize = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  let data = String.fromCharCode(((0xff80 >> tailSize) & 0xff) | (point >> (6 * tailSize)));
  for (let shift = 6 * (tailSize - 1); shift >= 0; shift -= 6) {
    data += String.fromCharCode(0x80 | ((point >> shift) & 0x3f));
  }
  return data;
}

/** The byte after some leads has a narrower range, which rules out overlong forms, surrogates and excess. */
function mayFollow(lead: number, position: number, byte: number): boolean {
  if (byte < 0x80 || byte > 0xbf) return false;
  if (position > 1) return true;
  if (lead === 0xe0) return byte >= 0xa0;
  if (lead === 0xed) return byte < 0xa0;
  if (lead === 0xf0) return byte >= 0x90;
  return lead !== 0xf4 || byte < 0x90;
}

function decodeUtf8(data: string, offset: number): Decoded {
  const lead = data.charCodeAt(offset);
  if (lead < 0x80) return { size: 1, point: lead };
  if (lead < 0xc2 || lead > 0xf4) return { size: 1, reason: 'invalid start byte' };
  const size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  let point = lead & (0x7f >> size);
  for (let position = 1; position < size; position++) {
    if (offset + position >= data.length) return { size: position, reason: 'unexpected end of data' };
    const byte = data.charCodeAt(offset + position);
    if (!mayFollow(lead, position, byte)) return { size: position, reason: 'invalid continuation byte' };
    point = (point << 6) | (byte & 0x3f);
  }
  return { size, point };
}

const utf8: Codec = {
  name: 'utf-8',
  refusal: 'surrogates not allowed',
  encode: encodeUtf8,
  decode: decodeUtf8,
};
const ascii = singleByte('ascii', 0x80);
const latin1 = singleByte('latin-1', 0x100);

const NAMES: readonly (readonly [Codec, RegExp])[] = [
  [utf8, /^(utf_?8|u8|utf|utf8_ucs[24]|cp65001)$/],
  [
    ascii,
    /^((us_|cs)?ascii|us|646|cp367|ibm367|iso646_us|iso_ir_6|iso_646\.irv_1991|ansi_x3[._]4_1968|ansi_x3\.4_1986)$/,
  ],
  [latin1, /^(latin(_?1)?|l1|(iso)?8859|iso_?8859_1|iso_8859_1_1987|cp819|ibm819|csisolatin1|iso_ir_100)$/],
];

/** How the names of Python's other codecs, and their aliases, start. */
// prettier-ignore
const OTHER_STEMS = [
  'ansi', 'arabic', 'asmo', 'base', 'big', 'charmap', 'chinese', 'csbig', 'cseuckr', 'cshproman', 'csibm',
  'csiso', 'cskoi', 'cspc', 'csptcp', 'csshiftjis', 'cyrillic', 'dbcs', 'ebcdic', 'ecma', 'elot', 'euc',
  'gbk', 'greek', 'hebrew', 'hex', 'hkscs', 'hzgb', 'ibm', 'idna', 'iso', 'jisx', 'johab', 'koi', 'korean',
  'ksc', 'ksx', 'latin', 'mac', 'mbcs', 'mskanji', 'oem', 'palmos', 'ptcp', 'punycode', 'quopri', 'quoted',
  'raw', 'roman', 'rot', 'ruscii', 'shift', 'sjis', 'strk', 'thai', 'tis', 'uhc', 'ujis', 'undefined',
  'unicode', 'utf', 'windows', 'zip', 'zlib',
];
const OTHER_SHORT_STEMS = /^(\d|(bz|cp|gb|hp|hz|ks|kz|l|ms|pc|pt|r|rk|s|u|uu|x)(\d|_|$))/;

export function codecNamed(name: string): Codec {
  const normal = name
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, '_')
    .replace(/^_|_$/g, '');
  const known = NAMES.find(([, pattern]) => pattern.test(normal));
  if (known) return known[0];
  if (OTHER_SHORT_STEMS.test(normal) || OTHER_STEMS.some((stem) => normal.startsWith(stem)))
    throw unsupported(`the encoding ${quote(name)}`);
  throw errorOf(exceptionTypes.LookupError, `unknown encoding: ${name}`);
}
