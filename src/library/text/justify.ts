/** The methods of str that pad it. */
import { toSize } from '../../runtime/operations/convert.js';
import { typeError } from '../../runtime/errors.js';
import { isStr, makeStr, plainStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Thread } from '../../runtime/thread.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { toCInt } from './arguments.js';
import { mapCharacters } from './code-points.js';
import { padding } from './format/layout.js';

type Justify = (this: Thread, self: Str, width: Value, fill?: Value) => Str;

function fillOf(fill: Value): string {
  if (!isStr(fill)) throw typeError(`The fill character must be a unicode character, not ${typeName(fill)}`);
  if (fill.length !== 1) throw typeError('The fill character must be exactly one character long');
  return textOf(fill);
}

/** `countBefore` says how many of the missing characters go on the left. */
function justifier(countBefore: (missing: number, width: number) => number): Justify {
  return function (self, widthValue, fillValue = ' ') {
    const width = toSize(this, widthValue);
    const fill = fillOf(fillValue);
    const missing = width - self.length;
    if (missing <= 0) return self;
    this.reserveText(width);
    const before = countBefore(missing, width);
    const text = padding(fill, before) + textOf(self) + padding(fill, missing - before);
    return typeof self === 'string' && typeof fillValue === 'string' ? plainStr(text) : makeStr(text);
  };
}

export const ljust = justifier(() => 0);
export const rjust = justifier((missing) => missing);
/** An odd character goes on the left if the width is odd, whereas `format` always puts it on the right. */
export const center = justifier((missing, width) => Math.floor((missing + (width % 2)) / 2));

export function zfill(this: Thread, self: Str, widthValue: Value): Str {
  const width = toSize(this, widthValue);
  if (width <= self.length) return self;
  this.reserveText(width);
  const text = textOf(self);
  const signEnd = text.startsWith('-') || text.startsWith('+') ? 1 : 0;
  return makeStr(text.slice(0, signEnd) + '0'.repeat(width - self.length) + text.slice(signEnd));
}

export function expandtabs(this: Thread, self: Str, tabSize: Value = 8): Str {
  const size = toCInt(this, tabSize);
  let column = 0;
  const expand = (character: string): string => {
    if (character !== '\t') {
      column = character === '\n' || character === '\r' ? 0 : column + 1;
      return character;
    }
    const gap = size > 0 ? size - (column % size) : 0;
    this.reserveText(gap);
    column += gap;
    return ' '.repeat(gap);
  };
  return makeStr(mapCharacters(this, textOf(self), expand));
}
