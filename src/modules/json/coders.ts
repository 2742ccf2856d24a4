/** `JSONEncoder` and `JSONDecoder`, which keep their options as attributes. */
import type { UserClass } from '../../runtime/classes/user-class.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { changeAttribute, getAttribute } from '../../runtime/operations/attributes.js';
import { toSize } from '../../runtime/operations/convert.js';
import { toArray } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { List } from '../../runtime/values/list.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { callMethod } from '../general.js';
import { LibraryGenerator } from '../library-generator.js';
import { libraryClass, type Methods } from '../library-function.js';
import { JsonReader } from './decode.js';
import { JsonWriter, notSerializable } from './encode.js';
import {
  DECODER_DEFAULTS,
  ENCODER_DEFAULTS,
  hooksOf,
  separatorsOf,
  styleOf,
  type Options,
} from './options.js';

const SEPARATORS = ['item_separator', 'key_separator'];

/** The `__init__` that takes these options, and stores what `attributesFor` makes of them. */
function initializer(
  defaults: Options,
  attributesFor: (thread: Thread, options: Options) => Options,
): Methods[string] {
  const names = Object.keys(defaults);
  const initialize = (thread: Thread, [self, ...given]: [Value, ...(Value | undefined)[]]): Value => {
    const options = Object.fromEntries(
      names.map((name, index) => [name, given[index] === undefined ? defaults[name] : given[index]]),
    );
    for (const [name, value] of Object.entries(attributesFor(thread, options)))
      changeAttribute(thread, self, name, value);
    return null;
  };
  return [`self, *, ${names.join('=, ')}=`, initialize];
}

function storedOptions(thread: Thread, self: Value, defaults: Options): Options {
  const names = Object.keys(defaults).filter((name) => name !== 'separators');
  return Object.fromEntries(names.map((name) => [name, getAttribute(thread, self, name)]));
}

function encoderAttributes(thread: Thread, options: Options): Options {
  const { separators, default: fallback, ...attributes } = { ...options };
  const [item, key] = separatorsOf(thread, options);
  if (separators !== null || options.indent !== null) attributes.item_separator = item;
  if (separators !== null) attributes.key_separator = key;
  return fallback === null ? attributes : { ...attributes, default: fallback };
}

/** The whole document is encoded when the first piece is asked for. */
function iterencode(thread: Thread, [self, value]: Value[]): Value {
  const separators = SEPARATORS.map((name) => getAttribute(thread, self, name));
  const style = styleOf(thread, storedOptions(thread, self, ENCODER_DEFAULTS), separators);
  const pieces = new List([]);
  let taken = 0;
  return new LibraryGenerator(thread, '_iterencode', () => {
    if (taken === 0)
      new JsonWriter(thread, style, (piece) => pieces.append(thread, makeStr(piece))).write(value);
    return pieces.items.at(taken++);
  });
}

export function encoderClass(thread: Thread): UserClass {
  const encode = (_: Thread, [self, value]: Value[]): Value =>
    callMethod(thread, '', 'join', new List(toArray(thread, callMethod(thread, self, 'iterencode', value))));
  const refuse = (_: Thread, [, value]: Value[]): never => {
    throw notSerializable(value);
  };
  const methods: Methods = {
    __init__: initializer(ENCODER_DEFAULTS, encoderAttributes),
    default: ['self, o', refuse],
    encode: ['self, o', encode],
    iterencode: ['self, o, _one_shot=', iterencode],
  };
  return libraryClass(thread, 'json.encoder', 'JSONEncoder', methods, {
    item_separator: ', ',
    key_separator: ': ',
  });
}

function readerFor(thread: Thread, self: Value, document: Value): JsonReader {
  if (!isStr(document)) throw typeError(`first argument must be a string, not ${typeName(document)}`);
  return new JsonReader(thread, document, hooksOf(thread, storedOptions(thread, self, DECODER_DEFAULTS)));
}

function rawDecode(thread: Thread, [self, document, index = 0]: Value[]): Value {
  const start = toSize(thread, index);
  if (start < 0) throw valueError('idx cannot be negative');
  return new Tuple(readerFor(thread, self, document).readFrom(start));
}

export function decoderClass(thread: Thread): UserClass {
  return libraryClass(thread, 'json.decoder', 'JSONDecoder', {
    __init__: initializer(DECODER_DEFAULTS, (_, options) => options),
    decode: ['self, s', (_, [self, document]: Value[]) => readerFor(thread, self, document).read()],
    raw_decode: ['self, s, idx=', rawDecode],
  });
}
