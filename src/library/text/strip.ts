import { typeError } from '../../runtime/errors.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import type { Value } from '../../runtime/values/value.js';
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
    if (typeof self === 'string' && typeof characters === 'string' && characters.length <= FEW_CHARACTERS)
      return stripUnits(self, characters, sides);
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

/** For text with no surrogates, and so few characters that they are searched sooner than a set is made. */
function stripUnits(text: string, characters: string, sides: Sides): string {
  let start = 0;
  let end = text.length;
  while (sides !== 'end' && start < end && hasUnit(characters, text.charCodeAt(start))) start++;
  while (sides !== 'start' && start < end && hasUnit(characters, text.charCodeAt(end - 1))) end--;
  return end - start === text.length ? text : text.slice(start, end);
}

function hasUnit(text: string, unit: number): boolean {
  for (let offset = 0; offset < text.length; offset++) if (text.charCodeAt(offset) === unit) return true;
  return false;
}

function pointsOf(thread: Thread, characters: Str): Set<number> {
  thread.charge(characters.length);
  const points = new Set<number>();
  for (const character of textOf(characters)) points.add(pointAt(character, 0));
  return points;
}

function stripPoints(text: string, stripped: ReadonlySet<number>, sides: Sides): string {
  let start = 0;
  let end = text.length;
  while (sides !== 'end' && start < end && stripped.has(pointAt(text, start))) {
    start += unitsOf(pointAt(text, start));
  }
  while (sides !== 'start' && start < end && stripped.has(pointBefore(text, end))) {
    end -= unitsOf(pointBefore(text, end));
  }
  return text.slice(start, end);
}
