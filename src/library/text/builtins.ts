import { expected } from '../../runtime/calls/arity.js';
import { functions } from '../../runtime/calls/builtin.js';
import { toIndex } from '../../runtime/operations/convert.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { fromCodePoint, isStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from './arguments.js';
import { Bytes } from './bytes/bytes.js';
import { isCodePoint, pointAt, sizedStr } from './code-points.js';
import { convert } from './format/conversion.js';
import { formatValue } from './format/format-value.js';

function repr(this: Thread, value: Value): Str {
  return sizedStr(this, convert(this, 'r', value));
}

function ascii(this: Thread, value: Value): Str {
  return sizedStr(this, convert(this, 'a', value));
}

function format(this: Thread, value: Value, spec: Value = ''): Str {
  return sizedStr(this, formatValue(this, value, textOf(strArgument(spec, 'format() argument 2'))));
}

function chr(this: Thread, value: Value): Str {
  const point = toIndex(this, value);
  if (!isCodePoint(point)) throw valueError('chr() arg not in range(0x110000)');
  return fromCodePoint(point);
}

function ord(value: Value): number {
  const character = value instanceof Bytes ? value.data : value;
  if (!isStr(character))
    throw typeError(`ord() expected string of length 1, but ${typeName(character)} found`);
  if (character.length !== 1) {
    throw typeError(`ord() expected a character, but string of length ${character.length} found`);
  }
  return pointAt(textOf(character), 0);
}

export const textFunctions = functions({
  ascii: [ascii, 1],
  chr: [chr, 1],
  format: [format, 1, 2, expected],
  ord: [ord, 1],
  repr: [repr, 1],
});
