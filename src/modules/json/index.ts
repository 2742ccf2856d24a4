import { writtenInPython } from '../../runtime/calls/arity.js';
import { functions } from '../../runtime/calls/builtin.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { Bytes } from '../../library/text/bytes/bytes.js';
import { codingOf, decodeBytes } from '../../library/text/bytes/transcode.js';
import { decodeError, decodeErrorTable } from './decode-error.js';
import { JsonReader } from './decode.js';
import { encodeJson } from './encode.js';
import type { LibraryModule } from '../library-module.js';

const BYTE_ORDER_MARK = '\ufeff';

function dumps(this: Thread, value: Value): Str {
  const text = encodeJson(this, value);
  this.checkSize(text.length);
  return makeStr(text);
}

function loads(this: Thread, document: Value): Value {
  if (document instanceof Bytes) return new JsonReader(this, decodeDocument(this, document)).read();
  if (!isStr(document))
    throw typeError(`the JSON object must be str, bytes or bytearray, not ${typeOf(document).shortName}`);
  if (textOf(document).startsWith(BYTE_ORDER_MARK))
    throw decodeError.call(this, 'Unexpected UTF-8 BOM (decode using utf-8-sig)', document, 0);
  return new JsonReader(this, document).read();
}

/** Python takes a zero among the first two bytes to mean a wider encoding. */
function decodeDocument(thread: Thread, bytes: Bytes): Str {
  const text = textOf(decodeBytes(thread, bytes, codingOf(thread, 'decode')));
  if (text.slice(0, 2).includes('\0')) throw unsupported('JSON in UTF-16 or UTF-32');
  return makeStr(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);
}

const setUp: ModuleFactory = () => ({
  ...functions({
    dumps: [dumps, 1, 1, writtenInPython(['obj'])],
    loads: [loads, 1, 1, writtenInPython(['s'])],
  }),
  JSONDecodeError: decodeErrorTable.type,
});

export const jsonModule: LibraryModule = { setUp, tables: [decodeErrorTable] };
