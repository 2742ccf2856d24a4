import { typeError } from '../../runtime/errors.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/value.js';
import { pointAt, pointBefore, unitsOf } from './code-points.js';
import type { Side } from './search.js';
import { endOfRun, startOfRun } from './split.js';

type Sides = Side | 'both';

const FEW_CHARACTERS = 32;

/** `strip`, `lstrip` and `rstrip` */
export function stripper(name: string, sides: Sides): (this: Thread, self: Str, characters?: Value) => Str {
  return function (self, characters = null) {
    if (characters !== null && !isStr(characters)) throw typeError(`${name} arg must be None or str`);
    const text = textOf(self);
    this.charge(text.length);
    const stripped =
      characters === null ? stripSpaces(text, sides) : stripPoints(text, memberOf(this, characters), sides);
    if (typeof self === 'string') return stripped;
    return stripped.length === text.length ? self : makeStr(stripped);
  };
}

function stripSpaces(text: string, sides: Sides): string {
  const start = sides === 'end' ? 0 : endOfRun(text, 0, true);
  return text.slice(start, sides === 'start' ? text.length : startOfRun(text, text.length, true));
}

/** A few characters are searched sooner than a set of them is made. */
function memberOf(thread: Thread, characters: Str): (point: number) => boolean {
  if (typeof characters === 'string' && characters.length <= FEW_CHARACTERS) {
    return (point) => {
      for (let offset = 0; offset < characters.length; offset++)
        if (characters.charCodeAt(offset) === point) return true;
      return false;
    };
  }
  thread.charge(characters.length);
  const points = new Set<number>();
  for (const character of textOf(characters)) points.add(pointAt(character, 0));
  return (point) => points.has(point);
}

function stripPoints(text: string, isStripped: (point: number) => boolean, sides: Sides): string {
  let start = 0;
  let end = text.length;
  while (sides !== 'end' && start < end && isStripped(pointAt(text, start))) {
    start += unitsOf(pointAt(text, start));
  }
  while (sides !== 'start' && start < end && isStripped(pointBefore(text, end))) {
    end -= unitsOf(pointBefore(text, end));
  }
  return text.slice(start, end);
}
