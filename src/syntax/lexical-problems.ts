/** What to say about text that is no token. */
import { orTurnOn } from './dialect.js';
import { plain } from './display-forms.js';
import { MAX_INTEGER_DIGITS } from './limits.js';
import type { Finding } from './problem.js';
import { isPythonNumber } from './python/literals.js';
import type { Span } from './source.js';
import { openingQuote } from './strings.js';
import { spanOf, type Token } from './tokens.js';

export function lexical(span: Span, message: string, hint?: string): Finding {
  return { span, code: 'E_LEX', message, hint };
}

export function unclosedString({ image, startOffset }: Token): Finding {
  const prefixLength = image.search(/["']/);
  const start = startOffset + prefixLength;
  const quote = openingQuote(image, prefixLength);
  return lexical(
    { start, end: start + quote.length },
    'this string is never closed',
    `End it with ${quote}.`,
  );
}

export function badNumber(token: Token, asInPython: boolean): Finding | undefined {
  const text = plain(token.image);
  if (/^\d+$/.test(text)) return badInteger(text, token);
  if (asInPython && isPythonNumber(text)) {
    return /^[\d_]+$/.test(text) ? badInteger(text.replaceAll('_', ''), token) : undefined;
  }
  if (/^(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?$/.test(text)) return undefined;
  return lexical(spanOf(token), `'${abridge(text)}' is not a number`, numberHint(text, asInPython));
}

function badInteger(digits: string, token: Token): Finding | undefined {
  if (/^0+[1-9]/.test(digits)) {
    return lexical(spanOf(token), 'a whole number cannot start with 0', 'Drop the leading zeros.');
  }
  if (digits.length <= MAX_INTEGER_DIGITS) return undefined;
  return lexical(spanOf(token), `a whole number can be written with at most ${MAX_INTEGER_DIGITS} digits`);
}

function numberHint(text: string, asInPython: boolean): string | undefined {
  if (/^[\d._]+j$/i.test(text)) return 'EML has no complex numbers.';
  if (!asInPython && isPythonNumber(text)) return orTurnOn('literals', standardSpelling(text));
  if (/^\d+\.[a-z]/i.test(text)) return 'For an attribute of a number, write (1).name.';
  if (/^0[xob]/i.test(text)) return undefined;
  if (/^[\d.]+_/.test(text)) return 'An underscore can stand only between two digits.';
  return 'A name cannot start with a digit, and a product needs *.';
}

function standardSpelling(text: string): string {
  if (/^0[xob]/i.test(text)) return `Numbers are decimal. Write int("${abridge(text)}", 0)`;
  return text.includes('_')
    ? 'Write the digits without underscores'
    : 'Put a digit after the point, as in 1.0';
}

/** Short enough to quote in a message. */
export function abridge(text: string): string {
  const characters = Array.from(text.slice(0, 82));
  return characters.length > 40 ? `${characters.slice(0, 37).join('')}...` : text;
}

function bitOperatorHint(advice: string): string {
  return `EML has no bit operators. ${orTurnOn('operators', advice)}`;
}

const ASCII_HINTS: Readonly<Record<string, string>> = {
  '&': bitOperatorHint("Write 'and' for logic, a.intersection(b) for sets or a % 256 for a & 255"),
  '|': bitOperatorHint("Write 'or' for logic or a.union(b) for sets"),
  '~': bitOperatorHint('Write 0 - x - 1 for ~x'),
  '!': "Write 'not x'.",
  ';': 'Put each statement on a line of its own.',
  '\\': 'To go on in the next line, put the expression in parentheses.',
  '`': 'Write a string between " or \' quotes.',
};

const INVISIBLE_NAMES: Readonly<Record<string, string>> = {
  '\u00a0': 'no-break space',
  '\u202f': 'narrow no-break space',
  '\u3000': 'full-width space',
  '\u00ad': 'soft hyphen',
  '\u200b': 'zero-width space',
  '\u200c': 'zero-width non-joiner',
  '\u200d': 'zero-width joiner',
  '\u2060': 'zero-width word joiner',
  '\ufeff': 'zero-width no-break space (a byte order mark)',
};

const IDEOGRAPHIC_PUNCTUATION: Readonly<Record<string, string>> = {
  '、': ',',
  '。': '.',
  '「': '"',
  '」': '"',
  '【': '[',
  '】': ']',
};

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Names the first of a run of characters that start no token. */
export function strayCharacters({ image, startOffset: start }: Token, text: string): Finding {
  const [character] = image;
  const span = { start, end: start + character.length };
  if (text.startsWith('|>', start)) {
    return lexical(span, "'|>' is not an operator", "Write f(x), or turn on the 'pipeline' extension.");
  }
  if (/[!-~]/.test(character)) {
    return lexical(span, `unexpected character '${character}'`, ASCII_HINTS[character]);
  }
  return lexical(span, ...explainCharacter(character));
}

function explainCharacter(character: string): [message: string, hint?: string] {
  const code = codePointName(character);
  const shown = `'${character}' (${code})`;
  const invisible = INVISIBLE_NAMES[character] as string | undefined;
  if (character === '\0') {
    return [`unexpected null character (${code})`, 'If the file is UTF-16, save it as UTF-8 or with a BOM.'];
  }
  if (hasProperty(character, 'Zs')) {
    return [`unexpected ${invisible ?? 'Unicode space'} (${code})`, 'Replace it with an ordinary space.'];
  }
  if (hasProperty(character, 'C') || hasProperty(character, 'Z')) {
    return [`unexpected ${invisible ?? 'invisible character'} (${code})`, 'Delete it.'];
  }
  if ('“”„‟‘’‚‛«»″′'.includes(character)) {
    return [`typographic quote ${shown}`, 'Write a string between straight quotes, " or \'.'];
  }
  if ('‐‑‒–—―'.includes(character)) return [`typographic dash ${shown}`, "Write '-'."];
  const ascii = /[\uff01-\uff5e]/.test(character)
    ? character.normalize('NFKC')
    : IDEOGRAPHIC_PUNCTUATION[character];
  if (ascii) return [`full-width character ${shown}`, `Write the ASCII character ${ascii} instead.`];
  if (character === '∑') return [`unexpected character ${shown}`, 'Write the Greek letter Σ, or SUM.'];
  if (hasProperty(character, 'ID_Continue')) {
    return [`non-ASCII character ${shown} in a name`, 'A name has only ASCII letters, digits and _.'];
  }
  return [`unexpected character ${shown}`];
}

/** Built on demand: a Unicode property in a literal costs start-up time even if it never runs. */
export function hasProperty(character: string, property: string): boolean {
  return new RegExp(`\\p{${property}}`, 'u').test(character);
}
