import type { Thread } from '../../runtime/thread.js';
import { replaceCharacters } from '../../runtime/values/replace.js';

/** The characters that can mean something in a pattern, in a class or under `VERBOSE`. */
const SPECIAL = /[\t-\r #$&(-+\-.?[-^{-~]/g;

/** A pattern that matches just this text. A short one needs no thread. */
export function escapeText(thread: Thread | undefined, text: string): string {
  return replaceCharacters(thread, text, SPECIAL, (special) => `\\${special}`);
}
