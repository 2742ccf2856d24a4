/** The methods of str that look for a part. */
import { typeError, valueError } from '../../runtime/errors.js';
import { clampBound, sliceBound } from '../../runtime/values/slice.js';
import { countCodePoints, isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { strArgument } from './arguments.js';
import { firstCharacters } from './code-points.js';
import {
  firstOccurrence,
  lastOccurrence,
  nextOccurrence,
  occursAt,
} from '../../runtime/values/occurrences.js';

export type Side = 'start' | 'end';

type Search<Result> = (this: Thread, self: Str, part: Value, start?: Value, end?: Value) => Result;

/** The stretch of a str that is searched, and the index at which it starts. */
interface Window {
  readonly text: string;
  readonly start: number;
}

/** Unlike a slice, it is absent if the bounds cross or start past the end: not even "" is found there. */
function windowOf(thread: Thread, self: Str, from: Value = null, to: Value = null): Window | undefined {
  const text = textOf(self);
  if (from === null && to === null) return { text, start: 0 };
  const index = Number(sliceBound(thread, from) ?? 0);
  const start = index < 0 ? Math.max(0, index + self.length) : index;
  const end = clampBound(thread, to, self.length, self.length);
  if (start > end) return undefined;
  if (text.length === self.length) return { text: text.slice(start, end), start };
  thread.charge(end);
  const rest = text.slice(firstCharacters(text, start).length);
  return { text: end === self.length ? rest : firstCharacters(rest, end - start), start };
}

/** `find` and `rfind` */
export function finder(name: string, side: Side): Search<number> {
  const argument = `${name}() argument 1`;
  return function (self, part, start, end) {
    const sought = textOf(strArgument(part, argument));
    const window = windowOf(this, self, start, end);
    if (!window) return -1;
    const { text } = window;
    const offset =
      side === 'start'
        ? firstOccurrence(this, text, sought, 0)
        : lastOccurrence(this, text, sought, text.length);
    if (offset < 0) return -1;
    if (textOf(self).length === self.length) return window.start + offset;
    this.charge(offset);
    return window.start + countCodePoints(text.slice(0, offset));
  };
}

/** `index` and `rindex` */
export function indexer(name: string, side: Side): Search<number> {
  const find = finder(name, side);
  return function (self, part, start, end) {
    const index = find.call(this, self, part, start, end);
    if (index < 0) throw valueError('substring not found');
    return index;
  };
}

export function count(this: Thread, self: Str, part: Value, start?: Value, end?: Value): number {
  const sought = textOf(strArgument(part, 'count() argument 1'));
  const window = windowOf(this, self, start, end);
  if (!window) return 0;
  let total = 0;
  let found = firstOccurrence(this, window.text, sought, 0);
  for (; found >= 0; total++) found = nextOccurrence(this, window.text, sought, found);
  return total;
}

function hasAffix(thread: Thread, text: string, affix: string, side: Side): boolean {
  return occursAt(thread, text, affix, side === 'start' ? 0 : text.length - affix.length);
}

/** `startswith` and `endswith` */
export function affixTest(name: string, side: Side): Search<boolean> {
  return function (self, affixes, start, end) {
    const window = windowOf(this, self, start, end);
    if (isStr(affixes)) return window !== undefined && hasAffix(this, window.text, textOf(affixes), side);
    if (!(affixes instanceof Tuple)) {
      throw typeError(`${name} first arg must be str or a tuple of str, not ${typeName(affixes)}`);
    }
    return affixes.items.some((affix) => {
      this.step();
      if (!isStr(affix)) throw typeError(`tuple for ${name} must only contain str, not ${typeName(affix)}`);
      return window !== undefined && hasAffix(this, window.text, textOf(affix), side);
    });
  };
}

/** `removeprefix` and `removesuffix` */
export function affixRemover(name: string, side: Side): Search<Str> {
  const argument = `${name}() argument`;
  return function (self, part) {
    const text = textOf(self);
    const affix = textOf(strArgument(part, argument));
    if (!hasAffix(this, text, affix, side)) return self;
    this.charge(text.length);
    return makeStr(side === 'start' ? text.slice(affix.length) : text.slice(0, text.length - affix.length));
  };
}
