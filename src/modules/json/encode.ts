import { toFloat } from '../../runtime/operations/convert.js';
import { Dict } from '../../runtime/values/dict.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { floatRepr } from '../../runtime/numbers/float.js';
import { intToDecimal, isInt } from '../../runtime/numbers/int.js';
import { joinItems } from '../../runtime/operations/repr.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { replaceCharacters } from '../../runtime/values/replace.js';
import { isStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { floatType, typeName, typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

/** The text that `json.dumps` gives with its defaults. */
export function encodeJson(thread: Thread, root: Value): string {
  const enclosing = new Set<Value>();

  function encode(value: Value): string {
    if (isStr(value)) return encodeStr(thread, value);
    const scalar = encodeScalar(thread, value);
    if (scalar !== undefined) return scalar;
    if (enclosing.has(value)) throw valueError('Circular reference detected');
    enclosing.add(value);
    const text = encodeContainer(value);
    enclosing.delete(value);
    return text;
  }

  function encodeContainer(value: Value): string {
    if (value instanceof Sequence) return `[${joinItems(thread, value.items, encode)}]`;
    if (value instanceof Dict) return `{${joinItems(thread, value.entries(), encodeEntry)}}`;
    throw typeError(`Object of type ${typeOf(value).shortName} is not JSON serializable`);
  }

  function encodeEntry([key, value]: [Value, Value]): string {
    return `${encodeKey(thread, key)}: ${encode(value)}`;
  }

  return encode(root);
}

function encodeKey(thread: Thread, key: Value): string {
  if (isStr(key)) return encodeStr(thread, key);
  const scalar = encodeScalar(thread, key);
  if (scalar === undefined)
    throw typeError(`keys must be str, int, float, bool or None, not ${typeName(key)}`);
  return `"${scalar}"`;
}

/** Python spells infinities and NaN as JavaScript does. */
function encodeScalar(thread: Thread, value: Value): string | undefined {
  if (isInt(value)) return intToDecimal(value);
  if (typeOf(value).isSubtypeOf(floatType)) {
    const float = toFloat(thread, value);
    return Number.isFinite(float) ? floatRepr(float) : String(float);
  }
  return value === null || typeof value === 'boolean' ? String(value) : undefined;
}

const MAX_ESCAPE_LENGTH = '\\u0000'.length;

/** Python's escapes are JavaScript's, and then one for each UTF-16 unit beyond printable ASCII. */
function encodeStr(thread: Thread, str: Str): string {
  thread.reserve(str.length, MAX_ESCAPE_LENGTH);
  let size = str.length;
  return replaceCharacters(thread, JSON.stringify(textOf(str)), /[^ -~]/g, (unit) => {
    thread.step();
    thread.checkSize((size += 5));
    return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}
