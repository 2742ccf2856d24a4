/** Colours for EML. They need no parser, so they hold while the text is half written. */
import { StreamLanguage, type StringStream } from '@codemirror/language';
import { CONSTANTS, KEYWORDS } from '../model/names.js';

const NAME = /^[A-Za-z_][\w₀-₉]*/;
const QUOTE = /^(?:"""|'''|"|')/;
const PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/^#.*/, 'comment'],
  [/^(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?/, 'number'],
  [/^@\w+/, 'meta'],
  // What sets EML apart: assignment, printing, overlays, sums and matrices.
  [/^(?:=>|⇒|\^0(?![\d.])|\^[-+*/%T]|[⁰¹²³⁴-⁹⁺⁻ᵀ]+|Σ|<M>|⟨M⟩)/, 'controlOperator'],
  [/^[∈∧∨¬]/, 'keyword'],
];

interface State {
  /** The quote that will close the string in progress. Any string may span lines. */
  quote?: string;
  /** Whether the next name is that of a function or a class being defined. */
  isDefining?: boolean;
}

function token(stream: StringStream, state: State): string | null {
  if (!state.quote && stream.match(QUOTE)) state.quote = stream.current();
  if (state.quote) return restOfString(stream, state, state.quote);
  if (stream.match(NAME)) return styleOfName(stream.current(), state);
  const found = PATTERNS.find(([pattern]) => stream.match(pattern));
  if (!found) stream.next();
  return found?.[1] ?? null;
}

function restOfString(stream: StringStream, state: State, quote: string): string {
  while (state.quote && !stream.eol()) {
    if (stream.match(quote)) state.quote = undefined;
    else if (stream.next() === '\\') stream.next();
  }
  return 'string';
}

function styleOfName(name: string, state: State): string | null {
  const { isDefining } = state;
  state.isDefining = name === 'def' || name === 'class';
  if (KEYWORDS.has(name)) return 'keyword';
  if (CONSTANTS.has(name)) return 'atom';
  return isDefining ? 'variableName.definition' : null;
}

export const emlLanguage = StreamLanguage.define<State>({
  name: 'eml',
  startState: () => ({}),
  token,
  languageData: { commentTokens: { line: '#' } },
});

/** For text that quotes pieces of a program, where a string left open ends with its line. */
export const excerptLanguage = StreamLanguage.define<State>({
  startState: () => ({}),
  token(stream, state) {
    if (stream.sol()) state.quote = undefined;
    return token(stream, state);
  },
});
