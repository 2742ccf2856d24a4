/** The keywords of `json`, which its functions share with `JSONEncoder` and `JSONDecoder`. */
import { typeError } from '../../runtime/errors.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { binary } from '../../runtime/operations/operators.js';
import { unpacked } from '../../runtime/operations/unpack.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import type { JsonHooks } from './decode.js';
import type { JsonStyle } from './encode.js';

export type Options = Readonly<Record<string, Value>>;

export const ENCODER_DEFAULTS: Options = {
  skipkeys: false,
  ensure_ascii: true,
  check_circular: true,
  allow_nan: true,
  sort_keys: false,
  indent: null,
  separators: null,
  default: null,
};

export const DECODER_DEFAULTS: Options = {
  object_hook: null,
  parse_float: null,
  parse_int: null,
  parse_constant: null,
  strict: true,
  object_pairs_hook: null,
};

/** The separator of items, and that of a key from its value. */
export function separatorsOf(thread: Thread, { separators, indent }: Options): Value[] {
  return separators === null ? [indent === null ? ', ' : ',', ': '] : unpacked(thread, separators, 2);
}

export function styleOf(thread: Thread, options: Options, [item, key]: Value[]): JsonStyle {
  const { indent } = options;
  const text = (value: Value, position: number): string => {
    if (isStr(value)) return textOf(value);
    throw typeError(
      `make_encoder() argument ${position} must be str, not ${value === null ? 'None' : typeName(value)}`,
    );
  };
  return {
    skipsKeys: isTruthy(thread, options.skipkeys),
    isAscii: isTruthy(thread, options.ensure_ascii),
    checksCycles: isTruthy(thread, options.check_circular),
    allowsNan: isTruthy(thread, options.allow_nan),
    sortsKeys: isTruthy(thread, options.sort_keys),
    indent: indent === null ? undefined : text(isStr(indent) ? indent : binary(thread, '*', ' ', indent), 4),
    keySeparator: text(key, 5),
    itemSeparator: text(item, 6),
    fallback: options.default,
  };
}

export function hooksOf(thread: Thread, options: Options): JsonHooks {
  return {
    object: options.object_hook,
    pairs: options.object_pairs_hook,
    float: options.parse_float,
    int: options.parse_int,
    constant: options.parse_constant,
    isStrict: isTruthy(thread, options.strict),
  };
}
