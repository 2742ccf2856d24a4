/** Finds a part in a JS string, within the limits and never inside a surrogate pair. Offsets are UTF-16 units. */
import { SHORT_LENGTH } from './text.js';
import type { Thread } from '../thread.js';

/** The engine's search can take the product of the two lengths, so it is given no more of a part than this. */
const PROBE_LENGTH = 32;

function splitsPair(text: string, offset: number): boolean {
  return offset > 0 && (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

export function occursAt(thread: Thread, text: string, part: string, offset: number): boolean {
  thread.charge(part.length);
  if (offset < 0 || !text.startsWith(part, offset)) return false;
  return !mayHaveHalfPair(part) || (!splitsPair(text, offset) && !splitsPair(text, offset + part.length));
}

/** The first occurrence that starts at `start` or later, or -1. */
export function firstOccurrence(thread: Thread, text: string, part: string, start: number): number {
  if (text.length > SHORT_LENGTH || mayHaveHalfPair(part)) return searchForward(thread, text, part, start);
  thread.step();
  return start > text.length ? -1 : text.indexOf(part, start);
}

/** Whether an occurrence of it could begin or end inside a pair. */
function mayHaveHalfPair(part: string): boolean {
  return part === '' || part.charCodeAt(0) >= 0xdc00 || part.charCodeAt(part.length - 1) >= 0xd800;
}

function searchForward(thread: Thread, text: string, part: string, start: number): number {
  const probe = part.slice(0, PROBE_LENGTH);
  const isProbeEnough = part.length <= PROBE_LENGTH && !mayHaveHalfPair(part);
  for (let from = start; from + part.length <= text.length;) {
    thread.step();
    const found = text.indexOf(probe, from);
    thread.charge((found < 0 ? text.length : found) - from);
    if (found < 0 || isProbeEnough || occursAt(thread, text, part, found)) return found;
    from = found + 1;
  }
  return -1;
}

/** The last occurrence that ends at `end` or earlier, or -1. */
export function lastOccurrence(thread: Thread, text: string, part: string, end: number): number {
  const probe = part.slice(0, PROBE_LENGTH);
  for (let from = end - part.length; from >= 0;) {
    thread.step();
    const found = text.lastIndexOf(probe, from);
    thread.charge(from - found);
    if (found < 0 || occursAt(thread, text, part, found)) return found;
    from = found - 1;
  }
  return -1;
}

/** The first occurrence that does not overlap the one at `previous`, or -1. */
export function nextOccurrence(thread: Thread, text: string, part: string, previous: number): number {
  return firstOccurrence(thread, text, part, previous + Math.max(part.length, 1));
}
