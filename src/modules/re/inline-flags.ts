import { isAlpha } from '../../library/text/classes.js';
import { ASCII, FLAG_LETTERS, LOCALE, UNICODE } from './flags.js';
import type { Scanner } from './scanner.js';

/** At most one of these is on. */
const ALPHABETS = ASCII | LOCALE | UNICODE;

/**
 * Reads on from the `first` token after `(?`, and gives the flags as changed. They are for the whole pattern
 * after `(?i)`, and for the group alone after `(?i-s:`.
 */
export function readInlineFlags(
  scanner: Scanner,
  first: string,
  flags: number,
): { flags: number; isGlobal: boolean } {
  const refuse = (problem: string, taken?: string): never =>
    scanner.fail(`bad inline flags: ${problem}`, taken);
  const takeFlagOr = (closers: string, missing: string): string => {
    const token = scanner.take(missing);
    if (FLAG_LETTERS[token] || closers.includes(token)) return token;
    return scanner.fail(isAlpha(token) ? 'unknown flag' : missing, token);
  };
  let [token, on, off] = [first, 0, 0];
  for (let flag; (flag = FLAG_LETTERS[token]); token = takeFlagOr('-:)', 'missing -, : or )')) {
    if (flag === LOCALE) refuse("cannot use 'L' flag with a str pattern");
    on |= flag;
    if (on & ASCII && on & UNICODE) refuse("flags 'a', 'u' and 'L' are incompatible");
  }
  if (token === ')') return { flags: flags | on, isGlobal: true };
  if (token === '-') token = takeFlagOr('', 'missing flag');
  for (let flag; (flag = FLAG_LETTERS[token]); token = takeFlagOr(':', 'missing :')) {
    if (flag & ALPHABETS) refuse("cannot turn off flags 'a', 'u' and 'L'");
    off |= flag;
  }
  if (on & off) refuse('flag turned on and off', token);
  return { flags: ((on & ALPHABETS ? flags & ~ALPHABETS : flags) | on) & ~off, isGlobal: false };
}
