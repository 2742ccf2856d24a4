/** Differences that docs/compatibility.md lists, and that generated programs meet. */
import { compare } from './compare.js';

/** The lines that a key's `__eq__` and its reflection print, again and again, right after its `__hash__`. */
const ASKED_AGAIN = /(\.hash\n)((?:\w+\.eq\n){1,2}?)\2+(?!\w+\.eq\n)/g;

const askingOnce = (outcome) => ({ ...outcome, output: outcome.output.replace(ASKED_AGAIN, '$1$2') });

/** The name of the documented difference that accounts for all that differs, if there is one. */
export function knownDifference(source, ours, theirs) {
  const isDictSearch =
    /__hash__\(self\):\n.*\n *return -1\n/.test(source) &&
    ours.output.length < theirs.output.length &&
    compare(askingOnce(ours), askingOnce(theirs)).verdict === 'agrees';
  return isDictSearch ? "CPython's search of a dict asks a key's __eq__ again" : undefined;
}
