import { typeError } from '../../runtime/errors.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/value.js';
import { pointAt, pointBefore, unitsOf } from './code-points.js';
import type { Side } from './search.js';
import { endOfRun, startOfRun } from './split.js';

type Sides = Side | 'both';

/** `strip`, `lstrip` and `rstrip` */
export function stripper(name: string, sides: Sides): (this: Thread, self: Str, characters?: Value) => Str {
  return function (self, characters = null) {
    if (characters !== null && !isStr(characters)) throw typeError(`${name} arg must be None or str`);
    const text = textOf(self);
    this.charge(text.length);
    const stripped =
      characters === null ? stripSpaces(text, sides) : stripPoints(text, pointsOf(this, characters), sides);
    if (typeof self === 'string') return stripped;
    return stripped.length === text.length ? self : makeStr(stripped);
  };
}

function stripSpaces(text: string, sides: Sides): string {
  const start = sides === 'end' ? 0 : endOfRun(text, 0, true);
  return text.slice(start, sides === 'start' ? text.length : startOfRun(text, text.length, true));
}

function pointsOf(thread: Thread, characters: Str): Set<number> {
  thread.charge(characters.length);
  const points = new Set<number>();
  for (const character of textOf(characters)) points.add(pointAt(character, 0));
  return points;
}

function stripPoints(text: string, points: ReadonlySet<number>, sides: Sides): string {
  let start = 0;
  let end = text.length;
  while (sides !== 'end' && start < end && points.has(pointAt(text, start))) {
    start += unitsOf(pointAt(text, start));
  }
  while (sides !== 'start' && start < end && points.has(pointBefore(text, end))) {
    end -= unitsOf(pointBefore(text, end));
  }
  return text.slice(start, end);
}
