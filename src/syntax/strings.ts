/** String literals: where one ends, and what it holds. */

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  0: '\0',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

/** The one or three quotes that open the literal at `start`. */
export function openingQuote(text: string, start = 0): string {
  const triple = text[start].repeat(3);
  return text.startsWith(triple, start) ? triple : text[start];
}

/** The offset just past the literal that opens at `start`, or undefined if it never closes. */
export function endOfString(text: string, start: number): number | undefined {
  const quote = openingQuote(text, start);
  for (let at = start + quote.length; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === quote[0] && text.startsWith(quote, at)) return at + quote.length;
  }
  return undefined;
}

/** A backslash that starts none of EML's escapes stays in the string. */
export function unescape(content: string): string {
  if (!content.includes('\\')) return content;
  return content.replace(/\\([ntr0\\"'])/g, (_, letter: string) => ESCAPES[letter]);
}

export function stringValue(literal: string): string {
  const { length } = openingQuote(literal);
  return unescape(literal.slice(length, -length));
}
