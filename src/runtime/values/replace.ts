import type { Thread } from '../thread.js';

/** In UTF-16 units. */
const PIECE_LENGTH = 16_384;
const BYTES_PER_PAIR = 4;

/**
 * `text.replace` for a global pattern that matches one character at a time. V8 collects every match before it
 * replaces any, so a long text goes in pieces, each within the limits if there is a thread to count on.
 */
export function replaceCharacters(
  thread: Thread | undefined,
  text: string,
  pattern: RegExp,
  replace: (character: string) => string,
): string {
  if (text.length <= PIECE_LENGTH) return text.replace(pattern, replace);
  let result = '';
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    result += text.slice(start, end).replace(pattern, replace);
    thread?.charge(end - start);
    // A character is at most two units, so this much is surely too long.
    thread?.checkSize(result.length / 2);
  }
  thread?.reserve(result.length / 2, BYTES_PER_PAIR);
  return result;
}
