/** Matches a text against a format of `strptime`, in the C locale. */
import { valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { quote } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { isSpace } from '../../library/text/classes.js';
import { IGNORECASE } from '../re/flags.js';
import { escapeText } from '../re/escape.js';
import { Pattern } from '../re/pattern.js';
import { DAY_NAMES, MONTH_NAMES } from './calendar.js';
import { SHORTHANDS } from './strftime.js';

const MAX_CACHED = 32;
const PIECE = /%[-_0^#]*\d*([EO]?[^]?)|[^%]/gu;
const SYNONYMS: Readonly<Partial<Record<string, string>>> = { e: 'd', k: 'H', l: 'I', P: 'p' };

const abbreviated = (names: readonly string[]): string => names.map((name) => name.slice(0, 3)).join('|');

/** A number takes as many digits as keep it in range, and gives them back if the rest needs them. */
const FIELDS: Readonly<Partial<Record<string, string>>> = {
  a: abbreviated(DAY_NAMES),
  A: DAY_NAMES.join('|'),
  b: abbreviated(MONTH_NAMES),
  B: MONTH_NAMES.join('|'),
  d: '3[01]|[12]\\d|[0 ]?[1-9]',
  f: '[0-9]{1,6}',
  G: '\\d{4}',
  H: '2[0-3]|[01 ]?\\d',
  I: '1[0-2]|[0 ]?[1-9]',
  j: '36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]',
  m: '1[0-2]|0?[1-9]',
  M: '[0-5]?\\d',
  p: '[ap]m',
  S: '6[01]|[0-5]?\\d',
  u: '[1-7]',
  U: '5[0-3]|[0-4]?\\d',
  V: '5[0-3]|0[1-9]|[1-4]?\\d',
  w: '[0-6]',
  W: '5[0-3]|[0-4]?\\d',
  y: '\\d\\d',
  Y: '\\d{4}',
  z: '(?-i:Z)|[-+]\\d\\d:?[0-5]\\d(?::?[0-5]\\d(?:\\.\\d{1,6})?)?',
};

/** `zoneNames` are what `%Z` takes. */
function translate(format: string, zoneNames: () => string[], used = new Set<string>()): string {
  let endOfSpace = -1;
  return format.replace(PIECE, (piece, directive: string | undefined, offset: number) => {
    if (directive === undefined) {
      if (!isSpace(piece)) return escapeText(undefined, piece);
      const continuesRun = endOfSpace === offset;
      endOfSpace = offset + 1;
      return continuesRun ? '' : '\\s+';
    }
    if (directive === '%') return '%';
    if (/^[crRTxX]$/.test(directive)) return translate(SHORTHANDS[directive] as string, zoneNames, used);
    if (directive === '' || isSpace(directive)) throw valueError(`stray % in format '${format}'`);
    if (/^O./.test(directive)) throw unsupported(`'%${directive}' in strptime`);
    const letter = SYNONYMS[directive] ?? directive;
    const field =
      letter === 'Z'
        ? zoneNames()
            .map((name) => escapeText(undefined, name))
            .join('|')
        : FIELDS[letter];
    if (!field) throw valueError(`'${directive}' is a bad directive in format '${format}'`);
    if (used.has(letter)) throw unsupported(`a second '%${letter}' in strptime`);
    used.add(letter);
    return `(?P<${letter}>${field})`;
  });
}

const caches = new WeakMap<Thread, Map<string, Pattern>>();

function patternFor(thread: Thread, format: string, zoneNames: () => string[]): Pattern {
  let cache = caches.get(thread);
  if (!cache || cache.size > MAX_CACHED) caches.set(thread, (cache = new Map<string, Pattern>()));
  thread.charge(format.length);
  const pattern = cache.get(format) ?? new Pattern(thread, makeStr(translate(format, zoneNames)), IGNORECASE);
  cache.set(format, pattern);
  return pattern;
}

/** The letter of each directive with the text that it took, in the format's order. */
export function matchFormat(
  thread: Thread,
  text: Str,
  format: Str,
  zoneNames: () => string[],
): Map<string, string> {
  const pattern = patternFor(thread, textOf(format), zoneNames);
  const matcher = pattern.matcher(thread, text);
  const spans = matcher.match(false);
  const between = (start: number, stop: number): string => textOf(matcher.subject.slice(start, stop));
  if (!spans)
    throw valueError(`time data ${quote(textOf(text))} does not match format ${quote(textOf(format))}`);
  if (spans[1] < text.length) throw valueError(`unconverted data remains: ${between(spans[1], text.length)}`);
  const found = new Map<string, string>();
  for (const [letter, group] of pattern.tree.groupNumbers)
    found.set(letter, between(spans[2 * group], spans[2 * group + 1]));
  return found;
}
