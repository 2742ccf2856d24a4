import { expected } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type Native, type NativeMethod } from '../../runtime/calls/builtin.js';
import { typeError } from '../../runtime/errors.js';
import { isPrintable, str } from '../../runtime/operations/repr.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { strType, typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { inC } from '../../runtime/calls/declared.js';
import { Bytes } from './bytes/bytes.js';
import { codingOf, decodeBytes, encodeStr } from './bytes/transcode.js';
import { capitalize, casefold, swapcase, title } from './case.js';
import * as classes from './classes.js';
import { isAscii, sizedStr } from './code-points.js';
import { percentFormat } from './format/percent.js';
import { format, formatMap, formatWith } from './format/template.js';
import { join, replace } from './join.js';
import { center, expandtabs, ljust, rjust, zfill } from './justify.js';
import { affixRemover, affixTest, count, finder, indexer } from './search.js';
import { partition, rpartition, rsplit, split, splitlines } from './split.js';
import { stripper } from './strip.js';
import { maketrans, translate } from './translate.js';

function construct(this: Thread, value?: Value, encoding?: Value, errors?: Value): Str {
  if (encoding === undefined && errors === undefined) {
    if (typeof value === 'number') return String(value);
    if (value === undefined) return '';
    return isStr(value) ? value : makeStr(str(this, value));
  }
  for (const [name, argument] of Object.entries({ encoding, errors })) {
    // Unlike the other functions, this one names the type of `None`.
    if (argument === undefined || isStr(argument)) continue;
    throw typeError(`str() argument '${name}' must be str, not ${typeName(argument)}`);
  }
  const coding = codingOf(this, 'str', encoding, errors);
  if (value === undefined) return '';
  if (value instanceof Bytes) return decodeBytes(this, value, coding);
  if (isStr(value)) throw typeError('decoding str is not supported');
  throw typeError(`decoding to str: need a bytes-like object, ${typeName(value)} found`);
}

function encode(this: Thread, self: Str, encoding?: Value, errors?: Value): Bytes {
  return encodeStr(this, self, codingOf(this, 'encode', encoding, errors));
}

function testing(test: (text: string) => boolean): Entry<NativeMethod<Str>> {
  function run(this: Thread, self: Str): boolean {
    this.charge(self.length);
    return test(textOf(self));
  }
  return [run, 0];
}

function recasing(change: (text: string, thread: Thread) => string): Entry<NativeMethod<Str>> {
  function run(this: Thread, self: Str): Str {
    this.reserveText(self.length);
    const text = change(textOf(self), this);
    // No change of case leaves the basic plane.
    return typeof self === 'string' && text.length === self.length ? text : sizedStr(this, text);
  }
  return [run, 0];
}

export const strTable = typeTable<Str>(strType, {
  construct: inC(construct, 'object=, encoding=, errors=', { wording: expected }),
  statics: { maketrans: [maketrans, 1, 3] },
  methods: {
    __mod__: [percentFormat, 1],
    capitalize: recasing(capitalize),
    casefold: recasing(casefold),
    center: [center, 1, 2],
    count: [count, 1, 3],
    encode: inC(encode, 'self, encoding=, errors='),
    endswith: [affixTest('endswith', 'end'), 1, 3],
    expandtabs: inC(expandtabs, 'self, tabsize='),
    find: [finder('find', 'start'), 1, 3],
    format: inC(formatWith, 'self, *args, **fields', { positional: format as Native }),
    format_map: [formatMap, 1],
    index: [indexer('index', 'start'), 1, 3],
    isalnum: testing(classes.isAlnum),
    isalpha: testing(classes.isAlpha),
    isascii: testing(isAscii),
    isdecimal: testing(classes.isDecimal),
    isdigit: testing(classes.isDigit),
    isidentifier: testing(classes.isIdentifier),
    islower: testing(classes.isLower),
    isnumeric: testing(classes.isNumeric),
    isprintable: testing(isPrintable),
    isspace: testing(classes.isSpace),
    istitle: testing(classes.isTitle),
    isupper: testing(classes.isUpper),
    join: [join, 1],
    ljust: [ljust, 1, 2],
    lower: recasing((text) => text.toLowerCase()),
    lstrip: [stripper('lstrip', 'start'), 0, 1],
    partition: [partition, 1],
    removeprefix: [affixRemover('removeprefix', 'start'), 1],
    removesuffix: [affixRemover('removesuffix', 'end'), 1],
    replace: inC(replace, 'self, old, new, /, count='),
    rfind: [finder('rfind', 'end'), 1, 3],
    rindex: [indexer('rindex', 'end'), 1, 3],
    rjust: [rjust, 1, 2],
    rpartition: [rpartition, 1],
    rsplit: inC(rsplit, 'self, sep=, maxsplit='),
    rstrip: [stripper('rstrip', 'end'), 0, 1],
    split: inC(split, 'self, sep=, maxsplit='),
    splitlines: inC(splitlines, 'self, keepends='),
    startswith: [affixTest('startswith', 'start'), 1, 3],
    strip: [stripper('strip', 'both'), 0, 1],
    swapcase: recasing(swapcase),
    title: recasing(title),
    translate: [translate, 1],
    upper: recasing((text) => text.toUpperCase()),
    zfill: [zfill, 1],
  },
});
