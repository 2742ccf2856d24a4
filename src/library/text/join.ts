/** The methods of str that put pieces together. */
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { attemptIterator, toArray } from '../../runtime/operations/iterate.js';
import { Sequence } from '../../runtime/values/sequence.js';
import {
  CODES_PER_CALL,
  isStr,
  joinTexts,
  makeStr,
  plainStr,
  textOf,
  type Str,
} from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { sourceForList } from '../../runtime/values/list.js';
import { strArgument } from './arguments.js';
import { firstOccurrence, nextOccurrence } from '../../runtime/values/occurrences.js';
import { limitOf } from './split.js';

/** `length` is what the pieces add up to. The text has fewer characters if two lone surrogates met in it. */
function joined(text: string, length: number): Str {
  const str = makeStr(text);
  if (str.length !== length) throw unsupported('joining two lone surrogates into a pair');
  return str;
}

function itemsToJoin(thread: Thread, iterable: Value): readonly Value[] {
  if (iterable instanceof Sequence) return iterable.items;
  const iterator = attemptIterator(thread, iterable);
  if (!iterator) throw typeError('can only join an iterable');
  return toArray(thread, sourceForList(thread, iterator));
}

export function join(this: Thread, self: Str, iterable: Value): Str {
  const items = itemsToJoin(this, iterable);
  this.charge(items.length);
  let length = self.length * Math.max(items.length - 1, 0);
  let arePlain = typeof self === 'string';
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (!isStr(item))
      throw typeError(`sequence item ${index}: expected str instance, ${typeName(item)} found`);
    length += item.length;
    arePlain &&= typeof item === 'string';
  }
  this.reserveText(length);
  const strs = items as readonly Str[];
  if (arePlain) return plainStr(joinPlain(strs as readonly string[], self as string, length));
  return joined(strs.map(textOf).join(textOf(self)), length);
}

/** The engine's `join` takes long over each piece. `length` is that of the result. */
function joinPlain(pieces: readonly string[], separator: string, length: number): string {
  if (separator === '' && length === pieces.length && length <= CODES_PER_CALL && !pieces.includes(''))
    return String.fromCharCode(...pieces.map((piece) => piece.charCodeAt(0)));
  return joinTexts(pieces, separator);
}

export function replace(this: Thread, self: Str, old: Value, replacement: Value, maxCount: Value = -1): Str {
  const removed = strArgument(old, 'replace() argument 1');
  const inserted = strArgument(replacement, 'replace() argument 2');
  const limit = limitOf(this, maxCount);
  const text = textOf(self);
  const part = textOf(removed);
  let result = '';
  let length = self.length;
  let start = 0;
  let found = firstOccurrence(this, text, part, 0);
  if (found < 0) return self;
  for (let count = 0; found >= 0 && count < limit; count++) {
    this.checkSize((length += inserted.length - removed.length));
    result += text.slice(start, found) + textOf(inserted);
    start = found + part.length;
    found = nextOccurrence(this, text, part, found);
  }
  this.reserveText(length);
  const whole = result + text.slice(start);
  return typeof self === 'string' && typeof inserted === 'string' ? plainStr(whole) : joined(whole, length);
}
