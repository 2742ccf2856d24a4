import { typeTable } from '../../../runtime/calls/builtin.js';
import { bytesType } from '../../../runtime/values/byte-string.js';
import { asIndex, fitsMachineWord, lengthOf, toIndex } from '../../../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../../../runtime/errors.js';
import { unsupported } from '../../../runtime/halt.js';
import { Instance } from '../../../runtime/classes/instance.js';
import { attemptIterator, forEach } from '../../../runtime/operations/iterate.js';
import { isStr, makeStr, textOf, type Str } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { typeName } from '../../../runtime/values/type.js';
import { isObject, type Value } from '../../../runtime/values/value.js';
import { toCInt } from '../arguments.js';
import { isAscii, mapCharacters } from '../code-points.js';
import { inC } from '../../../runtime/calls/declared.js';
import { Bytes, hexOf } from './bytes.js';
import { codingOf, decodeBytes, encodeStr } from './transcode.js';

function construct(this: Thread, source?: Value, encoding?: Value, errors?: Value): Bytes {
  if (encoding !== undefined || errors !== undefined) {
    const coding = codingOf(this, 'bytes', encoding, errors);
    if (!isStr(source))
      throw typeError(`${encoding === undefined ? 'errors' : 'encoding'} without a string argument`);
    if (encoding !== undefined) return encodeStr(this, source, coding);
  }
  if (source === undefined) return new Bytes('');
  if (source instanceof Bytes) return source;
  if (isStr(source)) throw typeError('string argument without an encoding');
  if (source instanceof Instance && source.special('__bytes__') !== undefined) {
    throw unsupported("the special method '__bytes__'");
  }
  if (typeName(source).startsWith('numpy.')) throw unsupported('the bytes of a numpy value');
  return zeros(this, source) ?? fromIterable(this, source);
}

function zeros(thread: Thread, source: Value): Bytes | undefined {
  const count = asIndex(thread, source);
  if (count === undefined) return undefined;
  if (!fitsMachineWord(count))
    throw overflowError(`cannot fit '${typeName(source)}' into an index-sized integer`);
  if (count < 0) throw valueError('negative count');
  return new Bytes('\0').repeat(thread, Number(count));
}

function fromIterable(thread: Thread, source: Value): Bytes {
  const iterator = attemptIterator(thread, source);
  if (!iterator) throw typeError(`cannot convert '${typeName(source)}' object to bytes`);
  if (isObject(source)) source.hintLength?.(thread);
  let data = '';
  forEach(thread, iterator, (item) => {
    const byte = toIndex(thread, item);
    if (byte < 0 || byte > 0xff) throw valueError('bytes must be in range(0, 256)');
    data += String.fromCharCode(Number(byte));
    thread.checkSize(data.length);
  });
  return new Bytes(data);
}

function decode(this: Thread, self: Bytes, encoding?: Value, errors?: Value): Str {
  return decodeBytes(this, self, codingOf(this, 'decode', encoding, errors));
}

/** Groups are counted from the right, or for a negative size from the left. */
function hex(this: Thread, self: Bytes, separator?: Value, groupSize: Value = 1): Str {
  const size = toCInt(this, groupSize);
  const mark = separator === undefined ? '' : separatorOf(this, separator);
  const origin = size > 0 ? self.data.length : 0;
  const spell = (byte: string, offset: number): string =>
    (offset > 0 && size !== 0 && (offset - origin) % size === 0 ? mark : '') + hexOf(byte.charCodeAt(0));
  return makeStr(mapCharacters(this, self.data, spell));
}

function separatorOf(thread: Thread, separator: Value): string {
  if (lengthOf(thread, separator) !== 1) throw valueError('sep must be length 1.');
  if (!isStr(separator) && !(separator instanceof Bytes)) throw typeError('sep must be str or bytes.');
  const mark = isStr(separator) ? textOf(separator) : separator.data;
  if (!isAscii(mark)) throw valueError('sep must be ASCII.');
  return mark;
}

export const bytesTable = typeTable<Bytes>(bytesType, {
  construct: inC(construct, 'source=, encoding=, errors='),
  methods: { decode: inC(decode, 'self, encoding=, errors='), hex: inC(hex, 'self, sep=, bytes_per_sep=') },
});
