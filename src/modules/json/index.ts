/** The module `json`. Its functions do without an encoder or a decoder unless they are given a class for one. */
import { functions } from '../../runtime/calls/builtin.js';
import { callWithKeywords } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { forEach } from '../../runtime/operations/iterate.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeOf } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';
import { Bytes } from '../../library/text/bytes/bytes.js';
import { codingOf, decodeBytes } from '../../library/text/bytes/transcode.js';
import { callMethod } from '../general.js';
import type { LibraryModule } from '../library-module.js';
import { decoderClass, encoderClass } from './coders.js';
import { decodeError, decodeErrorTable } from './decode-error.js';
import { JsonReader } from './decode.js';
import { JsonWriter } from './encode.js';
import {
  DECODER_DEFAULTS,
  ENCODER_DEFAULTS,
  hooksOf,
  separatorsOf,
  styleOf,
  type Options,
} from './options.js';

const BYTE_ORDER_MARK = '\ufeff';

function optionsOf(defaults: Options, keywords: Keywords): Options {
  return keywords.size === 0 ? defaults : { ...defaults, ...Object.fromEntries(keywords) };
}

/** With an unknown keyword the standard class is called, for its error. */
function classFor(thread: Thread, cls: Value, keywords: Keywords, defaults: Options): Value {
  if (
    cls !== null ||
    keywords.size === 0 ||
    [...keywords.keys()].every((name) => Object.hasOwn(defaults, name))
  )
    return cls;
  return (defaults === ENCODER_DEFAULTS ? encoderClass : decoderClass)(thread);
}

/** Gives the program's encoder if there is one to do the work, and otherwise writes the value. */
function encoderOrWrite(
  thread: Thread,
  value: Value,
  cls: Value,
  keywords: Keywords,
  emit: (piece: string) => void,
): Value {
  const options = optionsOf(ENCODER_DEFAULTS, keywords);
  const maker = classFor(thread, cls, keywords, ENCODER_DEFAULTS);
  if (maker !== null) return callWithKeywords(thread, maker, [], new Map(Object.entries(options)));
  new JsonWriter(thread, styleOf(thread, options, separatorsOf(thread, options)), emit).write(value);
  return null;
}

function dumps(this: Thread, value: Value, cls: Value = null, keywords: Keywords): Value {
  let text = '';
  const encoder = encoderOrWrite(this, value, cls, keywords, (piece) =>
    this.checkSize((text += piece).length),
  );
  if (encoder !== null) return callMethod(this, encoder, 'encode', value);
  this.reserveText(text.length);
  return makeStr(text);
}

function dump(this: Thread, value: Value, file: Value, cls: Value = null, keywords: Keywords): None {
  const write = (piece: Value): void => void callMethod(this, file, 'write', piece);
  const encoder = encoderOrWrite(this, value, cls, keywords, (piece) => write(makeStr(piece)));
  if (encoder !== null) forEach(this, callMethod(this, encoder, 'iterencode', value), write);
  return null;
}

function loads(this: Thread, source: Value, cls: Value = null, keywords: Keywords): Value {
  const document = documentOf(this, source);
  const maker = classFor(this, cls, keywords, DECODER_DEFAULTS);
  if (maker === null)
    return new JsonReader(this, document, hooksOf(this, optionsOf(DECODER_DEFAULTS, keywords))).read();
  const passed = [...keywords].filter(([name, value]) => value !== null || DECODER_DEFAULTS[name] !== null);
  return callMethod(this, callWithKeywords(this, maker, [], new Map(passed)), 'decode', document);
}

function load(this: Thread, file: Value, cls: Value = null, keywords: Keywords): Value {
  return loads.call(this, callMethod(this, file, 'read'), cls, keywords);
}

function documentOf(thread: Thread, source: Value): Str {
  if (source instanceof Bytes) return decodeDocument(thread, source);
  if (!isStr(source))
    throw typeError(`the JSON object must be str, bytes or bytearray, not ${typeOf(source).shortName}`);
  if (textOf(source).startsWith(BYTE_ORDER_MARK))
    throw decodeError.call(thread, 'Unexpected UTF-8 BOM (decode using utf-8-sig)', source, 0);
  return source;
}

/** Python takes a zero among the first two bytes to mean a wider encoding. */
function decodeDocument(thread: Thread, bytes: Bytes): Str {
  const text = textOf(decodeBytes(thread, bytes, codingOf(thread, 'decode')));
  if (text.slice(0, 2).includes('\0')) throw unsupported('JSON in UTF-16 or UTF-32');
  return makeStr(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);
}

const setUp: ModuleFactory = (thread) => ({
  ...functions({
    dump: inPython(dump, 'obj, fp, *, cls=, **options'),
    dumps: inPython(dumps, 'obj, *, cls=, **options'),
    load: inPython(load, 'fp, *, cls=, **options'),
    loads: inPython(loads, 's, *, cls=, **options'),
  }),
  JSONDecodeError: decodeErrorTable.type,
  JSONDecoder: decoderClass(thread),
  JSONEncoder: encoderClass(thread),
});

export const jsonModule: LibraryModule = { setUp, tables: [decodeErrorTable] };
