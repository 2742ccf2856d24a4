/**
 * The class tests of shortcuts. V8 compiles `instanceof` to a loop along the prototypes. A test of `constructor`
 * becomes one comparison, which the reads after it share, so long as the test meets few classes. So use these only
 * on what the samples say is of the class, and `instanceof` on what may be anything.
 */
import { Instance } from '../runtime/classes/instance.js';
import { Float } from '../runtime/numbers/float.js';
import { Dict } from '../runtime/values/dict.js';
import { List } from '../runtime/values/list.js';
import { Text } from '../runtime/values/text.js';
import { Tuple } from '../runtime/values/tuple.js';
import type { Value } from '../runtime/values/value.js';

export function isFloat(value: Value): value is Float {
  return value !== null && value.constructor === Float;
}

export function isText(value: Value): value is Text {
  return value !== null && value.constructor === Text;
}

export function isList(value: Value): value is List {
  return value !== null && value.constructor === List;
}

export function isTuple(value: Value): value is Tuple {
  return value !== null && value.constructor === Tuple;
}

export function isDict(value: Value): value is Dict {
  return value !== null && (value.constructor === Dict || value instanceof Dict);
}

export function isInstance(value: Value): value is Instance {
  return value !== null && value.constructor === Instance;
}
