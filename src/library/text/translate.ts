/** `str.maketrans` and `str.translate` */
import { Dict, dictType } from '../../runtime/values/dict.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { getItem } from '../../runtime/operations/items.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { isInteger, plainInt } from '../numbers/int.js';
import { strArgument } from './arguments.js';
import { isCodePoint, mapCharacters, pointAt, unitsOf } from './code-points.js';

export function maketrans(this: Thread, from: Value, to?: Value, deleted: Value = ''): Dict {
  if (to === undefined) return tableFromDict(this, from);
  const targets = strArgument(to, 'maketrans() argument 2');
  const deletions = strArgument(deleted, 'maketrans() argument 3');
  if (!isStr(from))
    throw typeError('first maketrans argument must be a string if there is a second argument');
  if (from.length !== targets.length)
    throw valueError('the first two maketrans arguments must have equal length');
  const table = new Dict();
  let offset = 0;
  for (const character of textOf(from)) {
    this.step();
    const target = pointAt(textOf(targets), offset);
    table.set(this, pointAt(character, 0), target);
    offset += unitsOf(target);
  }
  for (const character of textOf(deletions)) {
    this.step();
    table.set(this, pointAt(character, 0), null);
  }
  return table;
}

function tableFromDict(thread: Thread, dict: Value): Dict {
  if (!(dict instanceof Dict) || dict.type !== dictType) {
    throw typeError('if you give only one argument to maketrans it must be a dict');
  }
  const table = new Dict();
  for (const [key, value] of dict.entries()) {
    thread.step();
    table.set(thread, tableKey(key), value);
  }
  return table;
}

/** The missing spaces in the messages are CPython's. */
function tableKey(key: Value): Value {
  if (isInteger(key)) return key;
  if (!isStr(key)) throw typeError('keys in translate table mustbe strings or integers');
  if (key.length !== 1) throw valueError('string keys in translatetable must be of length 1');
  return pointAt(textOf(key), 0);
}

export function translate(this: Thread, self: Str, table: Value): Str {
  const translateOne = (character: string): string => {
    const entry = lookUp(this, table, pointAt(character, 0));
    return entry === undefined ? character : replacementFor(entry);
  };
  const text = mapCharacters(this, textOf(self), translateOne);
  this.charge(text.length);
  return makeStr(text);
}

function lookUp(thread: Thread, table: Value, point: number): Value | undefined {
  if (typeOf(table) === dictType) return (table as Dict).get(thread, point);
  return thread.attempt<Value | undefined>(
    () => getItem(thread, table, point),
    exceptionTypes.LookupError,
    () => undefined,
  );
}

function replacementFor(entry: Value): string {
  if (entry === null) return '';
  if (isStr(entry)) return textOf(entry);
  if (!isInteger(entry)) throw typeError('character mapping must return integer, None or str');
  const point = plainInt(entry);
  if (!isCodePoint(point)) throw valueError('character mapping must be in range(0x110000)');
  return String.fromCodePoint(point);
}
