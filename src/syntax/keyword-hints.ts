/** Errors about a keyword: one that is misspelt, and one that only Python has. */
import { orTurnOn, type DialectOption } from './dialect.js';
import type { FailedLine } from './failed-line.js';
import { parseFailure, type SyntaxFailure } from './problem.js';
import * as t from './tokens.js';

type Remedy = readonly [option: DialectOption, advice: string];

const NO_GLOBALS: Remedy = [
  'scopes',
  'Keep the value in a list or an object and change that, as in state[0] += 1',
];

const REMEDIES: Readonly<Record<string, Remedy>> = {
  assert: ['assert', 'Write if not test: and raise AssertionError(message) under it'],
  del: ['slices', 'Write xs.pop(i), d.pop(key) or delattr(object, "name")'],
  from: ['imports', 'Write import name and then name.member'],
  global: NO_GLOBALS,
  nonlocal: NO_GLOBALS,
  is: ['operators', 'Write x == None or x != None, and id(a) == id(b) for identity'],
  lambda: ['lambda', "Define a function with 'def' and pass its name"],
  yield: ['generators', 'Return a list'],
};
const NO_CAUSE: Remedy = [
  'control',
  "Leave out 'from', as an exception raised in a handler keeps its context",
];

export function reservedWord(line: FailedLine): SyntaxFailure | undefined {
  const { found, expected } = line;
  const word = line.spelling(line.position);
  if (t.BY_SPELLING.get(word) !== t.Reserved) return undefined;
  const span = t.spanOf(found);
  if (
    expected.startsWith('a name') ||
    (line.after('(', ',') && line.startsWith('def')) ||
    line.has(1, '^', '=>', '=', '+=')
  ) {
    return parseFailure(span, `'${word}' is a keyword of Python, so it cannot be a name`, 'Choose another.');
  }
  const [option, advice] = word === 'from' && line.startsWith('raise') ? NO_CAUSE : REMEDIES[word];
  if (!line.dialect.has(option) && found.tokenType === t.Reserved) {
    return parseFailure(span, `EML has no '${word}'`, orTurnOn(option, advice));
  }
  if (word !== 'yield' || expected !== 'an expression') return undefined;
  const hint = line.after('=') ? 'To assign its result, write yield value => name.' : 'Write (yield value).';
  return parseFailure(span, "a 'yield' needs parentheses here", hint);
}

const BLOCK_KEYWORDS = 'if elif else while for try except finally with def class async'.split(' ');
const LINE_KEYWORDS = 'return raise import assert yield global nonlocal from'.split(' ');

/** A line that starts with a name close to a keyword, and fails where that keyword would have fitted. */
export function misspeltKeyword(line: FailedLine): SyntaxFailure | undefined {
  const [first] = line.tokens;
  const isHeader = line.tokens.at(-2)?.tokenType === t.Colon;
  if (first.tokenType !== t.Name || !(line.position === 1 || (isHeader && line.at(':')))) return undefined;
  const written = first.image.toLowerCase();
  const keyword = (isHeader ? BLOCK_KEYWORDS : LINE_KEYWORDS)
    .filter((each) => isOneSlipFrom(written, each))
    // A bare `elf:` can only be `else`, and `elf x:` only `elif`.
    .find(
      (each) => each === 'except' || ['else', 'try', 'finally'].includes(each) === (line.spelling(1) === ':'),
    );
  if (!keyword) return undefined;
  return parseFailure(t.spanOf(first), `'${first.image}' is not a keyword`, `Did you mean '${keyword}'?`);
}

/** Whether they are equal but for one letter that is added, dropped, changed, or swapped with the next. */
function isOneSlipFrom(written: string, keyword: string): boolean {
  let same = 0;
  while (same < written.length && written[same] === keyword[same]) same++;
  const [a, b] = [written.slice(same), keyword.slice(same)];
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a === b[1] + b[0] + b.slice(2);
}
