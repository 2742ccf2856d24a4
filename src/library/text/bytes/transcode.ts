/** `str.encode` and `bytes.decode`, with the handlers for what a codec declines. */
import { errorOf, typeError, valueError } from '../../../runtime/errors.js';
import { exceptionTypes } from '../../../runtime/values/exception-types.js';
import { EmlException } from '../../../runtime/values/exception.js';
import { unsupported } from '../../../runtime/halt.js';
import { escapeCharacter, str } from '../../../runtime/operations/repr.js';
import { countCodePoints, makeStr, textOf, type Str } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import type { Value } from '../../../runtime/values/value.js';
import { toSize } from '../../../runtime/operations/convert.js';
import { fieldOf } from '../../core/exception-fields.js';
import { EncodeError } from '../../core/exception-kinds.js';
import { strArgument } from '../arguments.js';
import { isAscii, mapCharacters, pointAt } from '../code-points.js';
import { Bytes, hexOf } from './bytes.js';
import { codecNamed, type Codec } from './codecs.js';

export interface Coding {
  readonly encoding: string;
  readonly errors: string;
}

/** Checks the two optional arguments of the function `name`. */
export function codingOf(
  thread: Thread,
  name: string,
  encoding: Value = 'utf-8',
  errors: Value = 'strict',
): Coding {
  return {
    encoding: nameArgument(thread, encoding, `${name}() argument 'encoding'`),
    errors: nameArgument(thread, errors, `${name}() argument 'errors'`),
  };
}

function nameArgument(thread: Thread, value: Value, argument: string): string {
  const given = strArgument(value, argument);
  thread.charge(given.length);
  const name = textOf(given);
  const surrogate = name.search(/[\ud800-\udfff]/u);
  if (surrogate >= 0) throw encodeError(codecNamed('utf-8'), given, surrogate);
  if (name.includes('\0')) throw valueError('embedded null character');
  return name;
}

/** A handler's name is looked up only when it is needed. */
function refuseHandler(name: string): never {
  if (name === 'namereplace' || name === 'surrogateescape' || name === 'surrogatepass') {
    throw unsupported(`the error handler '${name}'`);
  }
  throw errorOf(exceptionTypes.LookupError, `unknown error handler name '${name}'`);
}

export function encodeStr(thread: Thread, self: Str, { encoding, errors }: Coding): Bytes {
  const codec = codecNamed(encoding);
  const text = textOf(self);
  thread.charge(text.length);
  if (isAscii(text)) return new Bytes(text);
  const encodeOne = (character: string, offset: number): string => {
    const data = codec.encode(pointAt(character, 0));
    if (data !== undefined) return data;
    if (errors === 'strict') throw encodeError(codec, self, offset);
    return substituteForCharacter(character, errors);
  };
  return new Bytes(mapCharacters(thread, text, encodeOne));
}

function substituteForCharacter(character: string, errors: string): string {
  if (errors === 'ignore') return '';
  if (errors === 'replace') return '?';
  if (errors === 'backslashreplace') return escapeCharacter(character);
  return errors === 'xmlcharrefreplace' ? `&#${pointAt(character, 0)};` : refuseHandler(errors);
}

/** It covers the whole run of characters that the codec declines. */
function encodeError(codec: Codec, self: Str, offset: number): EmlException {
  const start = countCodePoints(textOf(self).slice(0, offset));
  let end = start;
  for (const character of textOf(self).slice(offset)) {
    if (codec.encode(pointAt(character, 0)) !== undefined) break;
    end++;
  }
  return new EncodeError([codec.name, self, start, end, codec.refusal]);
}

export function decodeBytes(thread: Thread, bytes: Bytes, { encoding, errors }: Coding): Str {
  const { data } = bytes;
  if (data === '') return '';
  const codec = codecNamed(encoding);
  thread.charge(data.length);
  if (isAscii(data)) return makeStr(data);
  let text = '';
  for (let offset = 0; offset < data.length;) {
    thread.step();
    const decoded = codec.decode(data, offset);
    const end = offset + decoded.size;
    if ('point' in decoded) text += String.fromCodePoint(decoded.point);
    else if (errors === 'strict') throw decodeError([codec.name, bytes, offset, end, decoded.reason]);
    else text += substituteForBytes(data.slice(offset, end), errors);
    thread.checkSize(text.length);
    offset = end;
  }
  return makeStr(text);
}

function substituteForBytes(data: string, errors: string): string {
  if (errors === 'ignore') return '';
  if (errors === 'replace') return '\ufffd';
  if (errors === 'backslashreplace') return Array.from(data, escapeCharacter).join('');
  if (errors !== 'xmlcharrefreplace' && errors !== 'namereplace') return refuseHandler(errors);
  throw typeError("don't know how to handle UnicodeDecodeError in error callback");
}

function decodeError(args: Value[]): EmlException {
  return new DecodeError(exceptionTypes.UnicodeDecodeError, args);
}

class DecodeError extends EmlException {
  override str(thread: Thread): string {
    const field = (name: string): Value => fieldOf(this, 'UnicodeDecodeError', name);
    const object = field('object');
    const start = toSize(thread, field('start'));
    const last = toSize(thread, field('end')) - 1;
    const byte = object instanceof Bytes && last === start ? object.data.codePointAt(start) : undefined;
    const what =
      byte === undefined
        ? `bytes in position ${start}-${last}`
        : `byte 0x${hexOf(byte)} in position ${start}`;
    return `'${str(thread, field('encoding'))}' codec can't decode ${what}: ${str(thread, field('reason'))}`;
  }
}
