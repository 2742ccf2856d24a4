/** Where a line may break. */

const SPACE = '[\\t-\\r ]';
const LETTER = '[\\p{L}\\p{Nl}\\p{No}_]';
const WORD = '[\\p{L}\\p{N}_]';
/** What may come before a dash that is written as two or more hyphens. */
const WORD_END = '[\\p{L}\\p{N}_!"\'&.,?]';

const AROUND_SPACES = `(?<=${SPACE})(?!${SPACE})|(?<!${SPACE})(?=${SPACE})`;
const AFTER_HYPHEN = `(?<=${LETTER}-?${LETTER}-)(?=${LETTER}-?${LETTER})`;
const AROUND_DASH = `(?<=${WORD_END})(?=--+${WORD})|(?=${WORD})(?<=${WORD_END}--+)`;

let atSpaces: RegExp | undefined;
let atHyphensToo: RegExp | undefined;

/** The words of a text, and the runs of white space between them. */
export function chunksOf(text: string, breaksOnHyphens: boolean): string[] {
  const breaks = breaksOnHyphens
    ? (atHyphensToo ??= new RegExp(`${AROUND_SPACES}|${AFTER_HYPHEN}|${AROUND_DASH}`, 'u'))
    : (atSpaces ??= new RegExp(AROUND_SPACES));
  return text === '' ? [] : text.split(breaks);
}

/** Makes two spaces of the one after a lower-case letter, a stop and perhaps a quote. */
export function spaceSentences(chunks: readonly string[]): string[] {
  return chunks.map((chunk, index) =>
    chunk === ' ' && index > 0 && /[a-z][.!?]["']?$/.test(chunks[index - 1]) ? '  ' : chunk,
  );
}
