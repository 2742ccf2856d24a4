/**
 * The class tests of shortcuts. V8 compiles `instanceof` to a loop along the prototypes. A test of `constructor`
 * becomes one comparison, which the reads after it share, so long as the test meets few classes.
 */
import { Dict } from '../runtime/dict.js';
import { Float } from '../runtime/float.js';
import { Instance } from '../runtime/instance.js';
import { List } from '../runtime/list.js';
import { EmlSet } from '../runtime/set.js';
import { Text } from '../runtime/text.js';
import { Tuple } from '../runtime/tuple.js';
import type { Value } from '../runtime/value.js';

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

export function isSet(value: Value): value is EmlSet {
  return value !== null && value.constructor === EmlSet;
}

export function isInstance(value: Value): value is Instance {
  return value !== null && value.constructor === Instance;
}
