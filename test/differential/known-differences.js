/** Differences that docs/compatibility.md lists, and that generated programs meet. */
import { compare } from './compare.js';

/** The lines that a key's `__eq__` and its reflection print, again and again, right after its `__hash__`. */
const ASKED_AGAIN = /(\.hash\n)((?:\w+\.eq\n){1,2}?)\2+(?!\w+\.eq\n)/g;

const askingOnce = (outcome) => ({ ...outcome, output: outcome.output.replace(ASKED_AGAIN, '$1$2') });

/** A str, or a tuple of a number and something that CPython hashes by its address: an exception or a class. */
const RANDOMLY_HASHED = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\((?:\w+Error\(\d\)|<class '\w+'>), \d+\)/g;
const SET_IN_RANDOM_ORDER = new RegExp(`\\{(?:(?:${RANDOMLY_HASHED.source})(?:, |(?=\\})))+\\}`, 'g');

const sortedSet = (set) => `{${set.match(RANDOMLY_HASHED).sort().join(', ')}}`;
const sortingSets = (outcome) => ({
  ...outcome,
  output: outcome.output.replace(SET_IN_RANDOM_ORDER, sortedSet),
});

/** What `tell` gives for the place after a "\r" that is still to be read, less the count of bytes before it. */
const PENDING_RETURN = 2n ** 64n + 1n;
const countingBytes = (outcome) => ({
  ...outcome,
  output: outcome.output.replace(/^184467440737095\d{5}$/gm, (told) => String(BigInt(told) - PENDING_RETURN)),
});

/** The name of the documented difference that accounts for all that differs, if there is one. */
export function knownDifference(source, ours, theirs) {
  if (compare(sortingSets(ours), sortingSets(theirs)).verdict === 'agrees')
    return 'CPython orders a set by random hashes';
  if (source.includes('.tell()') && compare(ours, countingBytes(theirs)).verdict === 'agrees')
    return "CPython's tell holds a carriage return that is pending";
  const isDictSearch =
    /__hash__\(self\):\n.*\n *return -1\n/.test(source) &&
    ours.output.length < theirs.output.length &&
    compare(askingOnce(ours), askingOnce(theirs)).verdict === 'agrees';
  return isDictSearch ? "CPython's search of a dict asks a key's __eq__ again" : undefined;
}
